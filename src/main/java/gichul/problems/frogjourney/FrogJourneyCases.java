package gichul.problems.frogjourney;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.board.Board;
import java.util.List;
import java.util.stream.IntStream;

/** Puts the trips of Frog's Journey on safe stones, and makes the lakes that chance alone would not. */
final class FrogJourneyCases {
    private static final int LARGEST = 50;
    private static final int MOST_TRIPS = 1000;
    private static final int NEAR = 3;

    /** The stones of a winding lake repeat after this many. */
    private static final int PERIOD = 6;

    private FrogJourneyCases() {}

    /** A lake with fewer than two safe stones is left as it is, and so is drawn again. */
    static Input withSafeEnds(Input drawn, Chance chance) {
        List<Cell> safe = Board.of(drawn.table("lake")).cellsWhere(stone -> stone == Lake.SAFE);
        if (safe.size() < 2) {
            return drawn;
        }
        return Trip.inPlaceOfThoseOf(drawn, chance.list(drawn.number("Q"), () -> {
            Cell start = chance.pick(safe);
            return new Trip(start, chance.until(goal -> !goal.equals(start), () -> chance.pick(safe)));
        }));
    }

    /** The real tests are far lighter than the limits allow, so no large case gives a verdict. */
    static List<Family<Input>> built(FrogJourneyProblem problem) {
        return List.of(
                Family.listed(
                        "winding",
                        chance -> IntStream.of(1, 2, 3, 3, 4, 8)
                                .mapToObj(periods -> winding(problem, chance, periods * PERIOD))
                                .toList()),
                Family.drawn("corner-to-corner", 30, chance -> acrossSafeStones(problem, chance)),
                Family.drawn("small-pockets", 1, chance -> largest(problem, chance, 100, MOST_TRIPS))
                        .thatIsSlow(),
                Family.drawn("near-goals", 1, chance -> withNearGoals(largest(problem, chance, 0, MOST_TRIPS), chance))
                        .thatIsSlow(),
                Family.drawn("far-goals", 1, chance -> largest(problem, chance, 20, 20))
                        .thatIsSlow());
    }

    /**
     * All stones are safe, and the distance alone makes a higher power worth its cost. So a wrong cost is not blamed on
     * the slippery stones.
     */
    private static Input acrossSafeStones(FrogJourneyProblem problem, Chance chance) {
        int side = chance.between(7, 12);
        Input open = problem.draw(chance).with("N", side).with("Q", 1).filled(0).get();
        Cell top = new Cell(chance.between(0, 1), chance.between(0, 1));
        Cell bottom = new Cell(side - 1, side - chance.between(1, 2));
        return Trip.inPlaceOfThoseOf(open, List.of(chance.percent(50) ? new Trip(top, bottom) : new Trip(bottom, top)));
    }

    private static Input largest(FrogJourneyProblem problem, Chance chance, int percentDrawn, int trips) {
        return problem.draw(chance)
                .with("N", LARGEST)
                .with("Q", trips)
                .filled(percentDrawn)
                .get();
    }

    private static Input withNearGoals(Input open, Chance chance) {
        Lake lake = Lake.of(open);
        return Trip.inPlaceOfThoseOf(
                open,
                Trip.allOf(open).stream()
                        .map(Trip::start)
                        .map(start -> new Trip(
                                start,
                                chance.until(
                                        goal -> lake.isSafe(goal) && !goal.equals(start),
                                        () -> new Cell(
                                                start.row() + chance.between(-NEAR, NEAR),
                                                start.column() + chance.between(-NEAR, NEAR)))))
                        .toList());
    }

    /**
     * One route winds through the lake, with jumps of 5 and of 1 in turn. On a large lake its time is in the thousands.
     */
    private static Input winding(FrogJourneyProblem problem, Chance chance, int side) {
        Table stones = Table.of(side, side, (row, column) -> {
            if (row % 2 == 1) {
                return column == (row % 4 == 1 ? side - 1 : 0) ? Lake.SAFE : Lake.PREDATOR;
            }
            return column % PERIOD == 0 || column % PERIOD == PERIOD - 1 ? Lake.SAFE : Lake.SLIPPERY;
        });
        Input drawn = problem.draw(chance).with("N", side).with("Q", 1).get().with("lake", stones);
        Trip along = new Trip(new Cell(0, 0), new Cell(side - 2, chance.pick(List.of(0, side - 1))));
        return Trip.inPlaceOfThoseOf(
                drawn, List.of(along, Trip.allOf(withSafeEnds(drawn, chance)).get(0)));
    }
}
