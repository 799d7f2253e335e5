package gichul.problems.arrayops;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.lists.Lists;
import gichul.picture.Ink;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** The entry of 2D Array Operations in the catalogue: its input, and how its state is printed and drawn. */
public final class ArrayOperationsProblem extends SimulatedProblem<ArrayOperations> {
    private static final Texts TEXTS = new Texts("problems/arrayops/messages");
    private static final Study STUDY = Study.of(2019, Study.Stage.BASICS, Technique.SIMULATION, Technique.TIE_BREAKS);

    public ArrayOperationsProblem() {
        super(
                new Facts(
                        "array-operations",
                        17140,
                        TEXTS,
                        ContestLimits.of(0.5, 512).withNoExtraTime(),
                        STUDY),
                """
                line r 1..100, c 1..100, k 1..100
                grid A 3 3 from 1: 1..100
                """);
    }

    /** A random k almost never appears, so r, c and k are taken from the array after a few seconds. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        return aimed(drawn, chance.between(0, chance.percent(80) ? 6 : 20), chance);
    }

    private Input aimed(Input drawn, int seconds, Chance chance) {
        ArrayOperations run = start(drawn);
        for (int second = 0; second < seconds; second++) {
            run.operate();
        }
        Cell cell = chance.pick(run.array.cellsWhere(value -> value > 0));
        return drawn.with("r", cell.row() + 1).with("c", cell.column() + 1).with("k", run.array.get(cell));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn(
                        "late", 12, chance -> aimed(draw(chance).filled(100).get(), chance.between(30, 100), chance)),
                Family.drawn(
                        "any-k",
                        15,
                        chance -> draw(chance).get().with("k", chance.pick(List.of(chance.between(1, 12), 100)))),
                Family.drawn(
                        "far-edge",
                        6,
                        chance -> draw(chance)
                                .get()
                                .with("r", chance.pick(List.of(1, 100, 100)))
                                .with("c", chance.pick(List.of(1, 100, 100)))));
    }

    /** Offers targets that are found in an earlier second. Lowering one number at a time seldom finds those. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        List<Input> earlier = new ArrayList<>();
        for (int seconds : Lists.lower(Math.min(8, Math.floorMod(start(input).run(), 100)), 0)) {
            Chance chance = new Chance(seconds);
            earlier.addAll(chance.list(10, () -> aimed(input, seconds, chance)));
        }
        return earlier;
    }

    @Override
    protected ArrayOperations start(Input input) {
        return new ArrayOperations(input);
    }

    @Override
    protected ArrayOperations startWithEvents(Input input) {
        return new ArrayOperationsEvents(input);
    }

    /** The array seldom grows past 40 x 40. */
    @Override
    public long steps(Input input) {
        return 100 * 40 * 40;
    }

    @Override
    protected State state(ArrayOperations run) {
        return State.of(run.array.named("array", 1)).note("target", run.target);
    }

    @Override
    protected GridView view(State state) {
        Board array = Board.of(state.grid("array"));
        Cell target = state.cell("target");
        GridView view = emptyView(state).withoutBoxes();
        array.cells().forEach(cell -> view.label(cell, array.get(cell)));
        return array.contains(target) ? view.piece(target, Ink.BLUE, array.get(target), TEXTS.message("target")) : view;
    }

    @Override
    protected void addMistakes(MistakeList<ArrayOperations> mistakes) {
        ArrayOperationsMistakes.addTo(mistakes, this);
    }
}
