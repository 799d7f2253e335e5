package gichul.problems.fishing;

import gichul.contract.Family;
import gichul.description.Description;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.lists.Lists;
import java.util.List;
import java.util.stream.Stream;

/** The cases that random drawing never gives: many sharks that seldom meet, and so keep a solution busy to the end. */
final class FishingCases {
    private static final int SIDE = 100;

    private FishingCases() {}

    static List<Family<Input>> of(Description description) {
        return List.of(
                Family.listed(
                        "heaviest-catch",
                        chance -> Stream.of(20, 60, SIDE)
                                .map(columns -> shoal(description, 2, columns, 1, 0))
                                .toList()),
                Family.listed(
                        "fast-shoal",
                        chance -> Stream.of(14, 15, 16)
                                .map(rows -> shoal(description, SIDE, SIDE, rows, 1000))
                                .toList()),
                Family.drawn("largest-shoal", 1, chance -> shoal(description, SIDE, SIDE, SIDE, 1000))
                        .thatIsSlow());
    }

    /** The top rows are full of sharks that swim down, the largest first. */
    private static Input shoal(Description description, int rows, int columns, int fullRows, int speed) {
        List<Shark> sharks = Lists.indices(fullRows * columns).stream()
                .map(index ->
                        new Shark(new Cell(index / columns, index % columns), speed, Direction.DOWN, 10_000 - index))
                .toList();
        return description.input(Table.line(rows, columns, sharks.size()), Table.of(sharks, 5, Shark::line));
    }
}
