package gichul.web;

import gichul.contract.Dice;
import gichul.contract.Family;
import gichul.contract.Problem;
import java.util.concurrent.ThreadLocalRandom;

/** One of the judge's inputs, for Play. */
record RandomInput(String input) {
    /** A longer input is no use to read, and slow to edit. */
    static final int MAX_CHARACTERS = 32 << 10;

    static <I> RandomInput of(Problem<I> problem) {
        long seed = ThreadLocalRandom.current().nextLong();
        Dice dice = new Dice(seed);
        for (Family<I> family : dice.shuffled(problem.families())) {
            for (I instance : dice.shuffled(family.instances(seed))) {
                String input = problem.write(instance);
                if (input.length() <= MAX_CHARACTERS) {
                    return new RandomInput(input);
                }
            }
        }
        throw new IllegalStateException(problem.facts().id() + " has no short input");
    }
}
