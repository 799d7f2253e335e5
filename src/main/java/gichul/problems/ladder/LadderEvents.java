package gichul.problems.ladder;

import gichul.description.Input;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The right search, which also notices what the ladder and its best sets of added rungs are like. */
final class LadderEvents extends Ladder {
    private final Input input;
    private final int given;

    LadderEvents(Input input) {
        super(input);
        this.input = input;
        given = input.number("M");
    }

    /** The events belong to the last step, whose picture has the added rungs. */
    @Override
    protected Object run() {
        super.run();
        eventIf(given == 0, "no-rungs");
        eventIf(poles > levels, "more-poles");
        eventIf(poles < levels, "more-levels");
        eventIf(answer < 0, "no-fix");
        eventIf(touchingWouldHelp(), "may-not-touch");
        eventIf(answer >= 0 && IntStream.range(1, poles).anyMatch(this::isOdd), "odd-gap");
        if (answer > 0) {
            eventIf(!isFixedBy((level, gap) -> level < levels), "last-level");
            eventIf(!isFixedBy((level, gap) -> gap < poles - 1), "last-gap");
        }
        eventIf(answer > 1 && !LadderMistakes.neverGoingLeft(input).add(answer, 1, 1), "lower-left");
        return answer;
    }

    /**
     * Returns whether fewer rungs would do if rungs could touch. Each rung swaps two walkers, so only an even total of
     * rungs needs to be tried.
     */
    private boolean touchingWouldHelp() {
        Ladder lenient = LadderMistakes.checkingOnly(0).apply(input);
        return IntStream.rangeClosed(1, answer < 0 ? MOST_ADDED : answer - 1)
                .anyMatch(count -> (given + count) % 2 == 0 && lenient.add(count, 1, 1));
    }

    private boolean isOdd(int gap) {
        return IntStream.rangeClosed(1, levels).filter(level -> has(level, gap)).count() % 2 == 1;
    }

    /** Returns whether some best set of added rungs uses only the allowed places. */
    private boolean isFixedBy(BiPredicate<Integer, Integer> allowed) {
        Ladder restricted = new Ladder(input) {
            @Override
            boolean canAdd(int level, int gap) {
                return allowed.test(level, gap) && super.canAdd(level, gap);
            }
        };
        return restricted.add(answer, 1, 1);
    }
}
