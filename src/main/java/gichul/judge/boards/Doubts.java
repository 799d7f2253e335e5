package gichul.judge.boards;

import gichul.judge.boards.Reading.Miss;
import gichul.judge.boards.RightBoards.Stage;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The reasons why a board that differs may be no fault of the program. To point at a board that is right would be worse
 * than to say nothing.
 */
record Doubts(RightBoards right, Reading reading, Miss miss) {
    private static final Set<String> FLAGS = Set.of("0", "1");

    boolean any() {
        return isPrintedAtAnotherMoment() || isAnotherArray() || onlyAddsMarks();
    }

    /**
     * Returns whether the board may be a right one that was printed at another step. A wrong board can match another
     * step by chance, so this doubt is dropped once the schedule has fitted enough boards.
     */
    private boolean isPrintedAtAnotherMoment() {
        List<List<String>> boards = boardsOfThisGrid();
        if (reading.fitsTheTurns()) {
            return reading.evidence() < 2 && countInTheRightRun(boards) == boards.size();
        }
        if (right.histories().stream().anyMatch(history -> history.holdsInOrder(boards))) {
            return true;
        }
        if (reading.surplus() == 0 && reading.evidence() >= 4) {
            return false;
        }
        return countInTheRightRun(boards) > reading.agreeing() / reading.grids().size()
                || reading.missesNothingNew()
                || (reading.surplus() > 0 && reading.evidence() < 2);
    }

    private List<List<String>> boardsOfThisGrid() {
        int grids = reading.grids().size();
        return IntStream.range(0, reading.boards().size())
                .filter(index -> index % grids == reading.agreeing() % grids)
                .mapToObj(reading.boards()::get)
                .toList();
    }

    /** Returns how many boards, from the first on, the right run has in that order at any steps at all. */
    private int countInTheRightRun(List<List<String>> boards) {
        int count = 0;
        for (Stage stage : right.stages) {
            Optional<List<String>> board = miss.history().after(stage);
            while (count < boards.size()
                    && board.isPresent()
                    && miss.marks()
                            .compare(board.get(), boards.get(count))
                            .differences()
                            .isEmpty()) {
                count++;
            }
        }
        return count;
    }

    /**
     * Returns whether the board may be another array, such as a grid of visits. A board that is very unlike the one
     * before it is blamed only if the program clearly prints one board in each turn.
     */
    private boolean isAnotherArray() {
        List<String> before =
                reading.boards().get(reading.agreeing() - reading.grids().size());
        boolean isAGridOfVisits =
                FLAGS.containsAll(miss.printed()) && !FLAGS.containsAll(before) && !FLAGS.containsAll(miss.right());
        if (reading.fitsTheTurns()) {
            return isAGridOfVisits || (reading.evidence() < 2 && hasLittleInCommon(before));
        }
        return isAGridOfVisits || hasLittleInCommon(before) || (reading.evidence() < 3 && isFilledElsewhere(before));
    }

    private boolean hasLittleInCommon(List<String> before) {
        Set<String> shared = new HashSet<>(miss.printed());
        shared.retainAll(new HashSet<>(before));
        return 2 * miss.differences().size() > before.size() + 2 * shared.size();
    }

    /**
     * Returns whether most of the board's filled cells lie where the right board does not explain them. Two sparse
     * arrays agree on most cells, so cells that are rightly blank are not counted.
     */
    private boolean isFilledElsewhere(List<String> before) {
        Set<Integer> wrong = new HashSet<>(miss.differences());
        int explained = 0;
        int unexplained = 0;
        for (int cell = 0; cell < before.size(); cell++) {
            if (wrong.contains(cell) && !miss.printed().get(cell).equals(before.get(cell))) {
                unexplained++;
            } else if (wrong.contains(cell) || !miss.right().get(cell).equals(LearnersSigns.BLANK)) {
                explained++;
            }
        }
        return unexplained > Math.max(explained, 2);
    }

    private boolean onlyAddsMarks() {
        return miss.differences().stream()
                .allMatch(cell -> miss.marks()
                        .mayBeANewMark(miss.right().get(cell), miss.printed().get(cell)));
    }
}
