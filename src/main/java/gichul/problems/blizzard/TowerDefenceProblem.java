package gichul.problems.blizzard;

import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.text.Message;
import java.util.Optional;

/** Codetree's variant: the directions have other codes, and what a spell destroys scores too. */
public final class TowerDefenceProblem extends BlizzardProblem {
    public TowerDefenceProblem() {
        super(FACTS.ofItsVariant("maze-tower-defense", 202114), Spells.OF_THE_TOWER, """
                line N 3..25 odd, M 1..100
                grid marbles N N from 1: 0..3
                rows spells M: d one of right down left up from 0, s 1..12
                """);
    }

    /** Codetree may have inputs that start with a long run. Such inputs are valid, but no program is judged on them. */
    @Override
    void checkRuns(Blizzard game, BrokenLimits limits) {}

    @Override
    public Optional<Message> dispute(Input input) {
        return start(input).exploding(1).isEmpty() ? Optional.empty() : Optional.of(say("long-run"));
    }
}
