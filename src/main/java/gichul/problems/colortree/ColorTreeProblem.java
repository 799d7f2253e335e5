package gichul.problems.colortree;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.ScaledDown;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Command;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.GridView;
import gichul.kit.stream.StreamProblem;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.TreeLayout;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The entry of Color Tree in the catalogue: its input, its promises, and how its state is shown. */
public final class ColorTreeProblem extends StreamProblem<ColorTree, StampedColors> {
    private static final Texts TEXTS = new Texts("problems/colortree/messages");
    private static final Study STUDY = Study.of(2024, Study.Stage.SECOND_PROBLEMS, Technique.TREE);

    public ColorTreeProblem() {
        super(new Facts("color-tree", 202414, TEXTS, ContestLimits.of(2.5, 256).onCodetree(), STUDY), """
                line     Q 2..100000
                commands Q
                  100 at most 20000: id new 1..100000, parent live id or -1, color 1..5, limit 1..100
                  200 at most 50000: id live, color 1..5
                  300 at most 20000 prints: id live
                  400 at most 100 prints
                end
                """);
    }

    @Override
    protected StampedColors solver(Input header) {
        return new StampedColors();
    }

    @Override
    protected Optional<Message> objection(StampedColors solver, Command command) {
        if (command.is("400")) {
            return solver.added.isEmpty() ? Optional.of(TEXTS.message("no-node")) : Optional.empty();
        }
        int id = command.number(command.is("100") ? "parent" : "id");
        return id == Node.NO_PARENT || solver.nodes.containsKey(id)
                ? Optional.empty()
                : Optional.of(TEXTS.message("was-refused", id));
    }

    @Override
    protected Command aim(StampedColors solver, Command drawn, Chance chance) {
        return ColorTreeCases.aim(solver, drawn, chance);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return ColorTreeCases.built(this);
    }

    @Override
    protected List<Input> bolderSteps(Input input) {
        return SmallerForests.of(input).stream().map(this::mendedCut).toList();
    }

    @Override
    public Optional<ScaledDown<Input>> scaledDown(Input input, double share) {
        Input smaller = mendedCut(SmallerForests.scaled(input, share));
        double kept = (double) smaller.commands().size() / input.commands().size();
        return kept < 1 ? Optional.of(new ScaledDown<>(smaller, kept, TEXTS.message("scaled"))) : Optional.empty();
    }

    @Override
    protected ColorTree start(Input input) {
        return new ColorTree(input);
    }

    @Override
    protected ColorTree startWithEvents(Input input) {
        return new ColorTreeEvents(input);
    }

    @Override
    protected State state(ColorTree forest) {
        NamedTable nodes = NamedTable.of(
                "nodes",
                forest.nodes.values(),
                node -> List.of(
                        node.id,
                        node.parent == null ? Node.NO_PARENT : node.parent.id,
                        forest.answerFor(node),
                        node.limit));
        return State.of(nodes.written(NamedTable.Layout.NAMED_LINE), forest.printed())
                .note("named", forest.named)
                .note(
                        "values",
                        forest.nodes.values().stream()
                                .filter(node -> forest.hasJustScored)
                                .map(forest::valueOf)
                                .toList());
    }

    /** Under each node stands its limit, or after a score its value. */
    @Override
    protected GridView view(State state) {
        List<Row> nodes = state.rows("nodes");
        List<Integer> named = state.numbers("named");
        List<Integer> values = state.numbers("values");
        Map<Integer, Integer> parents = new LinkedHashMap<>();
        nodes.forEach(node -> parents.put(node.number(0), node.number(1)));
        TreeLayout<Integer> layout = TreeLayout.around(named, parents);
        // The second spare row has room to mark a node that only the other run of a comparison has.
        GridView view = GridView.of(layout, 2).withoutBoxes();
        for (int index = 0; index < nodes.size(); index++) {
            Row node = nodes.get(index);
            Cell cell = layout.places().get(node.number(0));
            if (cell == null) {
                continue;
            }
            view.piece(
                    cell, Ink.series(node.number(2) - 1), node.number(0) + ":" + node.number(2), TEXTS.message("node"));
            if (values.isEmpty()) {
                view.piece(cell.step(Direction.DOWN), Ink.FAINT, "≤" + node.number(3), TEXTS.message("its-limit"));
            } else {
                view.piece(cell.step(Direction.DOWN), Ink.FAINT, "=" + values.get(index), TEXTS.message("its-value"));
            }
            if (named.contains(node.number(0))) {
                view.outline(List.of(cell), Ink.YELLOW, Stroke.BOLD, TEXTS.message("named"));
            }
        }
        for (Object printed : state.row("prints").values()) {
            view.piece(new Cell(layout.rows() + 1, 0), Ink.PLAIN, "→" + printed, TEXTS.message("prints"));
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<ColorTree> mistakes) {
        ColorTreeMistakes.addTo(mistakes);
    }
}
