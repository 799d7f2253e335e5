package gichul.judge.boards;

import gichul.contract.NamedGrid;
import gichul.judge.boards.RightBoards.History;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The signs that a learner prints in place of a grid's codes, such as # for a wall or 0 for a -1. Each is learnt from
 * the boards that agree, and must then always stand for the same code.
 */
final class LearnersSigns {
    static final String BLANK = "0";
    /** A sign on so few cells marks a piece, such as the robot, which hides what it stands on. */
    private static final int MAX_PIECES = 2;

    private final History history;
    private final Map<String, String> byCode;
    /** Thousands of schedules compare the same two boards, so each result is kept. */
    private final IdentityHashMap<List<String>, IdentityHashMap<List<String>, Comparison>> compared =
            new IdentityHashMap<>();

    /** The places of the cells that differ, and the signs that are known after these two boards. */
    record Comparison(List<Integer> differences, LearnersSigns marks) {}

    LearnersSigns(History history) {
        this(history, Map.of());
    }

    private LearnersSigns(History history, Map<String, String> byCode) {
        this.history = history;
        this.byCode = byCode;
    }

    Comparison compare(List<String> right, List<String> printed) {
        return compared.computeIfAbsent(right, unseen -> new IdentityHashMap<>())
                .computeIfAbsent(printed, unseen -> compareAnew(right, printed));
    }

    /** Returns whether the sign stands on a blank cell, and may be one more that the learner has made up. */
    boolean mayBeANewMark(String code, String sign) {
        return code.equals(BLANK)
                && !byCode.containsValue(sign)
                && !history.codes.contains(sign)
                && (holdsLabels() || !isAmount(sign));
    }

    private Comparison compareAnew(List<String> right, List<String> printed) {
        Set<String> pieces = pieces(right, printed);
        Map<String, Set<String>> signs = new HashMap<>();
        for (int cell = 0; cell < right.size(); cell++) {
            if (!pieces.contains(printed.get(cell))) {
                signs.computeIfAbsent(right.get(cell), code -> new HashSet<>()).add(printed.get(cell));
            }
        }
        Map<String, String> known = new HashMap<>(byCode);
        if (!pieces.isEmpty()) {
            // A rare sign may be a thing that has a code of its own, printed in the wrong place. That code's cell then
            // looks blank, and this must not be learnt as the code's sign.
            signs.keySet().removeIf(code -> !isAmount(code) && Objects.equals(signs.get(code), signs.get(BLANK)));
        }
        signs.forEach((code, shown) -> {
            String sign = shown.iterator().next();
            if (shown.size() == 1 && !known.containsKey(code) && mayStandFor(code, sign, signs, known)) {
                known.put(code, sign);
            }
        });
        List<Integer> differences = IntStream.range(0, right.size())
                .filter(cell -> !printed.get(cell).equals(known.getOrDefault(right.get(cell), right.get(cell)))
                        && !pieces.contains(printed.get(cell)))
                .boxed()
                .toList();
        return new Comparison(differences, known.size() == byCode.size() ? this : new LearnersSigns(history, known));
    }

    /**
     * Returns the signs that mark a piece, whose cells are not compared. A rare sign is not one of them if the grid has
     * a code for the piece, as it has for Rudolph, because the piece's place must then be compared.
     */
    private Set<String> pieces(List<String> right, List<String> printed) {
        Map<String, Integer> counts = new HashMap<>();
        printed.forEach(sign -> counts.merge(sign, 1, Integer::sum));
        Set<String> pieces = new HashSet<>(counts.keySet());
        pieces.removeIf(sign -> counts.getOrDefault(sign, 0) > MAX_PIECES
                || isNumber(sign)
                || sign.equalsIgnoreCase("true")
                || sign.equalsIgnoreCase("false")
                || history.codes.contains(sign)
                || byCode.containsValue(sign)
                || !isAmount(right.get(printed.indexOf(sign))));
        return pieces;
    }

    /** A wrong value must not be learnt as a sign, or the difference would be found too late. */
    private boolean mayStandFor(String code, String sign, Map<String, Set<String>> signs, Map<String, String> known) {
        if (code.equals(sign)) {
            return true;
        }
        boolean isFirstBoard = byCode.isEmpty();
        if (!code.equals(BLANK) && signs.getOrDefault(BLANK, Set.of(BLANK)).contains(sign)) {
            // A program may leave a thing out of its array, but then it does so from the start.
            return isFirstBoard && !isAmount(code);
        }
        if (holdsLabels()) {
            boolean haveChangedPlaces = signs.getOrDefault(sign, Set.of()).contains(code);
            return !haveChangedPlaces;
        }
        if (history.codes.contains(sign) || known.containsValue(sign)) {
            return false;
        }
        if (isAmount(code)) {
            return code.equals(BLANK) && !isAmount(sign);
        }
        return isNumber(code) || isNumber(sign) || Arrays.equals(letters(code), letters(sign));
    }

    private boolean holdsLabels() {
        return history.grid.content() == NamedGrid.Content.LABELS;
    }

    private static int[] letters(String word) {
        return word.chars().sorted().toArray();
    }

    private static boolean isNumber(String cell) {
        return cell.matches("-?\\d.*");
    }

    private static boolean isAmount(String cell) {
        return cell.matches("\\d+");
    }
}
