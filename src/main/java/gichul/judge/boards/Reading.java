package gichul.judge.boards;

import gichul.judge.boards.RightBoards.History;
import gichul.judge.boards.RightBoards.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One guess at what the printed boards are and when they were printed, followed as far as it holds.
 *
 * @param grids those that are printed each time, in order
 * @param agreeing how many of the boards agree, counted from the first
 */
record Reading(List<List<String>> boards, List<History> grids, Schedule schedule, int agreeing, Optional<Miss> miss) {
    /** The first printed board that is not the right one, with the signs that were learnt from the boards before it. */
    record Miss(
            Stage stage,
            History history,
            List<String> right,
            List<String> printed,
            List<Integer> differences,
            LearnersSigns marks) {}

    /** {@code unlearnt} has the signs of each grid as they are before any board has been compared. */
    static Reading of(List<List<String>> boards, List<History> grids, List<LearnersSigns> unlearnt, Schedule schedule) {
        List<LearnersSigns> marks = new ArrayList<>(unlearnt);
        int most = Math.min(boards.size(), schedule.stages().size() * grids.size());
        for (int index = 0; index < most; index++) {
            int grid = index % grids.size();
            Stage stage = schedule.stages().get(index / grids.size());
            Optional<List<String>> right = grids.get(grid).after(stage);
            if (right.isEmpty()) {
                return new Reading(boards, grids, schedule, index, Optional.empty());
            }
            LearnersSigns.Comparison comparison = marks.get(grid).compare(right.get(), boards.get(index));
            if (!comparison.differences().isEmpty()) {
                Miss miss = new Miss(
                        stage,
                        grids.get(grid),
                        right.get(),
                        boards.get(index),
                        comparison.differences(),
                        marks.get(grid));
                return new Reading(boards, grids, schedule, index, Optional.of(miss));
            }
            marks.set(grid, comparison.marks());
        }
        return new Reading(boards, grids, schedule, most, Optional.empty());
    }

    /** Returns how many more boards were printed than a right program would print in this way. */
    int surplus() {
        return boards.size() - schedule.stages().size() * grids.size();
    }

    boolean explainsAll() {
        return agreeing == boards.size();
    }

    /** Returns whether the program prints once in each turn, going by the number of boards. */
    boolean fitsTheTurns() {
        return schedule.onceATurn() && surplus() == 0;
    }

    /** Returns whether boards are left over, and not merely because the program plays more turns than it should. */
    boolean breaksOff() {
        return miss.isEmpty() && !explainsAll() && !schedule.onceATurn();
    }

    /**
     * Returns whether the right board is unchanged since the last one that agreed. The board that differs may then only
     * show that the program prints at other moments than this schedule says.
     */
    boolean missesNothingNew() {
        return !fitsTheTurns()
                && miss.filter(found -> agreed().flatMap(found.history()::after).equals(Optional.of(found.right())))
                        .isPresent();
    }

    int differences() {
        return miss.map(found -> found.differences().size()).orElse(0);
    }

    /** Returns the last step after which every grid agrees, if there is one. */
    Optional<Stage> agreed() {
        int times = agreeing / grids.size();
        return times == 0 ? Optional.empty() : Optional.of(schedule.stages().get(times - 1));
    }

    /** Returns how many different boards agree. A blank one agrees with any array, so it is no evidence. */
    long evidence() {
        return boards.subList(0, agreeing).stream()
                .filter(board -> board.stream().anyMatch(cell -> !cell.equals(board.get(0))))
                .distinct()
                .count();
    }
}
