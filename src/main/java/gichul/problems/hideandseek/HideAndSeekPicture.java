package gichul.problems.hideandseek;

import static gichul.problems.hideandseek.HideAndSeekProblem.TEXTS;

import gichul.contract.Row;
import gichul.contract.State;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grid with everybody's number and heading, and the score below it. */
final class HideAndSeekPicture {
    /**
     * In 100 turns nothing moves beyond this distance from the centre, so only the middle of a larger grid is drawn.
     */
    private static final int RADIUS = 9;

    private HideAndSeekPicture() {}

    static GridView of(State state) {
        int side = state.grid("counts").rows();
        Row seeker = state.row("seeker");
        int first = Math.max(0, side / 2 - RADIUS);
        int end = side - first;
        Rectangle shown = new Rectangle(first, first, end - first, end - first);
        Axis columns =
                Axis.range(Scene.TEXTS.message("column"), first, end - 1L).labelled(at -> Scene.literal(at + 1));
        Axis rows = Axis.range(Scene.TEXTS.message("row"), first, end)
                .labelled(at -> at == end ? TEXTS.message("score") : Scene.literal(at + 1));
        List<Cell> trees = state.cells("trees").stream().filter(shown::contains).toList();
        Rectangle besideTheScore = new Rectangle(end, first + 1, 1, shown.width() - 1);
        GridView view = new GridView(new Frame(Frame.Ruling.CELLS, columns, rows))
                .withoutBoxes()
                .shade(trees, Ink.GREEN, Mark.Texture.MEDIUM, TEXTS.message("tree"))
                .shade(besideTheScore.cells(), Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("outside"))
                .label(new Cell(end, first), state.number("score"));
        List<Row> runners = state.rows("runners");
        Set<Row> free = new HashSet<>(runners);
        Map<Cell, List<Row>> crowds = Stream.concat(runners.stream(), state.rows("caught").stream())
                .distinct()
                .filter(runner -> shown.contains(runner.cell()))
                .collect(Collectors.groupingBy(Row::cell, LinkedHashMap::new, Collectors.toList()));
        crowds.forEach((cell, crowd) -> {
            if (crowd.stream().noneMatch(free::contains)) {
                view.piece(cell, Ink.FAINT, label(crowd, free), TEXTS.message("caught"));
            } else {
                Set<Direction> ways = EnumSet.noneOf(Direction.class);
                crowd.forEach(runner -> ways.add(runner.direction()));
                view.piece(cell, Ink.BLUE, label(crowd, free), ways, TEXTS.message("runner"));
            }
        });
        if (shown.contains(seeker.cell())) {
            List<Row> met = crowds.getOrDefault(seeker.cell(), List.of());
            String label = met.isEmpty() ? "S" : "S+" + label(met, free);
            String meaning = met.isEmpty() ? "seeker" : "seeker-and-runners";
            view.piece(seeker.cell(), Ink.PURPLE, label, Set.of(seeker.direction()), TEXTS.message(meaning));
        }
        List<Cell> seen = state.cells("seen").stream().filter(shown::contains).toList();
        if (!seen.isEmpty()) {
            view.outline(seen, Ink.PURPLE, Mark.Stroke.BOLD, TEXTS.message("sight"));
        }
        if (state.number("turn") == 0) {
            view.path(
                    spiral(new Cell(side / 2, side / 2), shown.width()),
                    Ink.FAINT,
                    Mark.Stroke.DASHED,
                    TEXTS.message("tour"));
        }
        return view;
    }

    private static String label(List<Row> crowd, Set<Row> free) {
        return crowd.stream()
                .map(runner -> runner.number(0) + (free.contains(runner) ? "" : "x"))
                .collect(Collectors.joining("+"));
    }

    private static List<Cell> spiral(Cell centre, int side) {
        List<Cell> cells = new ArrayList<>(List.of(centre));
        for (Direction step : HideAndSeek.wayOut(side)) {
            cells.add(cells.get(cells.size() - 1).step(step));
        }
        return cells;
    }
}
