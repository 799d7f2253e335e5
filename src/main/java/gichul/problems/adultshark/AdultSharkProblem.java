package gichul.problems.adultshark;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.NamedTable;
import gichul.contract.PieceGrid;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WrittenGrid;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.lists.Lists;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Adult Shark's entry in the catalogue: its input, and how its state is printed and drawn. */
public class AdultSharkProblem extends SimulatedProblem<AdultSharks> {
    private static final Texts TEXTS = new Texts("problems/adultshark/messages");
    private static final Study STUDY =
            Study.of(2020, Study.Stage.FULL_LENGTH, Technique.SIMULATION, Technique.ALL_AT_ONCE);

    public AdultSharkProblem() {
        super(new Facts("adult-shark", 19237, TEXTS, ContestLimits.of(1, 512), STUDY), """
                line N 2..20, M 2..N*N, k 1..1000
                grid sea N N from 1: 0..M
                list facing M: one of 1 2 3 4
                rows orders 4*M: a one of 1 2 3 4, b one of 1 2 3 4, c one of 1 2 3 4, d one of 1 2 3 4
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Board sea = Board.of(input.table("sea"));
        Set<Integer> numbers = new HashSet<>();
        for (Cell shark : sea.cellsWhere(number -> number != 0)) {
            int number = sea.get(shark);
            boolean isNew = 0 < number && number <= input.value("M") && numbers.add(number);
            limits.at("sea", shark)
                    .require(isNew, say("not-once-each", shark.row() + 1, shark.column() + 1, number))
                    .require(allCanMove(sea, List.of(shark)), say("hemmed-in", number));
        }
        int missing = 1;
        while (numbers.contains(missing)) {
            missing++;
        }
        limits.at("M").require(missing > input.value("M"), say("no-such-shark", missing));
        int[][] orders = input.array("orders");
        for (int line = 0; line < orders.length; line++) {
            Arrays.sort(orders[line]);
            limits.at("orders", line)
                    .require(
                            Arrays.equals(orders[line], new int[] {0, 1, 2, 3}),
                            TEXTS.message("bad-order", line / 4 + 1));
        }
    }

    private static boolean allCanMove(Board sea, List<Cell> sharks) {
        for (Cell shark : sharks) {
            if (sea.neighbours(shark, number -> number == 0).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Places as many sharks as there is room for. A large k nearly always gives -1, so it is usually made small. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Board sea = new Board(drawn.number("N"), drawn.number("N"));
        int count = 0;
        List<Cell> cells = chance.shuffled(sea.cells());
        // Sharks on cells of different chessboard colours can never meet, so mostly one colour is used.
        if (chance.percent(85)) {
            Cell first = cells.get(0);
            cells.removeIf(cell -> Cells.manhattan(cell, first) % 2 != 0);
        }
        for (Cell cell : cells) {
            sea.set(cell, count + 1);
            if (count < drawn.number("M")
                    && allCanMove(sea, List.of(cell))
                    && allCanMove(sea, sea.neighbours(cell, number -> number > 0))) {
                count++;
            } else {
                sea.set(cell, 0);
            }
        }
        List<List<Integer>> orders = chance.list(4 * count, () -> chance.shuffled(Lists.indices(4)));
        return drawn.with("M", count)
                .with("k", (drawn.value("k") > 100 && chance.percent(80)) ? chance.between(1, 6) : drawn.value("k"))
                .with("sea", sea.toTable())
                .with("facing", Table.of(count, 1, drawn.table("facing")::get))
                .with(
                        "orders",
                        Table.of(4 * count, 4, (line, rank) -> orders.get(line).get(rank)));
    }

    /** Removes one shark with its facing and its orders, and renumbers the later sharks. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        int left = input.number("M") - 1;
        Table sea = input.table("sea");
        Table facing = input.table("facing");
        Table orders = input.table("orders");
        return IntStream.rangeClosed(Math.max(0, left - 20), left)
                .mapToObj(gone -> input.with("M", left)
                        .with("sea", sea.map((row, column) -> renumbered(sea.get(row, column), gone + 1)))
                        .with(
                                "facing",
                                Table.of(left, 1, (shark, field) -> facing.get(shark < gone ? shark : shark + 1, 0)))
                        .with(
                                "orders",
                                Table.of(
                                        4 * left,
                                        4,
                                        (line, rank) -> orders.get(line < 4 * gone ? line : line + 4, rank))))
                .toList();
    }

    private static long renumbered(long number, int gone) {
        return number == gone ? 0 : number - (number > gone ? 1 : 0);
    }

    @Override
    protected AdultSharks start(Input input) {
        return new AdultSharks(input);
    }

    @Override
    protected AdultSharks startWithEvents(Input input) {
        return new AdultSharkEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 2L * AdultSharks.TIME_LIMIT * (input.value("N") * input.value("N") + input.value("M"));
    }

    @Override
    protected State state(AdultSharks game) {
        int side = game.side();
        Map<Cell, Integer> numbers = new HashMap<>();
        game.sharks.forEach(shark -> numbers.putIfAbsent(shark.cell(), shark.number()));
        return State.of(
                NamedTable.of(
                        "sharks",
                        game.sharks,
                        shark -> List.of(
                                shark.number(),
                                Coded.cell(shark.cell(), 1),
                                new Coded(shark.facing(), AdultSharks.CODES.indexOf(shark.facing()) + 1))),
                WrittenGrid.of("owners", Grid.of(side, side, game::ownerAt), 1).ofLabels(),
                WrittenGrid.of("seconds", Grid.of(side, side, game::secondsLeft), 1),
                PieceGrid.ofLabels("numbers", side, numbers, 1));
    }

    @Override
    protected GridView view(State state) {
        Board owners = Board.of(state.grid("owners"));
        GridView view = emptyView(state).withoutBoxes();
        for (Cell cell : owners.cellsWhere(owner -> owner > 0)) {
            view.shade(cell, Ink.series(owners.get(cell) - 1), Texture.LIGHT).label(cell, scentAt(state, cell));
        }
        for (Row shark : state.rows("sharks")) {
            view.piece(
                    shark.cell(),
                    Ink.PLAIN,
                    scentAt(state, shark.cell()),
                    Set.of(shark.direction()),
                    TEXTS.message("shark"));
        }
        return view;
    }

    private static String scentAt(State state, Cell cell) {
        return state.grid("owners").at(cell) + ":" + state.grid("seconds").at(cell);
    }

    @Override
    protected void addMistakes(MistakeList<AdultSharks> mistakes) {
        AdultSharkMistakes.addTo(mistakes);
    }
}
