package gichul.problems.chicken;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gichul.contract.Case;
import gichul.grid.Cell;
import gichul.problems.Cases;
import gichul.problems.Solving;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChickenSolverTest {
    @Test
    void itsPlanCostsTheAnswer() {
        for (Case<City> one : Cases.all(new ChickenProblem(), 7)) {
            City city = one.instance();
            Plan plan = ChickenSolver.solve(city);

            assertThat(plan.distance()).as(one.input()).isEqualTo(cost(city, plan.kept()));
            assertThat(plan.kept()).hasSize(city.shopsToKeep()).isSubsetOf(city.shops());
        }
    }

    @Test
    void solvesPastTheContestAndRefusesTooManyCombinations() {
        City city = ChickenCases.farthest(200, 400, 18, 9);

        assertThat(ChickenSolver.solve(city).distance()).isEqualTo(cost(city, city.shops()));
        assertThatThrownBy(() -> ChickenSolver.solve(ChickenCases.farthest(50, 100, 60, 30)))
                .hasMessageContaining("30 of 60 shops");
        Solving.assertStopsWhenInterrupted(() -> ChickenSolver.solve(city));
    }

    @Test
    void theCasesPassTheUsualStartingValues() {
        Solving.assertAnswersPass(new ChickenProblem(), 0, 1000, 1300, 2500, 5000, 8000);
    }

    private static long cost(City city, List<Cell> kept) {
        return city.houses().stream()
                .mapToLong(house -> kept.stream()
                        .mapToInt(shop -> Math.abs(shop.row() - house.row()) + Math.abs(shop.column() - house.column()))
                        .min()
                        .orElseThrow())
                .sum();
    }
}
