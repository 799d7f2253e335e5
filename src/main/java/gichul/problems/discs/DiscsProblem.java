package gichul.problems.discs;

import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Axes;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.text.Texts;
import java.util.List;

/** Spinning Discs' entry in the catalogue: its input, and how its state is printed and drawn. */
public class DiscsProblem extends SimulatedProblem<Discs> {
    private static final Texts TEXTS = new Texts("problems/discs/messages");
    private static final Study STUDY =
            Study.of(2019, Study.Stage.BASICS, Technique.SIMULATION, Technique.WRAPPING, Technique.ALL_AT_ONCE);
    static final Facts FACTS = new Facts("spinning-discs", 17822, TEXTS, ContestLimits.of(1, 512), STUDY);

    private final Discs.Mean mean;

    public DiscsProblem() {
        this(FACTS, Discs.Mean.EXACT);
    }

    DiscsProblem(Facts facts, Discs.Mean mean) {
        super(facts, """
                line N 2..50, M 2..50, T 1..50
                grid discs N M from 1: 1..1000
                rows commands T: x 2..N, d 0..1 reads 0..1, k 1..M-1
                """);
        this.mean = mean;
    }

    /**
     * Random numbers nearly always match somewhere. The highest answer needs a chessboard of 999 and 1000, which a turn
     * by two places does not change.
     */
    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn("highest-sum", 1, chance -> {
            Input drawn = draw(chance)
                    .with("N", 50)
                    .with("M", 50)
                    .with("T", 1)
                    .with("commands.k", 2)
                    .get();
            return drawn.with("discs", drawn.table("discs").map((disc, place) -> 1000 - (disc + place) % 2));
        }));
    }

    @Override
    protected Discs start(Input input) {
        return new Discs(input, mean);
    }

    @Override
    protected Discs startWithEvents(Input input) {
        return new DiscsEvents(input, mean);
    }

    @Override
    public long steps(Input input) {
        return 6 * input.value("T") * input.value("N") * input.value("M");
    }

    @Override
    protected State state(Discs discs) {
        return State.of(discs.numbers.named("discs", 1).on(Axes.named(say("disc"), say("position"), 1)))
                .note("turned", discs.turned.stream().map(discs::cellsOf).toList())
                .noteEach("erased", discs.erased);
    }

    @Override
    protected GridView view(State state) {
        Board numbers = Board.of(state.grid("discs"));
        GridView view = emptyView(state).shade(state.cells("turned"), Ink.BLUE, Mark.Texture.LIGHT, say("turned"));
        numbers.cellsWhere(number -> number != Discs.BLANK).forEach(cell -> view.label(cell, numbers.get(cell)));
        state.rows("erased").forEach(erased -> view.piece(erased.cell(), Ink.PURPLE, erased.number(0), say("erased")));
        return view.withoutBoxes();
    }

    @Override
    protected void addMistakes(MistakeList<Discs> mistakes) {
        new DiscsMistakes(mean).addTo(mistakes, this);
    }
}
