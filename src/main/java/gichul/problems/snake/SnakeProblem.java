package gichul.problems.snake;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.NamedTable;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Snake's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class SnakeProblem extends SimulatedProblem<Snake> {
    private static final Texts TEXTS = new Texts("problems/snake/messages");
    private static final Study STUDY = Study.of(2015, Study.Stage.WARM_UP, Technique.SIMULATION);
    /** A board up to this side is drawn whole. A larger one leaves out long stretches of empty rows and columns. */
    private static final int MOST_DRAWN_WHOLE = 20;

    public SnakeProblem() {
        super(new Facts("snake", 3190, TEXTS, ContestLimits.of(1, 128), STUDY), """
                line N 2..100
                line K 0..100
                rows apples K: r row(N) from 1, c column(N) from 1
                line L 1..100
                rows turns L: X 1..10000, C one of L D
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Set<Cell> taken = new HashSet<>(List.of(Snake.START));
        for (int apple = 0; apple < input.number("K"); apple++) {
            Cell cell = Cells.read(input.table("apples"), apple, 0, 1);
            limits.at("apples", apple).require(taken.add(cell), TEXTS.message("misplaced", apple + 1));
        }
        Table turns = input.table("turns");
        for (int turn = 1; turn < turns.rows(); turn++) {
            limits.at("turns", turn)
                    .require(turns.get(turn - 1, 0) < turns.get(turn, 0), TEXTS.message("not-rising", turn + 1));
        }
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        return SnakeCases.steered(drawn, chance);
    }

    @Override
    protected Snake start(Input input) {
        return new Snake(input);
    }

    @Override
    protected Snake startWithEvents(Input input) {
        return new SnakeEvents(input);
    }

    @Override
    public long steps(Input input) {
        return input.value("N") * (input.value("N") + 10 * input.value("L"));
    }

    @Override
    protected State state(Snake snake) {
        List<Cell> body = new ArrayList<>(snake.body);
        Collections.reverse(body);
        String heading = snake.crashed ? "X" : snake.heading.name().substring(0, 1);
        State state = State.of(
                NamedTable.of("body", body, cell -> List.of(Coded.cell(cell, 1)))
                        .written(NamedTable.Layout.ONE_LINE),
                NamedTable.row("heading-and-apples", List.of(new Coded(snake.heading, heading), snake.apples.size())));
        return state.note("apples", snake.apples).note("crashed", snake.crashed).note("side", snake.board.height());
    }

    @Override
    protected GridView view(State state) {
        List<Cell> body = state.cells("body");
        List<Cell> apples = state.cells("apples");
        boolean crashed = state.is("crashed");
        GridView view = new GridView(
                new Frame(Frame.Ruling.CELLS, axis(state, "column", Cell::column), axis(state, "row", Cell::row)));
        apples.forEach(apple -> view.piece(apple, Ink.PURPLE, "A", TEXTS.message("apple")));
        for (int place = body.size(); place > 0; place--) {
            Cell cell = body.get(place - 1);
            view.shade(cell, Ink.GREEN, Texture.MEDIUM, TEXTS.message("body")).label(cell, place);
        }
        Cell head = body.get(0);
        String label = (crashed ? "X" : "H") + (apples.contains(head) ? "A" : "");
        return view.piece(
                        head,
                        Ink.GREEN,
                        label,
                        Set.of(state.row("heading-and-apples").direction()),
                        TEXTS.message(crashed ? "crashed" : "head"))
                .withoutBoxes();
    }

    private static Axis axis(State state, String name, ToIntFunction<Cell> coordinate) {
        int side = state.number("side");
        Stream<Cell> shown = side <= MOST_DRAWN_WHOLE
                ? new Rectangle(0, 0, side, side).cells().stream()
                : Stream.of(
                                state.cells("body"),
                                state.cells("apples"),
                                List.of(Snake.START, new Cell(side - 1, side - 1)))
                        .flatMap(Collection::stream);
        return Axis.covering(
                        Scene.TEXTS.message(name), shown.mapToInt(coordinate).asLongStream())
                .labelled(at -> Scene.literal(at + 1));
    }

    @Override
    protected void addMistakes(MistakeList<Snake> mistakes) {
        SnakeMistakes.addTo(mistakes);
    }
}
