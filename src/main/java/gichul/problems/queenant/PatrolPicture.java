package gichul.problems.queenant;

import gichul.contract.Row;
import gichul.contract.State;
import gichul.grid.Cell;
import gichul.kit.board.GridView;
import gichul.kit.board.Shelves;
import gichul.kit.lists.Lists;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the nests and the latest patrol: to scale if all nests are near the queen's, and otherwise as tables. */
final class PatrolPicture {
    private static final Texts TEXTS = QueenAntProblem.TEXTS;
    private static final int FARTHEST_TO_SCALE = 15;
    private static final List<Message> ROWS = names("nest", "ant", "time", "prints");

    private PatrolPicture() {}

    static GridView of(State state) {
        List<Walk> walks = state.rows("walks").stream()
                .map(row -> new Walk(row.number(0), row.number(1)))
                .toList();
        GridView view = state.number("farthest") <= FARTHEST_TO_SCALE ? toScale(state, walks) : asTables(state, walks);
        // A patrol changes no state, so there is no change to draw a box round.
        return view.withoutBoxes();
    }

    private static GridView toScale(State state, List<Walk> walks) {
        GridView view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(TEXTS.message("row.place"), 0, state.number("farthest")),
                Axis.range(Scene.literal(""), 0, ROWS.size() - 1).labelled(row -> ROWS.get((int) row))));
        view.piece(new Cell(0, 0), Ink.PURPLE, "Q", TEXTS.message("queen"));
        for (Row nest : state.rows("nests")) {
            view.piece(new Cell(0, nest.number(1)), Ink.GREEN, nest.number(0), TEXTS.message("nest"));
        }
        for (Walk walk : walks) {
            List<Cell> way = IntStream.rangeClosed(walk.from(), walk.to())
                    .mapToObj(place -> new Cell(1, place))
                    .toList();
            view.piece(way.get(0), Ink.BLUE, "A", TEXTS.message("ant"))
                    .label(new Cell(2, walk.to()), walk.time())
                    .path(way, Ink.BLUE, TEXTS.message("walk"));
            if (walk.time() == Walk.longest(walks)) {
                view.shade(new Cell(2, walk.to()), Ink.YELLOW, Texture.MEDIUM, TEXTS.message("longest"));
            }
        }
        state.rows("prints").forEach(line -> view.label(new Cell(3, 0), line.first(String.class)));
        return view;
    }

    private static GridView asTables(State state, List<Walk> walks) {
        Shelves shelves = new Shelves();
        shelves.table(names("nest", "place"), state.rows("nests"));
        Shelves.Shelf ants = shelves.table(names("from", "to", "time"), state.rows("walks"));
        for (int index : Lists.indices(walks.size())) {
            if (walks.get(index).time() == Walk.longest(walks)) {
                ants.mark(index, Ink.YELLOW, Texture.MEDIUM, TEXTS.message("longest"));
            }
        }
        shelves.table(names("prints"), state.rows("prints"));
        return shelves.view();
    }

    private static List<Message> names(String... keys) {
        return Stream.of(keys).map(key -> TEXTS.message("row." + key)).toList();
    }
}
