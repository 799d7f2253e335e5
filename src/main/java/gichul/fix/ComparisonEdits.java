package gichul.fix;

import gichul.source.Change;
import gichul.source.Kind;
import gichul.source.Node;
import java.util.List;
import java.util.Map;

/** Edits of comparisons that change two words at once, because one slip of thought put both there. */
final class ComparisonEdits {
    private static final Map<String, String> WITH_THE_OTHER_END = Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
    private static final int LOWEST_CODE = -1;
    private static final int HIGHEST_CODE = 9;

    private ComparisonEdits() {}

    static void addTo(EditList edits) {
        addForBothAxes(edits);
        edits.all(Kind.BINARY)
                .filter(test -> test.hasOperator("==", "!=") && test.parts().size() == 2)
                .filter(test -> test.parts().get(0).is(Kind.SUBSCRIPT)
                        && test.parts().get(1).is(Kind.NUMBER))
                .forEach(test -> addForCell(edits, test));
    }

    /** A learner who gets the row's bound wrong mostly gets the column's wrong too, as in {@code 0 < r && 0 < c}. */
    private static void addForBothAxes(EditList edits) {
        List<Node> signs = edits.all(Kind.BINARY)
                .flatMap(test -> test.children.stream())
                .filter(sign -> sign.isToken && WITH_THE_OTHER_END.containsKey(sign.text()))
                .toList();
        for (Node first : signs) {
            String meant = WITH_THE_OTHER_END.getOrDefault(first.text(), "");
            signs.stream()
                    .filter(second -> second.line == first.line && second.start > first.start)
                    .filter(second -> second.text().equals(first.text()))
                    .forEach(second -> edits.add(0.6, Change.replace(first, meant), Change.replace(second, meant)));
        }
    }

    /** "Is empty" is written for "is no wall", or the other way round. The wall's code may be nowhere in the program. */
    private static void addForCell(EditList edits, Node test) {
        String cell = test.parts().get(0).text();
        if (test.hasOperator("!=")) {
            edits.replace(0.3, test, cell + " == 0");
        } else if (test.parts().get(1).text().equals("0")) {
            for (int code = LOWEST_CODE; code <= HIGHEST_CODE; code++) {
                edits.replace(0.15, test, cell + " != " + code);
            }
        }
    }
}
