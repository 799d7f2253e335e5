package gichul.problems.microbes;

import static gichul.contract.Technique.FLOOD_FILL;
import static gichul.contract.Technique.SIMULATION;
import static gichul.contract.Technique.TIE_BREAKS;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Axes;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Microbe Study's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class MicrobesProblem extends SimulatedProblem<MicrobeStudy> {
    private static final Texts TEXTS = new Texts("problems/microbes/messages");
    private static final Study STUDY = Study.of(2025, Study.Stage.TODAYS_EXAM, SIMULATION, FLOOD_FILL, TIE_BREAKS);

    public MicrobesProblem() {
        // y1 is not described as a column. That would add the general mistakes about rows and columns, and this task
        // has only x and y.
        super(new Facts("microbe-study", 202512, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line N 2..15, Q 1..50
                rows experiments Q: x1 row(N), y1 0..N-1, x2 1..N, y2 1..N
                answer text
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Table lines = input.table("experiments");
        for (int index = 0; index < lines.rows(); index++) {
            boolean proper = true;
            for (int axis = 0; axis < 2; axis++) {
                proper &= lines.get(index, axis) < lines.get(index, axis + 2)
                        && lines.get(index, axis + 2) <= input.value("N");
            }
            limits.at("experiments", index).require(proper, TEXTS.message("no-rectangle", index + 1));
        }
    }

    /**
     * Puts each pair of coordinates in order. In some inputs the colonies are kept small, so that many live at once.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int side = drawn.number("N");
        int longest = chance.pick(List.of(side, side, (side + 1) / 2, (side + 3) / 4));
        int[][] lines = drawn.array("experiments");
        for (int[] line : lines) {
            for (int axis = 0; axis < 2; axis++) {
                int first = Math.min(line[axis], line[axis + 2] - 1);
                int last = Math.max(line[axis], line[axis + 2] - 1);
                line[axis] = first;
                line[axis + 2] = first + 1 + (last - first) % longest;
            }
        }
        return drawn.with("experiments", Table.of(lines));
    }

    /** Takes one strip of x and one of y out of the dish, and out of every colony that crosses them. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        Table lines = input.table("experiments");
        int side = input.number("N");
        return new Rectangle(0, 0, side, side)
                .cells().stream()
                        .map(cut -> lines.map((row, field) -> lines.get(row, field)
                                - (lines.get(row, field) > (field % 2 == 0 ? cut.row() : cut.column()) ? 1 : 0)))
                        .distinct()
                        .map(narrower -> input.with("N", side - 1L).with("experiments", narrower))
                        .toList();
    }

    @Override
    protected MicrobeStudy start(Input input) {
        return new MicrobeStudy(input);
    }

    @Override
    protected MicrobeStudy startWithEvents(Input input) {
        return new MicrobesEvents(input);
    }

    @Override
    public long steps(Input input) {
        long cells = input.value("N") * input.value("N");
        return input.value("Q") * cells * (cells / 4 + 10);
    }

    @Override
    protected State state(MicrobeStudy study) {
        State state = State.of(
                study.dish.named("dish", 0).ofLabels().on(Axes.ofXAndY()), NamedTable.rowIfAny("scores", study.scores));
        return state.note("split", study.split)
                .note("scored", !study.contacts.isEmpty())
                .noteEach(
                        "moved",
                        study.move,
                        move -> List.of(move.colony().number(), move.colony().cells()))
                .noteEach("waiting", waiting(study), colony -> List.of(colony.number(), colony.cells()));
    }

    /** Returns the colony that is being moved, and those that still wait in the old dish. */
    private static List<MicrobeStudy.Colony> waiting(MicrobeStudy study) {
        return study.move.stream()
                .flatMap(move -> MicrobeStudy.colonies(move.oldDish()).stream()
                        .filter(colony -> study.order().compare(move.colony(), colony) <= 0))
                .toList();
    }

    /** During a transfer the old dish stands to the right of the new one, beyond a gap. */
    @Override
    protected GridView view(State state) {
        Board dish = Board.of(state.grid("dish"));
        int side = dish.rows();
        boolean scored = state.is("scored");
        GridView view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(Scene.literal("x"), 0, state.rows("moved").isEmpty() ? side - 1L : 2L * side)
                        .labelled(at -> Scene.literal(at == side ? "" : at % (side + 1))),
                // A named axis would get an arrow that points down, and y grows upward.
                Axis.range(Scene.literal(""), 0, scored ? side : side - 1L)
                        .labelled(at -> at == side ? TEXTS.message("score") : Scene.literal("y=" + (side - 1 - at)))));
        view.withoutBoxes();
        for (MicrobeStudy.Colony colony : MicrobeStudy.colonies(dish)) {
            List<Cell> cells = upright(colony.cells(), side, 0);
            view.body(cells, colony.number());
            if (state.numbers("split").contains(colony.number())) {
                view.shade(cells, Ink.ALERT, Texture.HATCHED, TEXTS.message("cut"));
            }
        }
        state.rows("moved").forEach(moved -> draw(moved, state.rows("waiting"), dish, view));
        if (scored) {
            drawContacts(dish, view);
            List<Long> scores = state.row("scores").all(Long.class);
            view.label(new Cell(side, 0), scores.get(scores.size() - 1));
        }
        return view;
    }

    /** The picture is the board turned a quarter to the left, so the arrows must be turned too. */
    private static void drawContacts(Board dish, GridView view) {
        for (Cell cell : dish.cellsWhere(number -> number != MicrobeStudy.EMPTY)) {
            List<Cell> newer = dish.neighbours(cell, number -> number > dish.get(cell));
            Set<Direction> ways = EnumSet.allOf(Direction.class);
            ways.removeIf(way -> !newer.contains(cell.step(way.turnRight())));
            if (!ways.isEmpty()) {
                view.piece(
                        upright(List.of(cell), dish.rows(), 0).get(0),
                        Ink.PLAIN,
                        dish.get(cell),
                        ways,
                        TEXTS.message("touches"));
            }
        }
    }

    private static void draw(Row moved, List<Row> waiting, Board dish, GridView view) {
        int side = dish.rows();
        view.shade(new Rectangle(0, side, side, 1).cells(), Ink.FAINT, Texture.SOLID, TEXTS.message("between"));
        waiting.forEach(colony -> view.body(upright(colony.cells(), side, side + 1), colony.number(0)));
        view.outline(upright(moved.cells(), side, side + 1), Ink.PLAIN, Stroke.DASHED, TEXTS.message("from"));
        List<Cell> landed = dish.cellsWhere(number -> number == moved.number(0));
        if (!landed.isEmpty()) {
            view.outline(upright(landed, side, 0), Ink.PLAIN, Stroke.BOLD, TEXTS.message("to"));
        }
    }

    /** Returns where cells are drawn: with x to the right from the column {@code left}, and y upward. */
    private static List<Cell> upright(List<Cell> cells, int side, int left) {
        return cells.stream()
                .map(cell -> Cells.shifted(Axes.ofXAndY().place(cell, side), 0, left))
                .toList();
    }

    @Override
    protected void addMistakes(MistakeList<MicrobeStudy> mistakes) {
        MicrobesMistakes.addTo(mistakes, input -> happens("swallowed", input));
    }
}
