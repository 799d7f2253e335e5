package gichul.fix;

import gichul.source.Change;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.Variable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits that add a forgotten check before an access: of the board's near edges, an empty list, or a direction. */
final class GuardEdits {
    private static final int FEWEST_DIRECTIONS = 4;
    private static final int MOST_DIRECTIONS = 8;

    private GuardEdits() {}

    static void addTo(EditList edits) {
        edits.all(Kind.BINARY)
                .filter(test -> isJunction(test) && !isJunction(test.parent()))
                .forEach(test -> addNearEdges(edits, test));
        edits.all(Kind.CALL, Kind.SUBSCRIPT).forEach(access -> addForFirstItem(edits, access));
        edits.all(Kind.SUBSCRIPT).forEach(cell -> addForIndex(edits, cell));
    }

    private static boolean isJunction(Node node) {
        return node.is(Kind.BINARY) && node.hasOperator("&&", "||", "and", "or");
    }

    /** A test such as {@code x < n && y < m} checks only the upper bounds, so this adds the lower ones. */
    private static void addNearEdges(EditList edits, Node test) {
        boolean wantsInside = test.hasOperator("&&", "and");
        List<String> unchecked = test.all()
                .filter(side -> side.is(Kind.BINARY) && side.parts().size() == 2)
                .filter(side -> wantsInside ? side.hasOperator("<", "<=") : side.hasOperator(">", ">="))
                .map(side -> side.parts().get(0))
                .filter(name -> name.is(Kind.NAME))
                .filter(name -> test.all()
                                .filter(use -> use.text().equals(name.text())
                                        && use.parent().is(Kind.BINARY))
                                .count()
                        == 1)
                .map(Node::text)
                .toList();
        String junction = " " + test.operator().orElseThrow().text() + " ";
        for (String edge : wantsInside ? List.of(" >= 0", " >= 1") : List.of(" < 0", " < 1")) {
            String checks =
                    unchecked.stream().map(name -> name + edge + junction).collect(Collectors.joining());
            edits.replace(0.6, test, checks + test.text());
        }
    }

    /**
     * Before a statement that takes a list's first or last item, adds a jump or a return for when the list is empty.
     */
    private static void addForFirstItem(EditList edits, Node access) {
        String list = access.text().replaceFirst("(?s)\\W.*", "");
        String item = access.text().substring(list.length());
        boolean isAList = access.all()
                .flatMap(name -> edits.variables.meaningOf(name).stream())
                .anyMatch(variable ->
                        variable.text().equals(list) && variable.sort().matches("container|.*>"));
        if (isAList && item.matches("\\.(front|back|top|peek|poll|pop|popleft)\\(\\)|\\.get\\(0\\)|\\[(0|-1)]")) {
            String isEmpty = edits.isPython() ? "not " + list : list + (edits.isJava() ? ".isEmpty()" : ".empty()");
            addLeaving(edits, access, isEmpty);
        }
    }

    /**
     * An index that starts at -1 may still be -1 when it is used. An index into a table of directions may need a
     * remainder, such as {@code % 4}.
     */
    private static void addForIndex(EditList edits, Node cell) {
        Node index = VariableEdits.indexOf(cell);
        edits.variables
                .meaningOf(index)
                .filter(variable -> firstValueOf(variable)
                        .filter(value -> value.text().equals("-1"))
                        .isPresent())
                .ifPresent(chosen -> addLeaving(edits, cell, chosen.text() + " == -1"));
        edits.variables
                .meaningOf(cell.parts().get(0))
                .flatMap(GuardEdits::firstValueOf)
                .filter(table -> table.is(Kind.TABLE))
                .map(table -> table.parts().size())
                .filter(entries -> entries == FEWEST_DIRECTIONS || entries == MOST_DIRECTIONS)
                .ifPresent(entries -> addGoingRound(edits, index, entries));
    }

    private static Optional<Node> firstValueOf(Variable variable) {
        return variable.initialValue().or(() -> variable.declaration().part("right"));
    }

    private static void addGoingRound(EditList edits, Node index, int directions) {
        Optional<Variable> direction = edits.variables.meaningOf(index);
        direction.filter(variable -> !variable.scope().is(Kind.LOOP)).ifPresent(variable -> {
            String wrapped = edits.statement(variable.text() + " %= " + directions);
            statementsAround(index)
                    .filter(statement -> edits.variables.visibleAt(statement).contains(variable))
                    .forEach(statement -> edits.add(0.3, Change.before(statement, wrapped)));
        });
        Stream<Node> given = direction.stream()
                .flatMap(variable -> Stream.concat(
                        variable.initialValue().stream(),
                        edits.variables.usesOf(variable).stream()
                                .filter(use ->
                                        use.role.equals("left") && use.parent().hasOperator("="))
                                .flatMap(use -> use.parent().part("right").stream())));
        Stream.concat(Stream.of(index), given)
                .filter(turned -> turned.is(Kind.BINARY) && turned.hasOperator("+"))
                .forEach(turned -> edits.replace(0.7, turned, "(" + turned.text() + ") % " + directions));
    }

    private static void addLeaving(EditList edits, Node access, String condition) {
        String test = edits.isPython() ? "if " + condition + ": " : "if (" + condition + ") ";
        statementsAround(access).limit(1).forEach(statement -> {
            Stream<String> returns = statement.within(Kind.FUNCTION).stream()
                    .flatMap(UnsetEdits::constantsReturnedBy)
                    .map(value -> edits.statement("return " + value));
            Stream.concat(StatementEdits.jumpsAt(edits, statement), returns)
                    .forEach(jump -> edits.add(0.4, Change.before(statement, test + jump)));
        });
    }

    private static Stream<Node> statementsAround(Node node) {
        return node.outwards()
                .filter(statement ->
                        statement.isStatement() && statement.parent().is(Kind.BLOCK));
    }
}
