package gichul.problems.yut;

import gichul.grid.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * A cell of the board. Several cells have the same score, so a score cannot identify a cell. Each cell is one object,
 * which all the routes through it share.
 */
final class Spot {
    static final Spot START = new Spot("S", 0, 1, 2);
    static final Spot FINISH = new Spot("F", 0, 0, 4);

    /** The start and the outer cells 2 to 40, so that the cell with score s has the index s / 2. */
    private static final List<Spot> OUTER = outer();

    private static final List<Spot> HOME_STRAIGHT =
            List.of(inner(25, 4, 4), inner(30, 3, 4), inner(35, 2, 4), OUTER.get(20));

    /** The four ways from the start to the finish: round the outside, and by the shortcuts from 10, 20 and 30. */
    static final List<List<Spot>> ROUTES = List.of(
            route(20, List.of(), List.of()),
            route(5, List.of(inner(13, 4, 1), inner(16, 4, 2), inner(19, 4, 3)), HOME_STRAIGHT),
            route(10, List.of(inner(22, 6, 4), inner(24, 5, 4)), HOME_STRAIGHT),
            route(15, List.of(inner(28, 4, 7), inner(27, 4, 6), inner(26, 4, 5)), HOME_STRAIGHT));

    final String name;
    final int score;
    /** Where this cell is drawn in the picture. */
    final Cell place;

    private Spot(String name, int score, int row, int column) {
        this.name = name;
        this.score = score;
        place = new Cell(row, column);
    }

    static Spot at(Cell place) {
        return ROUTES.stream()
                .flatMap(List::stream)
                .filter(spot -> spot.place.equals(place))
                .findFirst()
                .orElseThrow();
    }

    private static List<Spot> outer() {
        int[] rows = {1, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 6, 5, 4, 3, 2, 1, 1, 1};
        int[] columns = {1, 0, 0, 0, 0, 0, 0, 0, 2, 4, 6, 8, 8, 8, 8, 8, 8, 8, 6, 4};
        List<Spot> outer = new ArrayList<>(List.of(START));
        for (int index = 0; index < rows.length; index++) {
            int score = 2 * (index + 1);
            outer.add(new Spot(Integer.toString(score), score, rows[index], columns[index]));
        }
        return outer;
    }

    private static Spot inner(int score, int row, int column) {
        return new Spot("i" + score, score, row, column);
    }

    private static List<Spot> route(int outerCells, List<Spot> shortcut, List<Spot> ending) {
        List<Spot> route = new ArrayList<>(OUTER.subList(0, outerCells + 1));
        route.addAll(shortcut);
        route.addAll(ending);
        route.add(FINISH);
        return route;
    }
}
