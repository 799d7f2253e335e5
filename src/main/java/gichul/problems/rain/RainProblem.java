package gichul.problems.rain;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Compass;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.text.Texts;
import java.util.List;

/** The Rain Spell's entry in the catalogue: its input, and how its state is printed and drawn. */
public class RainProblem extends SimulatedProblem<Rain> {
    private static final Texts TEXTS = new Texts("problems/rain/messages");
    private static final Study STUDY = Study.of(2021, Study.Stage.BASICS, Technique.SIMULATION, Technique.WRAPPING);
    static final Facts FACTS = new Facts("rain-spell", 21610, TEXTS, ContestLimits.of(1, 1024), STUDY);

    private final List<Compass> ways;

    public RainProblem() {
        this(FACTS, Compass.LEFT.clockwise(), """
                line N 2..50, M 1..100
                grid water N N from 1: 0..100
                rows commands M: d 1..8 reads 1..8, s 1..50
                """);
    }

    RainProblem(Facts facts, List<Compass> ways, String description) {
        super(facts, description);
        this.ways = ways;
    }

    /**
     * On a small grid nearly every move goes more than once round it. Half of the inputs get shorter moves, to tell a
     * mistake in wrapping from other mistakes.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        return chance.percent(50) ? drawn : withinOneLap(drawn);
    }

    static Input withinOneLap(Input input) {
        Table commands = input.table("commands");
        int side = input.number("N");
        return input.with(
                "commands",
                commands.map(
                        (row, field) -> field == 0 ? commands.get(row, 0) : (commands.get(row, 1) - 1) % side + 1));
    }

    @Override
    protected Rain start(Input input) {
        return new Rain(input, ways);
    }

    @Override
    protected Rain startWithEvents(Input input) {
        return new RainEvents(input, ways);
    }

    @Override
    public long steps(Input input) {
        return 6 * input.value("M") * input.value("N") * input.value("N");
    }

    @Override
    protected State state(Rain sky) {
        Board clouds = new Board(sky.water.rows(), sky.water.columns());
        sky.clouds.forEach(cell -> clouds.set(cell, 1));
        return State.of(sky.water.named("water", 1), clouds.named("clouds", 1).ofLabels())
                .note("wet", sky.wet);
    }

    @Override
    protected GridView view(State state) {
        Board water = Board.of(state.grid("water"));
        List<Cell> clouds = Board.of(state.grid("clouds")).cellsWhere(cloud -> cloud == 1);
        GridView view = emptyView(state).shade(state.cells("wet"), Ink.BLUE, Mark.Texture.MEDIUM, say("wet"));
        water.cells().forEach(cell -> view.label(cell, water.get(cell)));
        clouds.forEach(cell -> view.piece(cell, Ink.PURPLE, water.get(cell), say("cloud")));
        // A box would hide a new cloud's ring.
        return clouds.isEmpty() ? view : view.withoutBoxes();
    }

    @Override
    protected void addMistakes(MistakeList<Rain> mistakes) {
        new RainMistakes(ways).addTo(mistakes, this);
    }
}
