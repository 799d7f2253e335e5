package gichul.problems.laboratory;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.lists.Lists;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.Comparator;
import java.util.List;

/** Laboratory's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class LaboratoryProblem extends SimulatedProblem<Laboratory> {
    private static final Texts TEXTS = new Texts("problems/laboratory/messages");
    private static final Study STUDY = Study.of(2017, Study.Stage.BASICS, Technique.BRUTE_FORCE, Technique.FLOOD_FILL);
    private static final int MAX_SIDE = 8;

    public LaboratoryProblem() {
        super(new Facts("laboratory", 14502, TEXTS, ContestLimits.of(2, 512), STUDY), """
                line  N 3..8, M 3..8
                grid  lab N M from 1: one of empty wall virus from 0
                count viruses 2..10: lab 2
                count empty 3..N*M: lab 0
                """);
    }

    /** The work grows with the cube of the empty cells, so a drawn input keeps only a few, near one virus. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Board lab = Board.of(drawn.table("lab"));
        List<Cell> viruses = lab.cellsWhere(cell -> cell == Laboratory.VIRUS);
        Cell middle = chance.pick(viruses.isEmpty() ? lab.cells() : viruses);
        lab.cellsWhere(cell -> cell == Laboratory.EMPTY).stream()
                .sorted(Comparator.comparingInt(cell -> Cells.manhattan(cell, middle)))
                .skip(chance.between(7, 14))
                .forEach(cell -> lab.set(cell, Laboratory.WALL));
        return drawn.with("lab", lab.toTable());
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn(
                        "open-rooms",
                        6,
                        chance -> room(chance, chance.between(4, 5), 5, chance.between(1, 4), chance.between(2, 4))),
                Family.drawn(
                        "long-rooms",
                        2,
                        chance ->
                                chance.percent(50) ? room(chance, 3, MAX_SIDE, 2, 2) : room(chance, MAX_SIDE, 3, 2, 2)),
                Family.drawn("most-choices", 1, chance -> room(chance, MAX_SIDE, MAX_SIDE, 0, 2))
                        .thatIsSlow(),
                Family.drawn("largest-with-walls", 1, chance -> room(chance, MAX_SIDE, MAX_SIDE, 16, 3))
                        .thatIsSlow(),
                Family.drawn("most-safe", 1, this::virusesInACorner).thatIsSlow());
    }

    private Input room(Chance chance, int rows, int columns, int walls, int viruses) {
        List<Integer> order = chance.shuffled(Lists.indices(rows * columns));
        Table lab = Table.of(rows, columns, (row, column) -> {
            int place = order.get(row * columns + column);
            return place < viruses ? Laboratory.VIRUS : place < viruses + walls ? Laboratory.WALL : Laboratory.EMPTY;
        });
        return draw(chance).get().with("N", rows).with("M", columns).with("lab", lab);
    }

    /** Three walls shut in two viruses in a corner, which leaves the largest answer that there is, 59. */
    private Input virusesInACorner(Chance chance) {
        Input input = room(chance, MAX_SIDE, MAX_SIDE, 0, 0);
        Table lab = input.table("lab");
        return input.with("lab", lab.with(7, 6, Laboratory.VIRUS).with(7, 7, Laboratory.VIRUS));
    }

    @Override
    protected Laboratory start(Input input) {
        return new Laboratory(input);
    }

    @Override
    protected Laboratory startWithEvents(Input input) {
        return new LaboratoryEvents(input);
    }

    @Override
    public long steps(Input input) {
        long empty = start(input).sites().size();
        return empty * (empty - 1) * (empty - 2) * input.value("N") * input.value("M");
    }

    @Override
    protected State state(Laboratory run) {
        return State.of(run.shown().named("laboratory", 1).ofLabels())
                .note("sources", run.lab.cellsWhere(code -> code == Laboratory.VIRUS))
                .note("new-walls", run.best.walls())
                .note("safe", run.best.safe());
    }

    @Override
    protected GridView view(State state) {
        Board shown = Board.of(state.grid("laboratory"));
        List<Cell> sources = state.cells("sources");
        GridView view = emptyView(state)
                .withoutBoxes()
                .shade(
                        shown.cellsWhere(cell -> cell == Laboratory.WALL),
                        Ink.FAINT,
                        Texture.DARK,
                        TEXTS.message("wall"))
                .shade(state.cells("safe"), Ink.GREEN, Texture.LIGHT, TEXTS.message("safe"));
        for (Cell cell : shown.cellsWhere(code -> code == Laboratory.VIRUS)) {
            view.shade(cell, Ink.PURPLE, Texture.MEDIUM, TEXTS.message("infected"))
                    .label(cell, sources.contains(cell) ? "V" : "v");
        }
        state.cells("new-walls").forEach(cell -> view.piece(cell, Ink.BLUE, "W", TEXTS.message("new-wall")));
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<Laboratory> mistakes) {
        LaboratoryMistakes.addTo(mistakes);
    }
}
