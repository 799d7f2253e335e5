package gichul.problems.ruins;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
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
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Ancient Ruins' entry in the catalogue: its input, and how its state is printed and drawn. */
public final class RuinsProblem extends SimulatedProblem<AncientRuins> {
    private static final Texts TEXTS = new Texts("problems/ruins/messages");
    private static final Study STUDY = Study.of(
            2024,
            Study.Stage.TODAYS_EXAM,
            Technique.ROTATION,
            Technique.FLOOD_FILL,
            Technique.BRUTE_FORCE,
            Technique.TIE_BREAKS);
    private static final int KINDS = 7;
    private static final int FEWEST_SPARES = 10;
    private static final int MOST_SPARES = 300;
    private static final int LONG_RUN = 70;
    private static final int SPARES_SHOWN = 10;

    public RuinsProblem() {
        super(new Facts("ancient-ruins", 202411, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line K 1..10 turns, M 10..300
                grid board 5 5 from 1: 1..7
                list spares M: 1..7
                answer text
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.firstThatLeavesNoAnswer().isEmpty()) {
            AncientRuins game = start(input);
            OptionalInt needed = sparesNeeded(input);
            List<Cell> relics = game.relicCells(game.board);
            if (!relics.isEmpty()) {
                Cell cell = relics.get(0);
                limits.at("board", cell).require(false, say("relic-at-start", cell.row() + 1, cell.column() + 1));
            }
            limits.at("board", 0).require(needed.orElse(1) > 0, TEXTS.message("no-first-relic"));
            limits.at("spares", 0).require(needed.isPresent(), TEXTS.message("spares-run-out"));
        }
    }

    /** Returns how many spare pieces the run uses, or nothing if it needs more than there are. */
    private OptionalInt sparesNeeded(Input input) {
        AncientRuins game = start(input);
        try {
            game.run();
            return OptionalInt.of(game.sparesUsed);
        } catch (IndexOutOfBoundsException ranOut) {
            return OptionalInt.empty();
        }
    }

    /** Breaks up the relics of the board, and adds the spare pieces that the run needs. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        AncientRuins game = start(drawn);
        for (List<Cell> relics = game.relicCells(game.board); !relics.isEmpty(); relics = game.relicCells(game.board)) {
            game.board.set(chance.pick(relics), chance.between(1, KINDS));
        }
        Input placed = drawn.with("board", game.board.toTable());
        List<Integer> spares = sparesLeft(game);
        // Some added pieces copy earlier ones, to keep the drawn mix. The others are random, so that a chain ends.
        spares.addAll(chance.list(
                MOST_SPARES - spares.size(),
                () -> chance.percent(40) ? chance.pick(spares) : chance.between(1, KINDS)));
        int needed = sparesNeeded(withSpares(placed, spares)).orElse(MOST_SPARES);
        // A wrong program may use more pieces, and should print a wrong score rather than crash. So extra pieces are
        // added, except in some long runs.
        int wanted = needed > LONG_RUN && chance.percent(30) ? needed : needed + chance.between(20, 40);
        return withSpares(placed, spares.subList(0, Math.min(MOST_SPARES, Math.max(drawn.number("M"), wanted))));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn(
                        "fewest-spares",
                        5,
                        chance -> chance.until(input -> sparesNeeded(input).orElse(FEWEST_SPARES) <= 4, () -> {
                            Input drawn = draw(chance).with("K", 1).filled(100).get();
                            return withSpares(drawn, sparesLeft(start(drawn)).subList(0, FEWEST_SPARES));
                        })),
                Family.drawn(
                        "longest-chain",
                        3,
                        chance -> chance.until(this::isFair, () -> {
                            // Equal pieces make the same relic again and again.
                            List<Integer> spares = chance.list(MOST_SPARES, () -> chance.between(1, KINDS));
                            Collections.fill(spares.subList(0, MOST_SPARES - 20), chance.between(1, KINDS));
                            return withSpares(draw(chance).with("K", 1).get(), spares);
                        })));
    }

    private static List<Integer> sparesLeft(AncientRuins game) {
        List<Integer> left = new ArrayList<>();
        for (int spare = game.sparesUsed; spare < game.spares.rows(); spare++) {
            left.add(game.spares.getInt(spare, 0));
        }
        return left;
    }

    private static Input withSpares(Input input, List<Integer> spares) {
        return input.with("M", spares.size()).with("spares", Table.of(spares, 1, piece -> new long[] {piece}));
    }

    @Override
    protected AncientRuins start(Input input) {
        return new AncientRuins(input);
    }

    @Override
    protected AncientRuins startWithEvents(Input input) {
        return new RuinsEvents(input);
    }

    @Override
    protected Optional<Input> startingAt(AncientRuins game, Input input) {
        List<Integer> spares = sparesLeft(game);
        while (spares.size() < FEWEST_SPARES) {
            spares.add(1);
        }
        return Optional.of(withSpares(input.with("board", game.board.toTable()), spares));
    }

    @Override
    public long steps(Input input) {
        return 200 * ((27 * input.value("K")) + (input.value("M") / AncientRuins.SMALLEST_RELIC));
    }

    @Override
    protected State state(AncientRuins game) {
        List<Integer> next = sparesLeft(game).stream().limit(SPARES_SHOWN).toList();
        Board board = game.shown.map(AncientRuins.Rotation::result).orElse(game.board);
        State state = State.of(
                board.named("board", 1),
                NamedTable.value("score", game.score).written(NamedTable.Layout.NAMED_LINE),
                NamedTable.row("spares", next).written(NamedTable.Layout.NAMED_LINE));
        return state.note("relics", game.relicCells(board))
                .noteEach(
                        "block",
                        game.shown,
                        rotation -> Rectangle.around(rotation.centre()).cells())
                .note("filled", game.filled);
    }

    @Override
    protected GridView view(State state) {
        Board board = Board.of(state.grid("board"));
        GridView view = emptyView(state)
                .withoutBoxes()
                .shade(
                        board.cellsWhere(piece -> piece == AncientRuins.HOLE),
                        Ink.FAINT,
                        Texture.HATCHED,
                        TEXTS.message("hole"))
                .shade(state.cells("relics"), Ink.YELLOW, Texture.MEDIUM, TEXTS.message("relic"));
        board.cellsWhere(piece -> piece != AncientRuins.HOLE).forEach(cell -> view.label(cell, board.get(cell)));
        state.rows("block")
                .forEach(block -> view.outline(block.cells(), Ink.PURPLE, Stroke.BOLD, TEXTS.message("block")));
        state.cells("filled").forEach(cell -> view.piece(cell, Ink.BLUE, board.get(cell), TEXTS.message("new")));
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<AncientRuins> mistakes) {
        RuinsMistakes.addTo(mistakes);
    }
}
