package gichul.judge;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The signs that a learner prints in place of the input's codes, such as # for a wall or 0 for a -1. Each is learnt from
 * the boards that agree, and must then always stand for the same code.
 */
record OwnMarks(Map<String, String> byCode) {
    static final OwnMarks NONE = new OwnMarks(Map.of());

    /** A sign on so few cells marks a piece, such as the robot, which hides what it stands on. */
    private static final int MAX_PIECES = 2;

    /**
     * Returns the marks together with any new ones that this pair of boards shows. Only the first board can teach that
     * one number stands for another.
     */
    OwnMarks learning(List<String> right, List<String> printed, boolean isFirst) {
        Map<String, String> known = new HashMap<>(byCode);
        for (int cell = 0; cell < right.size(); cell++) {
            String code = right.get(cell);
            String sign = printed.get(cell);
            boolean everywhere = IntStream.range(0, right.size())
                    .allMatch(
                            at -> !right.get(at).equals(code) || printed.get(at).equals(sign) || isPiece(printed, at));
            boolean isNoAmount = !isAmount(code) || !isAmount(sign);
            boolean mayBeAMark = code.equals(sign)
                    || isNoAmount
                    || (isFirst && Collections.frequency(right, code) > 1 && !right.contains(sign));
            if (everywhere && mayBeAMark && !isPiece(printed, cell)) {
                known.putIfAbsent(code, sign);
            }
        }
        return new OwnMarks(known);
    }

    /** Returns the places of the cells that differ. */
    List<Integer> differences(List<String> right, List<String> printed) {
        return IntStream.range(0, right.size())
                .filter(cell -> !printed.get(cell).equals(byCode.getOrDefault(right.get(cell), right.get(cell)))
                        && !isPiece(printed, cell))
                .boxed()
                .toList();
    }

    private static boolean isAmount(String cell) {
        return cell.matches("\\d+");
    }

    private static boolean isPiece(List<String> board, int cell) {
        return !board.get(cell).matches("-?\\d.*|(?i)true|false")
                && Collections.frequency(board, board.get(cell)) <= MAX_PIECES;
    }
}
