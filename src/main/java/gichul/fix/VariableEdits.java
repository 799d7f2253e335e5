package gichul.fix;

import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.Variable;
import gichul.source.Variables;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Edits that put one variable, member or index in the place of another. */
final class VariableEdits {
    private static final int NEARBY_LINES = 3;

    private VariableEdits() {}

    static void addTo(EditList edits) {
        edits.all(Kind.NAME).forEach(name -> {
            edits.variables.meaningOf(name).ifPresent(variable -> addForUse(edits, name, variable));
            if (name.role.matches("field|attribute")) {
                addForMember(edits, name);
            }
        });
        edits.all(Kind.NUMBER).forEach(number -> addForNumber(edits, number));
        edits.all(Kind.SUBSCRIPT)
                .filter(cell -> cell.parts().get(0).is(Kind.SUBSCRIPT))
                .forEach(cell -> edits.add(
                        0.5,
                        ConstantEdits.swapped(indexOf(cell.parts().get(0)), indexOf(cell))
                                .toList()));
        // Reading two values in the wrong order is as common a slip as using them in the wrong order.
        edits.root
                .all()
                .filter(node -> node.type.matches("pattern_list|tuple_pattern"))
                .forEach(names -> addNeighboursSwapped(edits, names.parts()));
        edits.all(Kind.ACTION)
                .filter(action -> action.text().matches("(?s)(std::)?cin\\b.*"))
                .forEach(read -> addNeighboursSwapped(
                        edits,
                        read.all()
                                .filter(target -> target.role.equals("right")
                                        && target.parent().hasOperator(">>"))
                                .toList()));
    }

    static Node indexOf(Node cell) {
        Node index = cell.parts().get(cell.parts().size() - 1);
        return index.type.equals("subscript_argument_list") && index.parts().size() == 1
                ? index.parts().get(0)
                : index;
    }

    private static void addNeighboursSwapped(EditList edits, List<Node> targets) {
        for (int index = 1; index < targets.size(); index++) {
            edits.add(
                    0.6,
                    ConstantEdits.swapped(targets.get(index - 1), targets.get(index))
                            .toList());
        }
    }

    private static void addForUse(EditList edits, Node use, Variable variable) {
        boolean isDeclaredHere =
                use == variable.name() && (!edits.isPython() || !use.parent().is(Kind.ASSIGNMENT));
        if (isDeclaredHere
                || use.role.equals("function")
                || variable.sort().matches(".*([sS]tring|Scanner|Reader).*")) {
            return;
        }
        boolean written = Variables.isWritten(use);
        for (Variable other : edits.variables.visibleAt(use)) {
            if (other.sort().equals(variable.sort())
                    && !(written && other.isConstant())
                    && isAtHand(edits, other, use)) {
                edits.replace(likelihood(edits, use, variable, other), use, other.text());
            }
        }
        if (variable.isNumber() && !written && (use.parent().is(Kind.ARGUMENTS) || use.role.matches("value|right"))) {
            edits.replace(use.parent().is(Kind.BINARY) ? 0.06 : 0.2, use, "0");
            edits.replace(use.parent().is(Kind.BINARY) ? 0.06 : 0.15, use, "1");
        }
    }

    /**
     * Every variable at the top of a Python script is global. Inside a function, only those that some function already
     * uses are tried.
     */
    private static boolean isAtHand(EditList edits, Variable variable, Node place) {
        if (!edits.isPython()
                || !variable.scope().contains(edits.root)
                || place.within(Kind.FUNCTION).isEmpty()) {
            boolean isComprehension = variable.declaration().type.equals("for_in_clause");
            return !edits.isPython()
                    || isComprehension
                    || variable.name().start < place.start
                    || place.within(Kind.LOOP).isPresent();
        }
        return variable.declaration().outwards().noneMatch(around -> around.is(Kind.LOOP))
                || edits.variables.usesOf(variable).stream()
                        .anyMatch(use -> use.within(Kind.FUNCTION).isPresent());
    }

    private static double likelihood(EditList edits, Node use, Variable variable, Variable other) {
        if (variable.declaration() == other.declaration()
                || (countsALoopAround(variable, use) && countsALoopAround(other, use))) {
            return 0.6;
        }
        if (resemble(variable.text(), other.text())) {
            return 0.55;
        }
        boolean isNearby = edits.variables.usesOf(other).stream()
                .anyMatch(mention -> Math.abs(mention.line - use.line) <= NEARBY_LINES);
        return (isNearby ? 0.2 : 0.05) * (variable.isNumber() ? 1 : 2);
    }

    private static boolean countsALoopAround(Variable variable, Node place) {
        return variable.declaration().outwards().limit(2).anyMatch(loop -> loop.is(Kind.LOOP) && loop.contains(place));
    }

    /** Returns whether two names are easily mixed up, such as x and nx, dx and dy, or n and m. */
    private static boolean resemble(String one, String other) {
        String both = Stream.of(one, other)
                .map(name -> name.toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining(" "));
        if (one.length() == 1 && other.length() == 1) {
            return both.matches("m n|x y|c r|i j|j k|h w");
        }
        return one.endsWith(other)
                || other.endsWith(one)
                || one.startsWith(other)
                || other.startsWith(one)
                || (one.length() == other.length()
                        && LevenshteinDistance.getDefaultInstance().apply(one, other) == 1);
    }

    private static void addForMember(EditList edits, Node member) {
        Stream<String> others;
        if (edits.isPython()) {
            List<String> fields = edits.all(Kind.MEMBER)
                    .filter(target ->
                            target.role.equals("left") && target.text().startsWith("self."))
                    .map(target -> target.text().substring("self.".length()))
                    .toList();
            others = fields.contains(member.text()) ? fields.stream() : Stream.empty();
        } else {
            List<Variable> fields = edits.variables.all().stream()
                    .filter(field -> field.scope().is(Kind.CLASS))
                    .toList();
            others = fields.stream()
                    .filter(field -> field.text().equals(member.text()))
                    .flatMap(field -> fields.stream()
                            .filter(other -> other.scope() == field.scope()
                                    && other.sort().equals(field.sort())))
                    .map(Variable::text);
        }
        others.forEach(other -> edits.replace(resemble(member.text(), other) ? 0.55 : 0.25, member, other));
    }

    /** A loop may start from 0 where it should start from a variable, or run to a constant in place of a size. */
    private static void addForNumber(EditList edits, Node number) {
        boolean startsALoop = number.outwards().limit(4).anyMatch(head -> head.role.startsWith("init"))
                || number.parent().parent().calledName().equals("range");
        if (!startsALoop
                && !number.parent().is(Kind.ARGUMENTS)
                && !number.parent().hasOperator("<", "<=", ">", ">=", "==", "%", "=")) {
            return;
        }
        edits.variables.visibleAt(number).stream()
                .filter(variable -> variable.isNumber() && isAtHand(edits, variable, number))
                .filter(variable -> !variable.declaration().contains(number))
                .forEach(variable -> edits.replace(startsALoop ? 0.12 : 0.05, number, variable.text()));
    }
}
