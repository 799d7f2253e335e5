package gichul.problems.medusa;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.PieceGrid;
import gichul.contract.Shrinking;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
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
import gichul.kit.lists.Lists;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Medusa's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class MedusaProblem extends SimulatedProblem<Medusa> {
    private static final Texts TEXTS = new Texts("problems/medusa/messages");
    private static final Study STUDY =
            Study.of(2024, Study.Stage.TODAYS_EXAM, Technique.SIMULATION, Technique.BFS, Technique.TIE_BREAKS);

    public MedusaProblem() {
        super(new Facts("medusa", 202422, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line N 4..50, M 0..300
                line sr row(N), sc column(N), er row(N), ec column(N)
                list warriors M: r row(N), c column(N)
                grid town N N: 0..1
                answer text
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.firstThatLeavesNoAnswer().isEmpty()) {
            Medusa game = start(input);
            limits.at("sr")
                    .require(!game.medusa.equals(game.park), TEXTS.message("home-is-park"))
                    .require(
                            game.town.get(game.medusa) == Medusa.ROAD && game.town.get(game.park) == Medusa.ROAD,
                            TEXTS.message("off-road"))
                    .require(!game.warriors.contains(game.medusa), TEXTS.message("warrior-at-home"));
        }
    }

    /** A random town seldom joins home to the park, so most towns get a road that wanders from one to the other. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Medusa game = start(drawn);
        boolean joined = chance.percent(90);
        Cell at = game.medusa;
        game.town.set(at, Medusa.ROAD);
        game.town.set(game.park, Medusa.ROAD);
        while (joined && !at.equals(game.park)) {
            Cell next = chance.pick(game.town.neighbours(at));
            if (Cells.manhattan(next, game.park) < Cells.manhattan(at, game.park) || chance.percent(20)) {
                at = next;
                game.town.set(at, Medusa.ROAD);
            }
        }
        game.warriors.replaceAll(cell -> cell.equals(game.medusa) ? chance.pick(game.town.neighbours(cell)) : cell);
        return startingWhere(game, drawn);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn(
                        "winding-road", 8, chance -> winding(chance, chance.between(5, 12), chance.between(10, 40))),
                Family.drawn("longest-road", 1, chance -> winding(chance, 33, 300))
                        .thatIsSlow(),
                Family.drawn("two-ways-round", 30, chance -> chance.until(this::isFair, () -> twoWaysRound(chance))),
                Family.drawn("one-crowd", 8, this::oneCrowd));
    }

    /** Every other row is closed but for one end, so the route visits half of the town. */
    private Input winding(Chance chance, int size, int warriors) {
        Input drawn = draw(chance)
                .with("N", size)
                .with("M", warriors)
                .until(input -> !start(input).warriors.contains(new Cell(0, 0)))
                .orElseThrow();
        Table town =
                Table.of(size, size, (row, column) -> row % 2 == 0 || column == (row % 4 == 1 ? size - 1 : 0) ? 0 : 1);
        int lastRow = (size - 1) / 2 * 2;
        return drawn.with("town", town)
                .with("sr", 0)
                .with("sc", 0)
                .with("er", lastRow)
                .with("ec", lastRow % 4 == 0 ? size - 1 : 0);
    }

    /** One blocked cell lies between her home and the park, so opposite first steps are equally good. */
    private Input twoWaysRound(Chance chance) {
        Input drawn = draw(chance).with("M", 3, 8).filled(0).get();
        int last = drawn.number("N") - 2;
        Cell block = new Cell(chance.between(1, last), chance.between(1, last));
        Direction way = chance.pick(Medusa.VERTICAL_FIRST);
        Cell home = block.step(way.opposite());
        Cell park = block.step(way);
        return drawn.with("town", drawn.table("town").with(block.row(), block.column(), 1))
                .with("sr", home.row())
                .with("sc", home.column())
                .with("er", park.row())
                .with("ec", park.column());
    }

    /** All the warriors share a cell, so they are turned to stone together. */
    private Input oneCrowd(Chance chance) {
        Input drawn = draw(chance).with("M", 300).get();
        Table warriors = drawn.table("warriors");
        return drawn.with("warriors", warriors.map((warrior, field) -> warriors.get(0, field)));
    }

    /** The state after any turn is itself an input, and so is a route that ends sooner. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        List<Cell> route = start(input).findRoute();
        List<Input> shorter = new ArrayList<>();
        for (int length : Lists.lower(route.size(), 1)) {
            shorter.add(input.with("er", route.get(length - 1).row())
                    .with("ec", route.get(length - 1).column()));
            Medusa game = start(input);
            game.route.addAll(route);
            while (game.route.size() > length) {
                game.advance();
                game.moveWarriors(game.look());
                game.attack();
            }
            shorter.add(startingWhere(game, input));
        }
        return shorter;
    }

    /** The input has no number of turns, so the length of the route is weighed in its place. */
    @Override
    public Shrinking<Input> shrinking() {
        Shrinking<Input> plain = super.shrinking();
        return new Shrinking<>() {
            @Override
            public List<Input> simpler(Input input) {
                return plain.simpler(input);
            }

            @Override
            public List<Input> rearranged(Input input) {
                return plain.rearranged(input);
            }

            @Override
            public List<Input> nudged(Input input) {
                return plain.nudged(input);
            }

            @Override
            public Stream<Input> tiny() {
                return plain.tiny();
            }

            @Override
            public long clutter(Input input) {
                return plain.clutter(input) + (1000 * turns(input));
            }
        };
    }

    private static Input startingWhere(Medusa game, Input input) {
        return input.with("M", game.warriors.size())
                .with("sr", game.medusa.row())
                .with("sc", game.medusa.column())
                .with("warriors", Table.of(game.warriors, 2, cell -> new long[] {cell.row(), cell.column()}))
                .with("town", game.town.toTable());
    }

    @Override
    protected Medusa start(Input input) {
        return new Medusa(input);
    }

    @Override
    protected Medusa startWithEvents(Input input) {
        return new MedusaEvents(input);
    }

    @Override
    public long steps(Input input) {
        return turns(input) * (8 * input.value("N") * input.value("N") + 20 * input.value("M"));
    }

    /** The shrinker also asks about inputs that it has not checked yet, so a cell may lie outside the town. */
    private long turns(Input input) {
        Medusa game = start(input);
        boolean inTown = game.town.contains(game.medusa) && game.town.contains(game.park);
        return inTown ? Math.max(1, game.findRoute().size()) : 1;
    }

    @Override
    protected State state(Medusa game) {
        Board watched = new Board(game.town.rows(), game.town.columns());
        game.gaze.ifPresent(gaze -> gaze.watched().forEach(cell -> watched.set(cell, 1)));
        State state = State.of(
                watched.named("watched", 0).ofLabels(),
                NamedTable.value("medusa", Coded.cell(game.medusa, 0)).written(NamedTable.Layout.NAMED_LINE),
                NamedTable.of("warriors", game.warriors, cell -> List.of(Coded.cell(cell, 0)))
                        .written(NamedTable.Layout.NAMED_LINE),
                PieceGrid.counting("counts", game.town.rows(), game.warriors, 0));
        return state.note("no-road", game.town.cellsWhere(value -> value != Medusa.ROAD))
                .note("park", game.park)
                .note("route", game.medusa, game.route)
                .noteEach("gaze", game.gaze, gaze -> List.of(gaze.way(), gaze.watched()))
                .note("hidden", game.gaze.map(Medusa.Gaze::hidden))
                .noteEach("walks", game.walks, walk -> walk);
    }

    @Override
    protected GridView view(State state) {
        GridView view = emptyView(state).withoutBoxes();
        Cell medusa = state.cell("medusa");
        Set<Direction> facing = Set.copyOf(state.row("gaze").all(Direction.class));
        List<Cell> watched = state.cells("gaze");
        List<Cell> hidden = state.cells("hidden");
        // Roads matter only to her own steps, so they are left out while she looks and the warriors walk.
        if (facing.isEmpty()) {
            view.shade(state.cells("no-road"), Ink.FAINT, Texture.HATCHED, TEXTS.message("no-road"))
                    .path(state.cells("route"), Ink.GREEN, TEXTS.message("route"));
        }
        watched.forEach(cell -> view.label(cell, "*"));
        view.shade(watched, Ink.YELLOW, Texture.MEDIUM, TEXTS.message("watched"))
                .shade(hidden, Ink.BLUE, Texture.LIGHT, TEXTS.message("hidden"))
                .piece(state.cell("park"), Ink.GREEN, "P", TEXTS.message("park"));
        state.rows("walks").forEach(walk -> view.path(walk.cells(), Ink.BLUE, TEXTS.message("walk")));
        Board crowd = Board.of(state.grid("counts"));
        for (Cell cell : crowd.cellsWhere(count -> count > 0)) {
            String count = crowd.get(cell) > 1 ? Integer.toString(crowd.get(cell)) : "";
            if (watched.contains(cell)) {
                view.piece(cell, Ink.PLAIN, "S" + count, TEXTS.message("stone"));
            } else if (hidden.contains(cell)) {
                view.piece(cell, Ink.BLUE, "H" + count, TEXTS.message("shielded"));
            } else {
                view.piece(cell, Ink.BLUE, "W" + count, TEXTS.message("warrior"));
            }
        }
        int withHer = crowd.get(medusa);
        return view.piece(
                medusa,
                Ink.PURPLE,
                withHer == 0 ? "M" : "M+" + withHer,
                facing,
                TEXTS.message(withHer == 0 ? "medusa" : "attacked"));
    }

    @Override
    protected void addMistakes(MistakeList<Medusa> mistakes) {
        MedusaMistakes.addTo(mistakes);
    }
}
