package gichul.problems.golems;

import static gichul.contract.Technique.BFS;
import static gichul.contract.Technique.GRAVITY;
import static gichul.contract.Technique.SIMULATION;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedGrid;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.WrittenGrid;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Magic Forest's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class GolemsProblem extends SimulatedProblem<MagicForest> {
    private static final Texts TEXTS = new Texts("problems/golems/messages");
    private static final Study STUDY = Study.of(2024, Study.Stage.TODAYS_EXAM, SIMULATION, GRAVITY, BFS);
    private static final int SMALLEST_SIDE = 5;

    public GolemsProblem() {
        super(new Facts("golem-forest", 202412, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line R 5..70, C 5..70, K 1..1000
                rows golems K: c 2..C-1, d one of north east south west from 0
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Table golems = input.table("golems");
        for (int index = 0; index < golems.rows(); index++) {
            limits.at("golems", index)
                    .require(golems.get(index, 0) < input.value("C"), TEXTS.message("in-the-wall", index + 1));
        }
    }

    /** A few golems in a large forest never meet, so the forest is cut down to suit their number. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int largest = SMALLEST_SIDE + 1 + drawn.number("K") / 3;
        Input cut = drawn;
        for (String side : List.of("R", "C")) {
            cut = drawn.value(side) > largest ? cut.with(side, chance.between(SMALLEST_SIDE, largest)) : cut;
        }
        long places = cut.value("C") - 2;
        return withColumns(cut, column -> 2 + (column - 2) % places);
    }

    /** Exits that face west and south in turn make billions of shortest walks, which a search must not try one by one. */
    @Override
    protected List<Family<Input>> builtFamilies() {
        Table golems = Table.of(Lists.indices(100), 2, index -> new long[] {6, 3 - index % 2});
        return List.of(Family.listed(
                        "many-walks",
                        chance -> List.of(draw(chance)
                                .get()
                                .with("R", 70)
                                .with("C", 10)
                                .with("K", golems.rows())
                                .with("golems", golems)))
                .thatIsSlow());
    }

    /** Narrows the forest by a column: the golems from some column on move one to the west. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        return IntStream.range(2, input.number("C"))
                .mapToObj(first -> withColumns(
                        input.with("C", input.value("C") - 1),
                        column -> column >= first ? Math.max(2, column - 1) : column))
                .toList();
    }

    private static Input withColumns(Input input, LongUnaryOperator change) {
        Table golems = input.table("golems");
        return input.with(
                "golems",
                golems.map(
                        (row, field) -> field == 0 ? change.applyAsLong(golems.get(row, 0)) : golems.get(row, field)));
    }

    @Override
    protected MagicForest start(Input input) {
        return new MagicForest(input);
    }

    @Override
    protected MagicForest startWithEvents(Input input) {
        return new GolemsEvents(input);
    }

    @Override
    public long steps(Input input) {
        return input.value("K") * input.value("R") * (input.value("C") + 20);
    }

    @Override
    protected State state(MagicForest game) {
        Grid<Integer> forest = Grid.of(game.forest.rows() - MagicForest.SKY, game.forest.columns(), belowTheSky -> {
            Cell cell = Cells.shifted(belowTheSky, MagicForest.SKY, 0);
            return game.exits.contains(cell) ? -game.forest.get(cell) : game.forest.get(cell);
        });
        List<MagicForest.Golem> moving = game.fall.isEmpty() ? List.of() : List.of(game.golem());
        State state = State.of(
                WrittenGrid.of("forest", forest, 1).ofLabels(),
                NamedTable.of(
                        "golem",
                        moving,
                        golem -> List.of(
                                Coded.cell(Cells.shifted(golem.centre(), -MagicForest.SKY, 0), 1),
                                MagicForest.WAYS.indexOf(golem.exit()))),
                NamedTable.value("total", game.total));
        return state.noteEach("resting", game.resting, golem -> List.of(golem.number(), golem.cells()))
                .note("exits", game.exits)
                .noteEach("falling", moving, golem -> List.of(golem.number(), golem.cells()))
                .note("falling-exit", moving.stream().map(game::exitOf).toList())
                .note("fall", game.fall.stream().map(MagicForest.Golem::centre).toList())
                .note("reached", game.reached)
                .note("walk", game.reached.isEmpty() ? List.of() : route(game));
    }

    @Override
    protected GridView view(State state) {
        NamedGrid forest = state.grid("forest");
        GridView view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(Scene.TEXTS.message("column"), 0, forest.columns() - 1L)
                        .labelled(at -> Scene.literal(at + 1)),
                Axis.range(Scene.TEXTS.message("row"), 0, MagicForest.SKY + forest.rows() - 1L)
                        .labelled(at -> Scene.literal(at - MagicForest.SKY + 1))));
        view.withoutBoxes()
                .shade(
                        new Rectangle(0, 0, MagicForest.SKY, forest.columns()).cells(),
                        Ink.FAINT,
                        Texture.HATCHED,
                        TEXTS.message("sky"));
        state.rows("resting").forEach(golem -> view.body(golem.cells(), golem.number(0)));
        state.cells("exits").forEach(cell -> view.piece(cell, Ink.PLAIN, "E", TEXTS.message("exit")));
        if (state.rows("golem").isEmpty()) {
            return view;
        }
        if (state.cells("reached").isEmpty()) {
            Row golem = state.row("falling");
            view.body(golem.cells(), golem.number(0))
                    .piece(state.cell("falling-exit"), Ink.PLAIN, "E", TEXTS.message("exit"));
            return view.path(state.cells("fall"), Ink.BLUE, Stroke.DASHED, TEXTS.message("fall"));
        }
        return view.shade(state.cells("reached"), Ink.YELLOW, Texture.MEDIUM, TEXTS.message("reached"))
                .path(state.cells("walk"), Ink.ALERT, Stroke.BOLD, TEXTS.message("walk"));
    }

    /**
     * Traces the spirit's route back from the lowest cell. Each cell was found from the earliest cell that leads to it.
     */
    private static List<Cell> route(MagicForest game) {
        List<Cell> route = new ArrayList<>(List.of(game.lowestReached()));
        while (!route.get(0).equals(game.golem().centre())) {
            Cell later = route.get(0);
            route.add(
                    0,
                    game.reached.stream()
                            .filter(cell -> game.steps(cell).contains(later))
                            .findFirst()
                            .orElseThrow());
        }
        return route;
    }

    @Override
    protected void addMistakes(MistakeList<MagicForest> mistakes) {
        GolemsMistakes.addTo(mistakes, input -> happens("roll-at-start", input));
    }
}
