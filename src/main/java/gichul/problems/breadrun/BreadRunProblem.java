package gichul.problems.breadrun;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.PieceGrid;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;
import gichul.input.Range;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The entry of Bread Run in the catalogue: its input, and how its state is printed and drawn. */
public final class BreadRunProblem extends SimulatedProblem<BreadRun> {
    static final int MOST_PEOPLE = 30;
    private static final Texts TEXTS = new Texts("problems/breadrun/messages");
    private static final Study STUDY =
            Study.of(2022, Study.Stage.TODAYS_EXAM, Technique.SIMULATION, Technique.BFS, Technique.TIE_BREAKS);

    public BreadRunProblem() {
        super(new Facts("bread-run", 202222, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line n 2..15, m 1..30
                grid camps n n from 1: 0..1
                rows stores m: x row(n) from 1, y column(n) from 1
                """);
    }

    /** Only a run can tell whether somebody is cut off. */
    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        BreadRun town = start(input);
        Set<Cell> taken = new HashSet<>(town.map.cellsWhere(value -> value == BreadRun.CAMP));
        limits.at("m").require(taken.size() >= town.stores.size(), TEXTS.message("too-few-camps"));
        for (int line = 0; line < town.stores.size(); line++) {
            limits.at("stores", line).require(taken.add(town.stores.get(line)), TEXTS.message("cell-taken", line + 1));
        }
        if (limits.firstThatLeavesNoAnswer().isEmpty()) {
            try {
                town.run();
            } catch (CutOff cutOff) {
                limits.at("stores", cutOff.person - 1).require(false, TEXTS.message("cut-off", cutOff.person));
            }
        }
    }

    /**
     * With many camps every walk is only a step or two, so most inputs get just one camp for each person, often close
     * together. The grid grows with the number of people, or nearly every input would cut somebody off.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int people = drawn.number("m");
        int cellsEach = 2 + (people / 6);
        int side = Math.max(drawn.number("n"), (int) Math.ceil(Math.sqrt(people * cellsEach)));
        Board map = new Board(side, side);
        List<Cell> cells = new ArrayList<>(chance.shuffled(map.cells()));
        List<Cell> stores = List.copyOf(cells.subList(0, people));
        cells.removeAll(stores);
        int camps = people;
        if (chance.percent(35)) {
            camps = Math.max(people, Math.min(cells.size(), drawn.table("camps").count(new Range(1, 1))));
        } else if (chance.percent(50)) {
            Cell centre = cells.get(0);
            cells.subList(0, Math.min(cells.size(), 4 * people))
                    .sort(Comparator.comparingInt(cell -> Cells.manhattan(cell, centre)));
        }
        cells.subList(0, camps).forEach(camp -> map.set(camp, BreadRun.CAMP));
        return withTown(drawn, map, stores);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn("packed-town", 10, this::packedTown));
    }

    /** Every store has its own camp just above it, so the most people fit on a small grid with nobody cut off. */
    private Input packedTown(Chance chance) {
        Board map = new Board(8, 8);
        List<Cell> sites = map.cells();
        sites.removeIf(cell -> cell.row() % 2 == 0);
        List<Cell> stores = chance.shuffled(sites).subList(0, MOST_PEOPLE);
        stores.forEach(store -> map.set(store.step(Direction.UP), BreadRun.CAMP));
        return withTown(draw(chance).get(), map, stores);
    }

    private static Input withTown(Input input, Board map, List<Cell> stores) {
        Table lines = Table.of(stores, 2, store -> new long[] {store.row() + 1L, store.column() + 1L});
        return input.with("n", map.rows())
                .with("m", stores.size())
                .with("camps", map.toTable())
                .with("stores", lines);
    }

    @Override
    protected BreadRun start(Input input) {
        return new BreadRun(input);
    }

    @Override
    protected BreadRun startWithEvents(Input input) {
        return new BreadRunEvents(input);
    }

    @Override
    public long steps(Input input) {
        long side = input.value("n");
        return 4 * input.value("m") * side * side * side;
    }

    /**
     * The map is a table and not a grid, so that a learner's printed boards are not compared with it. It stays the same
     * for many minutes, so a right program's board could be matched with the wrong minute.
     */
    @Override
    protected State state(BreadRun town) {
        int side = town.map.rows();
        List<Cell> cells = town.walking.stream().map(person -> person.cell).toList();
        State state = State.of(
                NamedTable.of("map", Lists.indices(side), row -> rowOf(town.map, row)),
                PieceGrid.counting("crowd", side, cells, 1),
                NamedTable.of("people", town.walking, person -> List.of(person.number, Coded.cell(person.cell, 1)))
                        .written(NamedTable.Layout.KEYED));
        return state.note("stores", town.stores)
                .note(town.look.map(look -> look.distances().named("distances", 1)))
                .note("goal", town.look.map(BreadRun.Look::store))
                .note("step", town.look.map(look -> List.of(look.from(), look.to())));
    }

    private static List<?> rowOf(Board map, int row) {
        return new Rectangle(row, 0, 1, map.columns())
                .cells().stream().map(map::get).toList();
    }

    @Override
    protected GridView view(State state) {
        int side = state.grid("crowd").rows();
        Grid<Integer> map = new Grid<>(side, side, state.numbers("map"));
        List<Cell> stores = state.cells("stores");
        List<Cell> goal = state.cells("goal");
        GridView view = emptyView(state).withoutBoxes();
        if (!goal.isEmpty()) {
            Board distances = Board.of(state.grid("distances"));
            distances.cellsWhere(distance -> distance > 0).forEach(cell -> view.label(cell, distances.get(cell)));
        }
        for (Cell camp : map.cellsWhere(value -> value == BreadRun.CAMP)) {
            view.shade(camp, Ink.GREEN, Mark.Texture.LIGHT, TEXTS.message("camp"));
            if (goal.isEmpty()) {
                view.label(camp, "C");
            }
        }
        for (int index = 0; index < stores.size(); index++) {
            view.label(stores.get(index), "S" + (index + 1));
        }
        for (Cell closed : map.cellsWhere(value -> value == BreadRun.CLOSED)) {
            view.shade(closed, Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("closed"));
            if (!stores.contains(closed)) {
                view.label(closed, "x");
            }
        }
        Map<Cell, String> labels = new HashMap<>();
        for (Row person : state.rows("people")) {
            int number = person.number(0);
            String label = labels.merge(person.cell(), "P" + number, (all, one) -> all + "+" + number);
            view.piece(person.cell(), Ink.BLUE, label, TEXTS.message("person"));
        }
        return view.shade(goal, Ink.YELLOW, Mark.Texture.MEDIUM, TEXTS.message("goal"))
                .path(state.cells("step").stream().distinct().toList(), Ink.BLUE, TEXTS.message("step"));
    }

    @Override
    protected void addMistakes(MistakeList<BreadRun> mistakes) {
        BreadRunMistakes.addTo(mistakes, this::happens);
    }
}
