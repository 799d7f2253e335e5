package gichul.problems.treekill;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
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
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Tree Kill's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class TreeKillProblem extends SimulatedProblem<TreeKill> {
    private static final Texts TEXTS = new Texts("problems/treekill/messages");
    private static final Study STUDY =
            Study.of(2022, Study.Stage.TODAYS_EXAM, Technique.SIMULATION, Technique.ALL_AT_ONCE, Technique.TIE_BREAKS);

    public TreeKillProblem() {
        super(new Facts("tree-kill", 202214, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line n 5..20, m 1..1000 turns, k 1..20, c 1..10
                grid trees n n from 1: -1..100
                """);
    }

    /** Chance alone makes only one cell in a hundred a wall. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int walls = chance.pick(List.of(0, 0, 10, 25));
        Table trees = drawn.table("trees");
        return drawn.with(
                "trees", trees.map((row, column) -> chance.percent(walls) ? TreeKill.WALL : trees.get(row, column)));
    }

    @Override
    protected TreeKill start(Input input) {
        return new TreeKill(input);
    }

    @Override
    protected TreeKill startWithEvents(Input input) {
        return new TreeKillEvents(input);
    }

    @Override
    public long steps(Input input) {
        long side = input.value("n");
        return input.value("m") * side * side * (12 + Math.min(4 * input.value("k"), 2 * side));
    }

    /** The herbicide is a table, not a grid: learners store it in too many different ways for grids to be compared. */
    @Override
    protected State state(TreeKill forest) {
        State state = State.of(
                forest.trees.named("trees", 1),
                NamedTable.of(
                        "herbicide",
                        poisoned(forest),
                        cell -> List.of(Coded.cell(cell, 1), forest.poisonedThrough.get(cell))));
        return state.note("sprayed", forest.sprayed);
    }

    private static List<Cell> poisoned(TreeKill forest) {
        return forest.trees.cells().stream().filter(forest::hasHerbicide).toList();
    }

    @Override
    protected GridView view(State state) {
        Board trees = Board.of(state.grid("trees"));
        List<Cell> sprayed = state.cells("sprayed");
        GridView view = emptyView(state);
        for (Cell wall : trees.cellsWhere(value -> value == TreeKill.WALL)) {
            view.shade(wall, Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("wall"));
        }
        for (Row poisoned : state.rows("herbicide")) {
            view.shade(poisoned.cell(), Ink.PURPLE, Mark.Texture.MEDIUM, TEXTS.message("herbicide"))
                    .label(poisoned.cell(), "~" + poisoned.number(0));
        }
        for (Cell cell : trees.cellsWhere(value -> value > 0)) {
            view.shade(cell, Ink.GREEN, Mark.Texture.LIGHT, TEXTS.message("trees"))
                    .label(cell, trees.get(cell));
        }
        if (!sprayed.isEmpty() && trees.get(sprayed.get(0)) > 0) {
            Cell centre = sprayed.get(0);
            List<Cell> covered = new ArrayList<>(sprayed);
            covered.removeIf(cell -> trees.get(cell) == TreeKill.WALL);
            view.outline(covered, Ink.PURPLE, Mark.Stroke.BOLD, TEXTS.message("covered"))
                    .piece(centre, Ink.PURPLE, trees.get(centre), TEXTS.message("centre"));
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<TreeKill> mistakes) {
        TreeKillMistakes.addTo(mistakes, this::happens);
    }
}
