package gichul.problems.operators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gichul.contract.Case;
import gichul.contract.SolveOptions;
import gichul.input.Tokens;
import gichul.problems.Cases;
import gichul.problems.Solving;
import gichul.text.Language;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.junit.jupiter.api.Test;

class OperatorsSolverTest {
    @Test
    void agreesWithEveryArrangementAndItsExpressionsGiveTheAnswer() {
        for (Case<Puzzle> one : Cases.all(new OperatorsProblem(), 7)) {
            Puzzle puzzle = one.instance();
            LongSummaryStatistics results = new LongSummaryStatistics();
            long farthest =
                    naive(puzzle.numbers(), puzzle.counts(), 1, puzzle.numbers().get(0), results);
            Extremes extremes = OperatorsSolver.solve(puzzle);

            assertThat(one.answer()).as(one.input()).isEqualTo(results.getMax() + "\n" + results.getMin());
            assertThat(OperatorsSolver.farthestRunningValue(puzzle).abs()).isEqualTo(farthest);
            assertThat(Arrangements.count(puzzle)).isEqualTo(results.getCount());
            for (Expression expression : List.of(extremes.largest(), extremes.smallest())) {
                assertThat(expression.operators()).containsExactlyInAnyOrderElementsOf(puzzle.operators());
                assertThat(puzzle.runningValues(expression.operators())).endsWith(expression.value());
            }
        }
    }

    @Test
    void aRunningValuePastTheBoundIsIllegalThoughBothAnswersAreWithinIt() {
        OperatorsProblem problem = new OperatorsProblem();
        Puzzle puzzle = Tokens.read("6\n100 100 100 100 100 100\n0 0 4 1\n", problem::read);

        assertThat(problem.solve(puzzle, SolveOptions.standard()).text()).isEqualTo("100000000\n100000000");
        assertThat(problem.brokenLimits(puzzle))
                .singleElement()
                .extracting(limit -> limit.in(Language.ENGLISH))
                .asString()
                .contains("10000000000");
    }

    @Test
    void theLargestProductIsExact() {
        assertThat(OperatorsSolver.solve(OperatorsCases.product(Collections.nCopies(100, 1_000_000_000)))
                        .smallest()
                        .value())
                .isEqualTo(BigInteger.TEN.pow(900));
    }

    @Test
    void theCountsMustFillTheGaps() {
        assertThatThrownBy(() -> Tokens.read("3\n1 2 3\n1 0 0 0\n", new OperatorsProblem()::read))
                .hasMessageContaining("add up to 2");
    }

    @Test
    void theCasesPassTheUsualStartingValues() {
        Solving.assertAnswersPass(new OperatorsProblem(), 1, 987_654_321, 100_000_000, -100_000_000);
        Solving.assertAnswersPass(new OperatorsProblem(), 0, -100);
        assertThat(Solving.quickCases(new OperatorsProblem()))
                .extracting(one -> Solving.numbers(one.answer()).get(1))
                .contains(1_000_000_000L, -1_000_000_000L);
    }

    /** Adds each result, and returns the largest magnitude met on the way. */
    private static long naive(List<Integer> numbers, int[] left, int next, long value, LongSummaryStatistics results) {
        long farthest = Math.abs(value);
        if (next == numbers.size()) {
            results.accept(value);
            return farthest;
        }
        int number = numbers.get(next);
        long[] outcomes = {value + number, value - number, value * number, value / number};
        for (int kind = 0; kind < 4; kind++) {
            if (left[kind] > 0) {
                left[kind]--;
                farthest = Math.max(farthest, naive(numbers, left, next + 1, outcomes[kind], results));
                left[kind]++;
            }
        }
        return farthest;
    }
}
