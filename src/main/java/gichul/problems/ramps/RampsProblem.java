package gichul.problems.ramps;

import gichul.contract.Chance;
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
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Ramps' entry in the catalogue: its input, and how its state is printed and drawn. */
public final class RampsProblem extends SimulatedProblem<Ramps> {
    private static final Texts TEXTS = new Texts("problems/ramps/messages");
    private static final Study STUDY = Study.of(2017, Study.Stage.BASICS, Technique.SIMULATION);
    private static final int HIGHEST = 10;

    public RampsProblem() {
        super(new Facts("ramps", 14890, TEXTS, ContestLimits.of(2, 512), STUDY), """
                line N 2..100, L 1..N
                grid heights N N from 1: 1..10
                """);
    }

    /**
     * Random heights block nearly every road, so most maps get roads whose level stretches are only just long enough.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int side = drawn.number("N");
        List<List<Integer>> roads = chance.list(side, () -> road(side, drawn.number("L"), chance));
        List<Table.Values> maps = List.of(
                drawn.table("heights")::get,
                (row, column) -> roads.get(row).get(column),
                (row, column) -> roads.get(column).get(row),
                (row, column) -> withinLimits(roads.get(0).get(row)
                        + roads.get(1).get(column)
                        - roads.get(1).get(0)));
        return drawn.with("heights", Table.of(side, side, chance.pick(maps)));
    }

    private static List<Integer> road(int side, int ramp, Chance chance) {
        List<Integer> road = new ArrayList<>();
        int height = chance.between(1, HIGHEST);
        while (road.size() < side) {
            int stretch = chance.pick(
                    List.of(1, ramp - 1, ramp, ramp, ramp + 1, 2 * ramp - 1, 2 * ramp, chance.between(1, side)));
            road.addAll(Collections.nCopies(stretch, height));
            height = withinLimits(height + chance.pick(List.of(-1, 1)) * (chance.percent(90) ? 1 : 2));
        }
        return road;
    }

    private static int withinLimits(int height) {
        return Math.max(1, Math.min(HIGHEST, height));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn(
                "all-passable",
                3,
                chance -> draw(chance)
                        .with("N", 100)
                        .with("L", chance.pick(List.of(1, 100)))
                        .get()
                        .with("heights", Table.of(100, 100, (row, column) -> HIGHEST))));
    }

    @Override
    protected Ramps start(Input input) {
        return new Ramps(input);
    }

    @Override
    protected Ramps startWithEvents(Input input) {
        return new RampsEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 6 * input.value("N") * input.value("N");
    }

    @Override
    protected State state(Ramps map) {
        return State.of(NamedTable.row(
                        "roads",
                        map.verdicts.stream().map(passable -> passable ? 1 : 0).toList()))
                .note(map.heights.named("heights", 1))
                .note("road", map.road)
                .note("blocking", map.blocking)
                .noteEach("ramps", map.ramps);
    }

    /** An extra column and an extra row hold the verdicts. */
    @Override
    protected GridView view(State state) {
        Board heights = Board.of(state.grid("heights"));
        List<Integer> verdicts = state.numbers("roads");
        int side = heights.rows();
        GridView view = new GridView(new Frame(Frame.Ruling.CELLS, axis("column", side), axis("row", side)))
                .withoutBoxes()
                .shade(state.cells("road"), Ink.BLUE, Mark.Texture.LIGHT, TEXTS.message("road"))
                .shade(state.cells("blocking"), Ink.PURPLE, Mark.Texture.HATCHED, TEXTS.message("blocking"));
        heights.cells().forEach(cell -> view.label(cell, heights.get(cell)));
        for (Row ramp : state.rows("ramps")) {
            view.piece(
                    ramp.cell(), Ink.BLUE, heights.get(ramp.cell()), Set.of(ramp.direction()), TEXTS.message("ramp"));
        }
        for (int road = 0; road < verdicts.size(); road++) {
            Cell end = road < side ? new Cell(road, side) : new Cell(side, road - side);
            if (verdicts.get(road) == 1) {
                view.shade(end, Ink.GREEN, Mark.Texture.DARK, TEXTS.message("passable"));
            }
            view.label(end, verdicts.get(road) == 1 ? "O" : "X");
        }
        return view;
    }

    private static Axis axis(String name, int side) {
        return Axis.range(Scene.TEXTS.message(name), 0, side)
                .labelled(at -> Scene.literal(at < side ? Long.toString(at + 1) : ""));
    }

    @Override
    protected void addMistakes(MistakeList<Ramps> mistakes) {
        RampsMistakes.addTo(mistakes);
    }
}
