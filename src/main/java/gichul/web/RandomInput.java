package gichul.web;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.contract.Problem;
import gichul.picture.svg.SvgRenderer;
import gichul.text.Language;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** One of the judge's inputs, for Play, that is small enough to follow step by step. */
record RandomInput(String input) {
    /** A longer input is no use to read, and slow to edit. */
    static final int MAX_CHARACTERS = 32 << 10;

    static final int MAX_STEPS = 200;

    /** The smallest letters that can be read, in pixels on a laptop's screen. */
    private static final int SMALLEST_TEXT = 8;

    /** A family's inputs are alike, so one whose first few are too large is given up. */
    private static final int TRIES_PER_FAMILY = 5;

    static <I> RandomInput of(Problem<I> problem) {
        return of(problem, ThreadLocalRandom.current().nextLong());
    }

    /** Where no input that it tries can be followed, it gives the shortest of them. */
    static <I> RandomInput of(Problem<I> problem, long seed) {
        Chance chance = new Chance(seed);
        List<String> tried = new ArrayList<>();
        for (Family<I> family : chance.shuffled(problem.families())) {
            List<I> instances = family.slow() ? List.of() : chance.shuffled(family.instances(seed));
            for (I instance : instances.subList(0, Math.min(TRIES_PER_FAMILY, instances.size()))) {
                String input = problem.write(instance);
                if (input.length() <= MAX_CHARACTERS && canBeFollowed(problem, instance)) {
                    return new RandomInput(input);
                }
                tried.add(input);
            }
        }
        return new RandomInput(
                tried.stream().min(Comparator.comparingInt(String::length)).orElseThrow());
    }

    /** A picture may grow during the run, so each step is looked at. */
    private static <I> boolean canBeFollowed(Problem<I> problem, I instance) {
        SvgRenderer svg = new SvgRenderer(Language.ENGLISH, StepReply.HEIGHT);
        boolean[] fits = {true};
        try {
            problem.trace(instance).replay(0, step -> {
                double pixels = svg.smallestTextWithin(step.picture().get(), StepReply.WIDTH, StepReply.HEIGHT);
                fits[0] = step.number() <= MAX_STEPS && pixels >= SMALLEST_TEXT;
                return fits[0];
            });
        } catch (UserError tooLarge) {
            return false;
        }
        return fits[0];
    }
}
