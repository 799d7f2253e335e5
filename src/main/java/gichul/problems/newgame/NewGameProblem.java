package gichul.problems.newgame;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.cases.InputDraw;
import gichul.kit.lists.Lists;
import gichul.picture.Arrows;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** New Game 2's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class NewGameProblem extends SimulatedProblem<NewGame> {
    private static final Texts TEXTS = new Texts("problems/newgame/messages");
    private static final Study STUDY = Study.of(2019, Study.Stage.BASICS, Technique.SIMULATION);

    public NewGameProblem() {
        super(new Facts("new-game", 17837, TEXTS, ContestLimits.of(0.5, 512), STUDY), """
                line   N 4..12, K 4..10
                grid   board N N from 1: one of white red blue from 0
                rows   pieces K: r row(N) from 1, c column(N) from 1, d one of right left up down from 1
                unique pieces.r pieces.c
                """);
    }

    /** Most drawn games never end, which tells little and takes 1,000 turns. So the directions are drawn again. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Input input = drawn;
        Table pieces = drawn.table("pieces");
        for (int tries = 0; tries < 12 && !endsSoon(input); tries++) {
            input = drawn.with(
                    "pieces",
                    pieces.map((piece, field) -> field == 2 ? chance.between(1, 4) : pieces.get(piece, field)));
        }
        return input;
    }

    private static boolean endsSoon(Input input) {
        return !NewGameMistakes.stoppingAfter(25, input).run().equals(NewGame.NEVER);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn("hemmed-in-and-carried", 8, chance -> {
            InputDraw draw = draw(chance).with("N", 4, 5).with("K", 8, 10).filled(45);
            return draw.until(input -> !NewGameMistakes.reversingTwice(input)
                            .run()
                            .equals(start(input).run()))
                    .orElseGet(draw::get);
        }));
    }

    @Override
    protected NewGame start(Input input) {
        return new NewGame(input);
    }

    @Override
    protected NewGame startWithEvents(Input input) {
        return new NewGameEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 10L * NewGame.LAST_TURN * input.value("K");
    }

    @Override
    protected State state(NewGame game) {
        return State.of(NamedTable.of(
                        "pieces",
                        game.pieces,
                        piece -> List.of(
                                Coded.cell(piece.cell, 1),
                                new Coded(piece.way, NewGame.WAYS.indexOf(piece.way) + 1),
                                game.stackAt(piece.cell).indexOf(piece))))
                .note(game.colours.named("colours", 1))
                .note("move", game.latest);
    }

    @Override
    protected GridView view(State state) {
        Board colours = Board.of(state.grid("colours"));
        GridView view = GridView.of(colours.rows(), colours.columns(), 1)
                .shade(
                        colours.cellsWhere(colour -> colour == NewGame.RED),
                        Ink.PURPLE,
                        Texture.LIGHT,
                        TEXTS.message("red"))
                .shade(
                        colours.cellsWhere(colour -> colour == NewGame.BLUE),
                        Ink.BLUE,
                        Texture.DARK,
                        TEXTS.message("blue"));
        List<Row> pieces = state.rows("pieces");
        for (Row piece : pieces) {
            List<Integer> stack = Lists.indices(pieces.size()).stream()
                    .filter(index -> pieces.get(index).has(piece.cell()))
                    .sorted(Comparator.comparingInt(index -> pieces.get(index).number(0)))
                    .toList();
            if (stack.size() == 1) {
                view.piece(
                        piece.cell(), Ink.PLAIN, stack.get(0) + 1, Set.of(piece.direction()), TEXTS.message("piece"));
            } else {
                String label = stack.stream()
                        .map(index -> (index + 1) + Arrows.of(pieces.get(index).direction()))
                        .collect(Collectors.joining());
                view.piece(piece.cell(), Ink.GREEN, label, TEXTS.message("stack"));
            }
        }
        return view.withoutBoxes().path(state.cells("move"), Ink.GREEN, TEXTS.message("move"));
    }

    @Override
    protected void addMistakes(MistakeList<NewGame> mistakes) {
        NewGameMistakes.addTo(mistakes);
    }
}
