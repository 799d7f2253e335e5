package gichul.fix;

import gichul.runner.language.ProgrammingLanguage;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.Variable;
import gichul.source.Variables;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Edits for a board that is shared where it should be copied, or copied where it should be shared. */
final class CopyEdits {
    private static final Pattern SHALLOW_COPY = Pattern.compile(
            "(\\w+)(?:\\[:]|\\.copy\\(\\)|\\.clone\\(\\))|(?:list|(?:copy\\.)?copy|Arrays\\.copyOf)\\((\\w+)(?:,.*)?\\)");

    private CopyEdits() {}

    static void addTo(EditList edits) {
        if (edits.isPython() || edits.isJava()) {
            edits.all(Kind.NAME, Kind.SUBSCRIPT, Kind.CALL).forEach(value -> addCopies(edits, value));
        } else if (edits.language == ProgrammingLanguage.CPP) {
            edits.variables.all().forEach(variable -> addReference(edits, variable));
        }
        if (edits.isPython()) {
            edits.all(Kind.BINARY).forEach(repeated -> addOwnRows(edits, repeated));
        }
    }

    private static void addCopies(EditList edits, Node value) {
        Matcher shallow = SHALLOW_COPY.matcher(value.text());
        boolean isShallow = shallow.matches();
        boolean isHandedOver = value.parent().is(Kind.ARGUMENTS, Kind.TABLE)
                || (value.role.matches("right|value") && !value.parent().is(Kind.BINARY, Kind.SUBSCRIPT));
        if (!isShallow && (!isHandedOver || value.is(Kind.CALL))) {
            return;
        }
        String shared = isShallow ? Objects.requireNonNullElse(shallow.group(1), shallow.group(2)) : value.text();
        String name = shared.replaceFirst("(?s)\\W.*", "");
        long indices = shared.chars().filter(character -> character == '[').count();
        edits.variables.visibleAt(value).stream()
                .filter(variable -> variable.text().equals(name) && !variable.isNumber())
                .flatMap(variable -> edits.isPython() ? inPython(shared) : inJava(shared, variable.sort(), indices))
                .forEach(copy -> edits.replace(isShallow ? 1 : value.is(Kind.NAME) ? 0.6 : 0.2, value, copy));
    }

    private static Stream<String> inPython(String shared) {
        return Stream.of(
                shared + "[:]",
                "[row[:] for row in " + shared + "]",
                "[[cell[:] for cell in row] for row in " + shared + "]");
    }

    private static Stream<String> inJava(String shared, String sort, long indices) {
        String type = sort.substring(0, (int) Math.max(0, sort.length() - 2 * indices));
        if (type.endsWith("[][]")) {
            String row = type.substring(0, type.length() - 2);
            return Stream.of(
                    "java.util.Arrays.stream(" + shared + ").map(" + row + "::clone).toArray(" + type + "::new)");
        }
        if (type.matches("(Array)?List<.*>")) {
            return Stream.of("new java.util.ArrayList<>(" + shared + ")");
        }
        return type.endsWith("[]") ? Stream.of(shared + ".clone()") : Stream.empty();
    }

    /** {@code [[0] * m] * n} holds the same row n times, so this gives each row a list of its own. */
    private static void addOwnRows(EditList edits, Node repeated) {
        Node list = repeated.parts().get(0);
        if (repeated.hasOperator("*")
                && list.is(Kind.TABLE)
                && list.parts().size() == 1
                && list.text().matches("(?s)\\[\\s*[\\[a-z].*")) {
            String count = repeated.parts().get(1).text().replaceFirst("^\\((.*)\\)$", "$1");
            edits.replace(1, repeated, "[" + list.parts().get(0).text() + " for _ in range(" + count + ")]");
        }
    }

    /** Whether it is a reference matters only for a variable that is changed. */
    private static void addReference(EditList edits, Variable variable) {
        Node name = variable.name();
        boolean isBound = variable.declaration().type.matches("parameter_list|for_range_loop")
                || variable.initialValue()
                        .filter(value -> value.is(Kind.SUBSCRIPT, Kind.NAME) && !variable.isNumber())
                        .isPresent();
        boolean isChanged = edits.variables.usesOf(variable).stream()
                .anyMatch(use -> Variables.isWritten(use)
                        || (!variable.isNumber() && use.parent().is(Kind.ARGUMENTS)));
        if (isBound && isChanged && !variable.sort().endsWith("[]")) {
            Node bound = name.parent().type.equals("structured_binding_declarator") ? name.parent() : name;
            boolean isReference = bound.parent().type.equals("reference_declarator");
            edits.replace(1, isReference ? bound.parent() : bound, (isReference ? " " : "&") + bound.text());
        }
    }
}
