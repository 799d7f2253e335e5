package gichul.problems.battleground;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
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
import gichul.kit.board.GridView;
import gichul.text.Texts;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The entry of Battle Ground in the catalogue: its input, and how its state is printed. */
public final class BattleGroundProblem extends SimulatedProblem<BattleGround> {
    static final Texts TEXTS = new Texts("problems/battleground/messages");
    static final int MOST_PLAYERS = 30;
    private static final Study STUDY =
            Study.of(2022, Study.Stage.TODAYS_EXAM, Technique.SIMULATION, Technique.TIE_BREAKS);

    public BattleGroundProblem() {
        super(new Facts("battle-ground", 202221, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line   n 2..20, m 1..30, k 1..500 turns
                grid   guns n n from 1: 0..100000
                rows   players m: x row(n) from 1, y column(n) from 1, d one of up right down left from 0, s 1..100
                unique players.s
                answer text
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        BattleGround game = new BattleGround(input);
        Set<Cell> taken = new HashSet<>();
        for (Player player : game.players) {
            limits.at("players", player.number - 1)
                    .require(taken.add(player.cell), TEXTS.message("shared-cell", player.number))
                    .require(game.gunsOn(player.cell).isEmpty(), TEXTS.message("starts-on-a-gun", player.number));
        }
    }

    /** A grid that is too small for the players grows by repeating itself. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int drawnSide = drawn.number("n");
        int side = Math.max(drawnSide, (int) Math.ceil(Math.sqrt(drawn.number("m"))));
        Table guns = drawn.table("guns");
        Input roomy = drawn.with("n", side)
                .with("guns", Table.of(side, side, (row, column) -> guns.get(row % drawnSide, column % drawnSide)));
        BattleGround game = new BattleGround(roomy);
        List<Cell> cells = chance.shuffled(game.grid.cells());
        for (Player player : game.players) {
            player.cell = cells.get(player.number - 1);
        }
        return withStateOf(game, roomy);
    }

    /** An input cannot hold a pile of guns or a gun in hand, so the result is only close to the game's state. */
    @Override
    protected Optional<Input> startingAt(BattleGround game, Input input) {
        return Optional.of(withStateOf(game, input));
    }

    private static Input withStateOf(BattleGround game, Input input) {
        Table guns = input.table("guns").map((row, column) -> {
            Cell cell = new Cell(row, column);
            return game.isFree(cell) ? game.strongestOn(cell) : 0;
        });
        return input.with("guns", guns).with("players", Table.of(game.players, 4, player ->
                new long[] {player.cell.row() + 1L, player.cell.column() + 1L, codeOf(player), player.ability}));
    }

    private static int codeOf(Player player) {
        return BattleGround.FACINGS.indexOf(player.facing);
    }

    @Override
    protected BattleGround start(Input input) {
        return new BattleGround(input);
    }

    @Override
    protected BattleGround startWithEvents(Input input) {
        return new BattleGroundEvents(input);
    }

    @Override
    public long steps(Input input) {
        return input.value("k") * input.value("m") * (20 + input.value("m"));
    }

    @Override
    protected State state(BattleGround game) {
        int side = game.grid.height();
        Board board = new Board(side, side);
        game.players.forEach(player -> board.set(player.cell, player.number));
        List<Cell> piles = game.grid.cells();
        piles.removeIf(cell -> game.gunsOn(cell).isEmpty());
        Map<Cell, Integer> strongest = new HashMap<>();
        piles.forEach(cell -> strongest.put(cell, game.strongestOn(cell)));
        State state = State.of(
                board.named("board", 1).ofLabels(),
                PieceGrid.ofAmounts("strongest", side, side, strongest, 1),
                NamedTable.of("players", game.players, BattleGroundProblem::rowOf)
                        .written(NamedTable.Layout.KEYED),
                NamedTable.of("guns", piles, cell -> List.of(Coded.cell(cell, 1), strongestFirst(game, cell)))
                        .written(NamedTable.Layout.KEYED),
                NamedTable.row(
                        "points",
                        game.players.stream().map(player -> player.points).toList()));
        return state.noteEach("move", game.move, move -> List.of(move.from(), move.to(), move.isRetreat()));
    }

    private static List<?> rowOf(Player player) {
        return List.of(
                player.number,
                Coded.cell(player.cell, 1),
                new Coded(player.facing, codeOf(player)),
                player.ability,
                player.gun);
    }

    private static List<Integer> strongestFirst(BattleGround game, Cell cell) {
        return game.gunsOn(cell).stream().sorted(Comparator.reverseOrder()).toList();
    }

    @Override
    protected GridView view(State state) {
        return BattleGroundPicture.of(state);
    }

    @Override
    protected void addMistakes(MistakeList<BattleGround> mistakes) {
        BattleGroundMistakes.addTo(mistakes);
    }
}
