package gichul.judge.boards;

import gichul.contract.NamedGrid;
import gichul.contract.Step;
import gichul.contract.Trace;
import gichul.grid.Grid;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The boards of the right run, kept so that they can be compared in many ways. A search's candidates are left out. */
final class RightBoards {
    private static final int MAX_STEPS = 600;
    static final int MAX_CELLS = 2600;

    /** A step without its state. */
    record Stage(long number, long turn, String phase, Message caption) {}

    /** What one grid of the state holds in the course of the run. A board is its cells, row by row. */
    static final class History {
        final NamedGrid grid;
        /** Every value that is ever on it. */
        final Set<String> codes = new HashSet<>();

        private final Map<Long, List<String>> byStep = new LinkedHashMap<>();
        private final Map<List<?>, List<String>> distinct = new HashMap<>();

        private boolean isResized;

        private History(NamedGrid grid) {
            this.grid = grid;
        }

        /** Returns the same object for equal boards, and nothing while the grid has another size than at the start. */
        Optional<List<String>> after(Stage stage) {
            return Optional.ofNullable(byStep.get(stage.number()));
        }

        /**
         * Returns whether the grid holds exactly these boards in this order, each at a later step than the one before.
         */
        boolean holdsInOrder(List<List<String>> boards) {
            int found = 0;
            for (List<String> board : byStep.values()) {
                found += found < boards.size() && board.equals(boards.get(found)) ? 1 : 0;
            }
            return found == boards.size();
        }

        boolean changes() {
            return distinct.size() > 1 || isResized;
        }

        boolean hasTheSizeOf(NamedGrid other) {
            return grid.rows() == other.rows() && grid.columns() == other.columns();
        }

        private void add(long step, NamedGrid now) {
            if (hasTheSizeOf(now)) {
                List<?> values = Grid.of(now.rows(), now.columns(), now::at).values();
                byStep.put(step, distinct.computeIfAbsent(values, this::written));
            } else {
                isResized = true;
            }
        }

        private List<String> written(List<?> values) {
            List<String> board = values.stream().map(String::valueOf).toList();
            codes.addAll(board);
            return board;
        }
    }

    final List<Stage> stages = new ArrayList<>();
    private final Map<String, History> histories = new LinkedHashMap<>();
    private final boolean hasGrids;
    private final boolean reachesTheAnswer;
    private boolean searches;

    RightBoards(Trace trace) {
        List<NamedGrid> grids = trace.require(0, start -> start.state().get().grids());
        hasGrids = !grids.isEmpty();
        grids.stream()
                .filter(grid -> (long) grid.rows() * grid.columns() <= MAX_CELLS)
                .forEach(grid -> histories.put(grid.name(), new History(grid)));
        reachesTheAnswer = trace.replay(0, this::keep) <= MAX_STEPS;
    }

    private boolean keep(Step step) {
        searches |= step.inSearch();
        if (!step.inSearch() && !histories.isEmpty()) {
            stages.add(new Stage(step.number(), step.turn(), step.phase(), step.caption()));
            for (NamedGrid grid : step.state().get().grids()) {
                Optional.ofNullable(histories.get(grid.name())).ifPresent(history -> history.add(step.number(), grid));
            }
        }
        return step.number() < MAX_STEPS;
    }

    /** Returns those of the grids that are small enough to compare, in the state's order. */
    List<History> histories() {
        return List.copyOf(histories.values());
    }

    boolean hasGrids() {
        return hasGrids;
    }

    /** Returns whether all that follows the start belongs to a search. */
    boolean isASearch() {
        return searches && stages.size() <= 1;
    }

    /** Returns whether the last stage is the run's own end, and not where a long run was cut off. */
    boolean reachesTheAnswer() {
        return reachesTheAnswer;
    }
}
