package gichul.problems.dicestamp;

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
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Die;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.text.Texts;

/** Dice Rolling's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class DiceStampProblem extends SimulatedProblem<DiceStamp> {
    private static final Texts TEXTS = new Texts("problems/dicestamp/messages");
    private static final Study STUDY = Study.of(2016, Study.Stage.WARM_UP, Technique.SIMULATION);

    public DiceStampProblem() {
        super(new Facts("dice-rolling", 14499, TEXTS, ContestLimits.of(2, 512), STUDY), """
                line N 1..20, M 1..20, x row(N), y column(M), K 1..1000
                grid board N M: 0..9
                list commands K: one of right left up down from 1
                answer text
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.firstThatLeavesNoAnswer().isEmpty()) {
            limits.at("board", input.number("x"))
                    .require(
                            input.table("board").get(input.number("x"), input.number("y")) == 0,
                            TEXTS.message("start-not-blank"));
        }
    }

    /** A run that prints nothing tests little, and the traps cover that case. So such an input is drawn again. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Input placed = drawn.with("board", drawn.table("board").with(drawn.number("x"), drawn.number("y"), 0));
        return start(placed).run().isEmpty() ? draw(chance).spread(2).get() : placed;
    }

    @Override
    protected DiceStamp start(Input input) {
        return new DiceStamp(input);
    }

    @Override
    protected DiceStamp startWithEvents(Input input) {
        return new DiceStampEvents(input);
    }

    @Override
    public long steps(Input input) {
        return input.value("N") * input.value("M") + 10 * input.value("K");
    }

    @Override
    protected State state(DiceStamp game) {
        return State.of(NamedTable.value("die", Coded.cell(game.place, 0)), game.die.faces(), game.map.named("map", 0));
    }

    @Override
    protected GridView view(State state) {
        Board map = Board.of(state.grid("map"));
        Cell place = state.cell("die");
        return Die.in(state).beside(map).withoutBoxes().piece(place, Ink.PLAIN, map.get(place), TEXTS.message("die"));
    }

    @Override
    protected void addMistakes(MistakeList<DiceStamp> mistakes) {
        DiceStampMistakes.addTo(mistakes);
    }
}
