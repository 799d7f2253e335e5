package gichul.problems.teams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gichul.contract.Case;
import gichul.grid.Grid;
import gichul.input.Tokens;
import gichul.problems.Cases;
import gichul.problems.Solving;
import gichul.text.Message;
import java.util.List;
import org.junit.jupiter.api.Test;

class TeamsSolverTest {
    @Test
    void itsTeamsGiveTheAnswer() {
        for (Case<Players> one : Solving.quickCases(new TeamsProblem())) {
            Grid<Integer> synergy = one.instance().synergy();
            Split split = TeamsSolver.solve(one.instance());
            int start = split.start().players().stream()
                    .mapToInt(player -> 1 << player)
                    .sum();

            assertThat(split.gap())
                    .as(one.input())
                    .isEqualTo(Math.abs(strength(synergy, start) - strength(synergy, ~start)));
            assertThat(split.start().players())
                    .hasSameSizeAs(split.link().players())
                    .doesNotContainAnyElementsOf(split.link().players());
            assertThat(List.of(split.start().strength(), split.link().strength()))
                    .containsExactly(strength(synergy, start), strength(synergy, ~start));
        }
    }

    @Test
    void largeEntriesDoNotOverflow() {
        Players players = TeamsCases.matrix(24, cell -> cell.row() == 5 || cell.column() == 5 ? 1_000_000_000 : 0);

        assertThat(TeamsSolver.solve(players).gap()).isEqualTo(22_000_000_000L);
        Solving.assertStopsWhenInterrupted(() -> TeamsSolver.solve(players));
    }

    @Test
    void anOddCountIsRefusedAndTheDiagonalIsALimit() {
        TeamsProblem problem = new TeamsProblem();

        assertThatThrownBy(() -> Tokens.read("3\n0 1 1\n1 0 1\n1 1 0\n", problem::read))
                .hasMessageContaining("even");
        assertThat(problem.brokenLimits(Tokens.read("4 7 1 1 1 1 0 1 1 1 1 0 1 1 1 0 0", problem::read)))
                .extracting(Message::key)
                .containsExactly("out-of-range", "bad-diagonal");
    }

    @Test
    void theCasesPassTheUsualStartingValues() {
        Solving.assertAnswersPass(new TeamsProblem(), 0, 100, 1000);
        assertThat(Cases.all(new TeamsProblem(), 1)).extracting(Case::answer).contains("1782");
    }

    private static long strength(Grid<Integer> synergy, int team) {
        long strength = 0;
        for (int i = 0; i < synergy.rows(); i++) {
            for (int j = 0; j < i; j++) {
                strength += (team >> i & team >> j & 1) * (long) (synergy.get(i, j) + synergy.get(j, i));
            }
        }
        return strength;
    }
}
