package gichul.problems.cleaners;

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
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Robot Cleaners' entry in the catalogue: its input, and how its state is printed and drawn. */
public final class CleanersProblem extends SimulatedProblem<RobotCleaners> {
    private static final Texts TEXTS = new Texts("problems/cleaners/messages");
    private static final Study STUDY =
            Study.of(2025, Study.Stage.TODAYS_EXAM, Technique.BFS, Technique.TIE_BREAKS, Technique.ALL_AT_ONCE);
    private static final List<Integer> PERCENTS_OF_FURNITURE = List.of(0, 10, 20, 35);

    public CleanersProblem() {
        super(
                new Facts(
                        "robot-cleaners",
                        202522,
                        TEXTS,
                        ContestLimits.of(0.5, 64).onCodetree(),
                        STUDY),
                """
                line N 2..30, K 1..50, L 1..50 turns
                grid room N N from 1: -1..100
                rows robots K: r row(N) from 1, c column(N) from 1
                answer text
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.firstThatLeavesNoAnswer().isEmpty()) {
            RobotCleaners game = start(input);
            for (int robot = 0; robot < game.robots.size(); robot++) {
                Cell cell = game.robots.get(robot);
                int first = game.robots.indexOf(cell);
                limits.at("robots", robot)
                        .require(game.room.get(cell) == 0, TEXTS.message("not-on-clean-cell", robot + 1))
                        .require(first == robot, TEXTS.message("same-cell", first + 1, robot + 1));
            }
        }
    }

    @Override
    public Optional<Message> dispute(Input input) {
        return roundsUntilClean(input) < input.number("L")
                ? Optional.of(TEXTS.message("clean-early"))
                : Optional.empty();
    }

    /** Returns the first round after which the room has no dust, or L if there is none. */
    private int roundsUntilClean(Input input) {
        RobotCleaners game = start(input);
        game.run();
        return game.totals.contains(0) ? game.totals.indexOf(0) + 1 : game.rounds;
    }

    /**
     * Furniture is only one of 102 values, so more is added here. L is cut to the round in which the room is first
     * clean.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Board room = Board.of(drawn.table("room"));
        int percent = chance.pick(PERCENTS_OF_FURNITURE);
        room.cells().stream()
                .filter(cell -> chance.percent(percent))
                .forEach(cell -> room.set(cell, RobotCleaners.FURNITURE));
        List<Cell> robots =
                chance.shuffled(room.cells()).stream().limit(drawn.number("K")).toList();
        robots.forEach(cell -> room.set(cell, 0));
        Input placed = with(drawn, room, robots);
        return placed.with("L", roundsUntilClean(placed));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("winding-corridor", 6, chance -> corridor(chance, chance.between(5, 12))),
                Family.drawn("longest-corridor", 2, chance -> corridor(chance, 30)),
                Family.drawn("most-dust", 1, chance -> {
                    Board room = Board.filled(30, 30, 100);
                    room.set(new Cell(0, 0), 0);
                    return with(draw(chance).with("L", 1).get().with("L", 50), room, List.of(new Cell(0, 0)));
                }));
    }

    /** Every other row is furniture but for one end, and the only dust lies at the far end from the robot. */
    private Input corridor(Chance chance, int size) {
        Board room = Board.of(Table.of(
                size,
                size,
                (row, column) ->
                        row % 2 == 0 || column == (row % 4 == 1 ? size - 1 : 0) ? 0 : RobotCleaners.FURNITURE));
        room.set(new Cell(size - 1 - ((size - 1) % 2), chance.between(0, size - 1)), chance.between(60, 100));
        return with(draw(chance).get().with("L", 3), room, List.of(new Cell(0, 0)));
    }

    private static Input with(Input input, Board room, List<Cell> robots) {
        return input.with("N", room.rows())
                .with("K", robots.size())
                .with("room", room.toTable())
                .with("robots", Table.of(robots, 2, cell -> new long[] {cell.row() + 1, cell.column() + 1}));
    }

    @Override
    protected RobotCleaners start(Input input) {
        return new RobotCleaners(input);
    }

    @Override
    protected RobotCleaners startWithEvents(Input input) {
        return new CleanersEvents(input);
    }

    /** An input may have no dust under a robot, so that dust is removed. The program often still fails without it. */
    @Override
    protected Optional<Input> startingAt(RobotCleaners game, Input input) {
        Board room = game.room.copy();
        game.robots.forEach(cell -> room.set(cell, 0));
        return Optional.of(with(input, room, game.robots));
    }

    @Override
    public long steps(Input input) {
        return 5 * input.value("L") * (input.value("K") + 2) * input.value("N") * input.value("N");
    }

    @Override
    protected State state(RobotCleaners game) {
        int total = game.room.cellsWhere(dust -> dust > 0).stream()
                .mapToInt(game.room::get)
                .sum();
        Map<Cell, Integer> numbers = new HashMap<>();
        game.robots.forEach(cell -> numbers.put(cell, game.robots.indexOf(cell) + 1));
        State state = State.of(
                game.room.named("dust", 1),
                NamedTable.of("robots", game.robots, cell -> List.of(Coded.cell(cell, 1)))
                        .written(NamedTable.Layout.NAMED_LINE),
                NamedTable.value("total", total).written(NamedTable.Layout.NAMED_LINE),
                PieceGrid.ofLabels("numbers", game.room.rows(), numbers, 1));
        return state.note("route", game.route)
                .noteEach("sweeper", game.sweep, sweep -> List.of(sweep.robot(), sweep.facing()))
                .noteEach("swept", game.sweep, RobotCleaners.Sweep::cells);
    }

    @Override
    protected GridView view(State state) {
        Board room = Board.of(state.grid("dust"));
        List<Cell> robots = state.cells("robots");
        Row sweeper = state.row("sweeper");
        GridView view = emptyView(state)
                .shade(
                        room.cellsWhere(value -> value == RobotCleaners.FURNITURE),
                        Ink.FAINT,
                        Texture.HATCHED,
                        TEXTS.message("furniture"));
        for (Cell cell : room.cellsWhere(dust -> dust > 0)) {
            view.shade(cell, Ink.YELLOW, Texture.LIGHT).label(cell, room.get(cell));
        }
        if (!state.cells("route").isEmpty()) {
            view.withoutBoxes().path(state.cells("route"), Ink.BLUE, TEXTS.message("route"));
        }
        state.rows("swept")
                .forEach(sweep ->
                        view.withoutBoxes().outline(sweep.cells(), Ink.GREEN, Stroke.BOLD, TEXTS.message("swept")));
        for (int robot = 0; robot < robots.size(); robot++) {
            Cell cell = robots.get(robot);
            Set<Direction> facing = sweeper.has(cell) ? Set.of(sweeper.direction()) : Set.of();
            String dust = room.get(cell) > 0 ? ":" + room.get(cell) : "";
            view.piece(cell, Ink.BLUE, "R" + (robot + 1) + dust, facing, TEXTS.message("robot"));
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<RobotCleaners> mistakes) {
        CleanersMistakes.addTo(mistakes);
    }
}
