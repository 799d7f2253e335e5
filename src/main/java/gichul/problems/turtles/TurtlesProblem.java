package gichul.problems.turtles;

import static gichul.problems.turtles.SeaTurtles.CORAL;
import static gichul.problems.turtles.SeaTurtles.WATER;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.PieceGrid;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import gichul.kit.board.GridView;
import gichul.text.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The entry of Sea Turtles and Volcanoes in the catalogue: its input, and how its state is printed. */
public final class TurtlesProblem extends SimulatedProblem<SeaTurtles> {
    static final Texts TEXTS = new Texts("problems/turtles/messages");
    private static final Study STUDY =
            Study.of(2026, Study.Stage.TODAYS_EXAM, Technique.SIMULATION, Technique.BFS, Technique.TIE_BREAKS);
    private static final List<Integer> PERCENTS_OF_CORAL = List.of(0, 10, 20, 30);

    public TurtlesProblem() {
        super(new Facts("sea-turtles", 202611, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line   N 4..20, M 1..10, K 1..10
                grid   sea N N: 0..1
                rows   turtles M: r row(N), c column(N)
                rows   volcanoes K: r row(N), c column(N), P 1..200
                answer text
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.firstThatLeavesNoAnswer().isPresent()) {
            return;
        }
        Board sea = Board.of(input.table("sea"));
        Cell shelter = new Cell(sea.rows() - 1, sea.columns() - 1);
        limits.at("sea", shelter.row()).require(sea.get(shelter) == WATER, TEXTS.message("coral-on-shelter"));
        Set<Cell> taken = new HashSet<>(List.of(shelter));
        for (String part : List.of("turtles", "volcanoes")) {
            Table lines = input.table(part);
            for (int line = 0; line < lines.rows(); line++) {
                Cell cell = Cells.read(lines, line, 0, 0);
                limits.at(part, line)
                        .require(
                                sea.get(cell) == WATER && taken.add(cell),
                                TEXTS.message("cell-taken", cell.row(), cell.column()));
            }
        }
    }

    /**
     * A random sea has so much coral that no turtle would arrive. This lays less coral, and usually leaves every turtle
     * a route.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int pieces = drawn.number("M") + drawn.number("K");
        int side = Math.max(drawn.number("N"), (int) Math.ceil(Math.sqrt(pieces + 1)));
        Board sea = new Board(side, side);
        Cell shelter = new Cell(side - 1, side - 1);
        List<Cell> cells = chance.shuffled(sea.cells().subList(0, side * side - 1));
        List<Cell> turtles = cells.subList(0, drawn.number("M"));
        int percent = chance.pick(PERCENTS_OF_CORAL);
        boolean mayWallIn = chance.percent(10);
        for (Cell cell : cells.subList(pieces, cells.size())) {
            if (chance.percent(percent)) {
                sea.set(cell, CORAL);
                if (!mayWallIn && !allReach(sea, turtles, shelter)) {
                    sea.set(cell, WATER);
                }
            }
        }
        return with(drawn, sea, turtles, cells.subList(turtles.size(), pieces));
    }

    private static boolean allReach(Board sea, List<Cell> turtles, Cell shelter) {
        return Flood.reach(sea, shelter, cell -> sea.neighbours(cell, value -> value == WATER))
                .containsAll(turtles);
    }

    /** The volcanoes keep the thresholds that the input has. */
    private static Input with(Input input, Board sea, List<Cell> turtles, List<Cell> volcanoes) {
        return input.with("N", sea.rows())
                .with("M", turtles.size())
                .with("sea", sea.toTable())
                .with("turtles", Table.of(turtles, 2, cell -> new long[] {cell.row(), cell.column()}))
                .with("volcanoes", input.table("volcanoes").map((line, field) -> switch (field) {
                    case 0 -> volcanoes.get(line).row();
                    case 1 -> volcanoes.get(line).column();
                    default -> input.table("volcanoes").get(line, field);
                }));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.listed(
                "around-the-last-turn",
                chance -> IntStream.rangeClosed(14, 17)
                        .boxed()
                        .flatMap(side -> IntStream.rangeClosed(SeaTurtles.TURNS, SeaTurtles.TURNS + 1)
                                .mapToObj(distance -> corridor(chance, side, distance)))
                        .toList()));
    }

    /**
     * Every other row is coral but for one end. The turtle is {@code distance} steps from the shelter, and the volcano
     * is harmless.
     */
    private Input corridor(Chance chance, int side, int distance) {
        Board sea = Board.of(Table.of(side, side, (row, column) -> {
            int up = side - 1 - row;
            return up % 2 == 0 || column == (up % 4 == 1 ? 0 : side - 1) ? WATER : CORAL;
        }));
        List<Cell> route =
                Flood.reach(sea, new Cell(side - 1, side - 1), cell -> sea.neighbours(cell, value -> value == WATER));
        Input drawn = draw(chance)
                .with("K", 1)
                .with("volcanoes.P", 1, SeaTurtles.DEADLY_HEAT - 1)
                .get();
        return with(drawn, sea, List.of(route.get(distance)), List.of(route.get(chance.between(1, distance - 1))));
    }

    @Override
    protected SeaTurtles start(Input input) {
        return new SeaTurtles(input);
    }

    @Override
    protected SeaTurtles startWithEvents(Input input) {
        return new TurtlesEvents(input);
    }

    @Override
    public long steps(Input input) {
        return SeaTurtles.TURNS
                * (4 * input.value("M") * input.value("N") * input.value("N") + input.value("K") * input.value("K"));
    }

    @Override
    protected State state(SeaTurtles game) {
        int side = game.sea.rows();
        Map<Cell, Integer> numbers = new HashMap<>();
        game.swimmers().forEach(turtle -> numbers.put(turtle.cell, turtle.number));
        Map<Cell, Integer> pressures = new HashMap<>();
        game.volcanoes.forEach(volcano -> pressures.put(volcano.cell, volcano.pressure));
        State state = State.of(
                game.heat.named("heat", 0),
                NamedTable.of("turtles", game.turtles, TurtlesProblem::rowOf).written(NamedTable.Layout.KEYED),
                NamedTable.of("pressures", game.volcanoes, volcano -> List.of(volcano.pressure))
                        .written(NamedTable.Layout.NAMED_LINE),
                PieceGrid.ofLabels("numbers", side, numbers, 0),
                PieceGrid.ofAmounts("pressure", side, side, pressures, 0));
        return state.note("coral", game.sea.cellsWhere(value -> value == SeaTurtles.CORAL))
                .note("shelter", game.shelter)
                .noteEach("volcanoes", game.volcanoes, volcano -> List.of(volcano.cell, volcano.threshold))
                .note("step", game.step);
    }

    private static List<?> rowOf(Turtle turtle) {
        if (turtle.hasArrived()) {
            return List.of(turtle.number, "arrived", turtle.arrival);
        }
        Coded cell = Coded.cell(turtle.cell, 0);
        return turtle.isFossil ? List.of(turtle.number, cell, "fossil") : List.of(turtle.number, cell);
    }

    @Override
    protected GridView view(State state) {
        return TurtlesPicture.of(state);
    }

    @Override
    protected void addMistakes(MistakeList<SeaTurtles> mistakes) {
        SwimmingMistakes.addTo(mistakes);
        VolcanoMistakes.addTo(mistakes);
    }
}
