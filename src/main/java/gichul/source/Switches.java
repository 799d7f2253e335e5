package gichul.source;

import gichul.runner.language.ProgrammingLanguage;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The places of a C, C++ or Java program at which a trial build can choose between the learner's text and edits of it while
 * it runs. Each is a simple statement, or an expression that a statement or a declaration holds.
 */
public final class Switches {
    public enum Sort {
        STATEMENT,
        VALUE,
        /** An expression in the head of a for loop, which Java wants to be a statement. */
        EFFECT
    }

    private final ProgrammingLanguage language;
    private final Variables variables;
    private final Map<Node, Sort> places = new LinkedHashMap<>();

    Switches(Node root, ProgrammingLanguage language, Variables variables) {
        this.language = language;
        this.variables = variables;
        if (!language.isPython()) {
            find(root);
        }
    }

    private void find(Node node) {
        Optional<Sort> sort = sortOf(node).filter(any -> node.all().noneMatch(Switches::cannotBeRepeated));
        if (sort.isPresent()) {
            places.put(node, sort.get());
        } else {
            node.children.forEach(this::find);
        }
    }

    private static boolean cannotBeRepeated(Node node) {
        return node.is(Kind.BLOCK, Kind.CLASS)
                || node.type.startsWith("preproc")
                || (node.is(Kind.IGNORED) && !node.type.endsWith("comment"));
    }

    private Optional<Sort> sortOf(Node node) {
        Node around = node.parent();
        if (node.is(Kind.ACTION, Kind.JUMP)
                || (node.is(Kind.RETURN) && node.parts().isEmpty())) {
            boolean runs = node.within(Kind.BLOCK).isPresent();
            return runs && !givesItsFirstValue(node) ? Optional.of(Sort.STATEMENT) : Optional.empty();
        }
        if (node.isToken
                || node.is(Kind.TABLE, Kind.ARGUMENTS, Kind.DECLARATION, Kind.IGNORED, Kind.TEXT, Kind.LAMBDA)) {
            return Optional.empty();
        }
        if (around.is(Kind.LOOP) && node.role.matches("init|initializer|update")) {
            return Optional.of(Sort.EFFECT);
        }
        // Java knows that while (true) never ends. With a switch in that condition, it would ask for a return after the
        // loop.
        boolean isCondition = !node.is(Kind.BOOLEAN)
                && (around.is(Kind.PARENTHESES)
                        ? around.role.equals("condition")
                        : node.role.equals("condition") && !node.is(Kind.PARENTHESES));
        boolean isAssigned = node.role.equals("right") && around.is(Kind.ASSIGNMENT);
        boolean isIterated = around.is(Kind.LOOP) && node.role.matches("right|value");
        return isCondition || isAssigned || isIterated || isGiven(node) ? Optional.of(Sort.VALUE) : Optional.empty();
    }

    /**
     * Java requires that a variable is surely assigned, and a final one exactly once. So in a statement that gives the
     * first value, only the value may be switched, and not the whole statement.
     */
    private boolean givesItsFirstValue(Node statement) {
        return language == ProgrammingLanguage.JAVA
                && statement.parts().stream()
                        .filter(assignment -> assignment.is(Kind.ASSIGNMENT) && assignment.hasOperator("="))
                        .map(assignment -> assignment.parts().get(0))
                        .flatMap(target -> variables.all().stream()
                                .filter(variable -> target.text().matches("(this\\.)?" + Pattern.quote(variable.text()))
                                        && variable.scope().contains(target)))
                        .anyMatch(variable -> variable.initialValue().isEmpty()
                                && variable.declaration().is(Kind.DECLARATION)
                                && (variable.isConstant() || !variable.scope().is(Kind.CLASS)));
    }

    /**
     * Returns whether the node is a returned value, a variable's initial value or an entry of one, and need not be a
     * constant.
     */
    private boolean isGiven(Node node) {
        Node value = node.outwards()
                .filter(part -> !part.parent().is(Kind.TABLE, Kind.ARGUMENTS))
                .findFirst()
                .orElse(node);
        Node holder = value.parent();
        if (holder.is(Kind.RETURN)) {
            return true;
        }
        if (!value.role.equals("value") || !holder.type.matches("(init|variable)_declarator")) {
            return false;
        }
        boolean isStatic =
                holder.within(Kind.BLOCK).isEmpty() || holder.parent().text().startsWith("static");
        return !(isStatic && language == ProgrammingLanguage.C)
                && !holder.parent().text().contains("constexpr")
                && !(value.is(Kind.TABLE) && value.parts().size() == 1 && node.is(Kind.NUMBER, Kind.BOOLEAN))
                && variables
                        .meaningOf(holder.parts().get(0))
                        .filter(this::isNeededToCompile)
                        .isEmpty();
    }

    private boolean isNeededToCompile(Variable variable) {
        return variable.isConstant()
                && variables.usesOf(variable).stream()
                        .anyMatch(use -> use.outwards()
                                .anyMatch(place -> place.role.equals("size")
                                        || place.type.matches("template_argument_list|switch_label")
                                        || (place.role.equals("value")
                                                && place.parent().type.equals("case_statement"))
                                        || (place != variable.declaration()
                                                && place.is(Kind.DECLARATION)
                                                && place.text().startsWith("const"))));
    }

    public Optional<Sort> at(Node node) {
        return Optional.ofNullable(places.get(node));
    }

    /** Returns the node at which a trial build makes this change: the switch around it, or the statement that it concerns. */
    public Optional<Node> placeOf(Change change) {
        Node node = change.node();
        if (change.action() == Change.Action.REPLACE) {
            return node.outwards().filter(places::containsKey).findFirst();
        }
        boolean isNeeded = change.action() == Change.Action.DELETE
                && (node.is(Kind.DECLARATION)
                        || node.all().anyMatch(part -> part.is(Kind.ACTION) && givesItsFirstValue(part)));
        return Optional.of(node)
                .filter(statement -> !isNeeded && statement.parent().is(Kind.BLOCK));
    }

    /** Gives up places at which a switch did not compile. */
    public void remove(Collection<Node> failed) {
        failed.forEach(places::remove);
    }
}
