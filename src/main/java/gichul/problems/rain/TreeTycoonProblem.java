package gichul.problems.rain;

import gichul.contract.Chance;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.board.Compass;

/** Codetree's variant: the directions have other codes, the grid is smaller, and no move is longer than its side. */
public final class TreeTycoonProblem extends RainProblem {
    public TreeTycoonProblem() {
        super(FACTS.ofItsVariant("tree-tycoon", 202112), Compass.RIGHT.counterClockwise(), """
                line N 3..15, M 1..100
                grid water N N from 1: 0..100
                rows commands M: d 1..8 reads 1..8, s 1..10
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        for (int command = 0; command < input.number("M"); command++) {
            limits.at("commands", command)
                    .require(input.table("commands").get(command, 1) <= input.value("N"), say("too-far", command + 1));
        }
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        return withinOneLap(drawn);
    }

    /** Two mistakes are left out, since they show only with a longer move or on a larger grid. */
    @Override
    protected void addMistakes(MistakeList<Rain> mistakes) {
        super.addMistakes(mistakes);
        mistakes.leaveOut("negative-remainder", "wet-list-searched");
    }
}
