package gichul.problems.population;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Row;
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
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.List;

/** Population Movement's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class PopulationProblem extends SimulatedProblem<Population> {
    private static final Texts TEXTS = new Texts("problems/population/messages");
    private static final Study STUDY = Study.of(2018, Study.Stage.BASICS, Technique.FLOOD_FILL, Technique.SIMULATION);
    private static final int MAX_DAYS = 2000;
    /** A random board settles within about this many days. Only a board that is built to last takes much longer. */
    private static final int USUAL_DAYS = 30;

    public PopulationProblem() {
        super(new Facts("population-movement", 16234, TEXTS, ContestLimits.of(2, 512), STUDY), """
                line N 1..50, L 1..100, R L..100
                grid people N N from 1: 0..100
                """);
    }

    /** Only playing tells how many days there are, so that check is skipped if another limit is already broken. */
    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.list().isEmpty()) {
            Population land = start(input);
            int days = 0;
            while (days <= MAX_DAYS && land.passDay()) {
                days++;
            }
            limits.at("people", 0).require(days <= MAX_DAYS, TEXTS.message("too-long"));
        }
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("travelling-union", 8, chance -> wave(chance, chance.between(3, 18))),
                Family.drawn("most-days", 1, chance -> wave(chance, 45)).thatIsSlow());
    }

    /**
     * A winding road holds 0 and 3 units by turns, and borders open at exactly 2. The first cell holds 2, so each day's
     * average opens the next border and no other. The rows between the road's bends hold too many to take part.
     */
    private Input wave(Chance chance, int side) {
        int unit = chance.between(1, 15);
        Table people = Table.of(side, side, (row, column) -> {
            if (row % 2 == 1 && column != (row % 4 == 1 ? side - 1 : 0)) {
                return 100;
            }
            return unit * (row + column == 0 ? 2L : (row + column) % 2 == 0 ? 3L : 0L);
        });
        return draw(chance)
                .get()
                .with("N", side)
                .with("L", 2L * unit)
                .with("R", 2L * unit)
                .with("people", people);
    }

    @Override
    protected Population start(Input input) {
        return new Population(input);
    }

    @Override
    protected Population startWithEvents(Input input) {
        return new PopulationEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 6L * USUAL_DAYS * input.value("N") * input.value("N");
    }

    @Override
    protected State state(Population land) {
        return State.of(land.people.named("people", 1)).noteEach("unions", land.unions, union -> union);
    }

    @Override
    protected GridView view(State state) {
        Board people = Board.of(state.grid("people"));
        List<Row> unions = state.rows("unions");
        GridView view = emptyView(state).withoutBoxes();
        people.cells().forEach(cell -> view.label(cell, people.get(cell)));
        for (int index = 0; index < unions.size(); index++) {
            view.outline(unions.get(index).cells(), Ink.PLAIN, Stroke.PLAIN, TEXTS.message("union"));
            for (Cell cell : unions.get(index).cells()) {
                view.shade(cell, Ink.series(index), Texture.LIGHT);
            }
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<Population> mistakes) {
        PopulationMistakes.addTo(mistakes);
    }
}
