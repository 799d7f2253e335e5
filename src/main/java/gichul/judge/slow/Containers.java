package gichul.judge.slow;

import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.ParsedProgram;
import gichul.source.Variable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells which sort of container an expression is, from how its variable is declared or assigned. The same call is quick on
 * one sort and slow on another, so where the source leaves doubt the sort is unknown.
 */
record Containers(ParsedProgram program) {
    /** What decides the cost of a search, or of taking the first item. */
    enum Sort {
        ARRAY,
        LINKED,
        /** It is quick at both ends, and is searched item by item. */
        QUEUE,
        TEXT,
        /** A set, a map, or anything else. */
        OTHER
    }

    private static final Pattern TYPE = Pattern.compile(
            "\\b(vector|ArrayList|Vector|Stack|List|LinkedList|list|deque|\\w*(?:Deque|Queue|queue)|[sS]tring"
                    + "|\\w*(?:set|map|Set|Map|dict|Counter))\\b");

    boolean is(Node expression, Sort... wanted) {
        Node base = expression;
        int depth = 0;
        for (Optional<Node> whole = wholeOf(base); whole.isPresent(); whole = wholeOf(base)) {
            base = whole.get();
            depth++;
        }
        boolean isAnItem = depth > 0;
        List<Sort> sorts = origins(base).map(origin -> sortOf(origin, isAnItem)).toList();
        return !sorts.isEmpty() && Set.of(wanted).containsAll(sorts);
    }

    /** Returns {@code a} for {@code a[i]} or {@code a.get(i)}. */
    private static Optional<Node> wholeOf(Node item) {
        if (item.is(Kind.SUBSCRIPT)) {
            return item.parts().stream().findFirst();
        }
        return item.is(Kind.CALL) && item.calledName().matches("get|at") ? receiverOf(item) : Optional.empty();
    }

    /** Returns {@code a} for the call {@code a.f()}. */
    static Optional<Node> receiverOf(Node call) {
        return call.part("object")
                .or(() -> call.part("function")
                        .filter(callee -> callee.is(Kind.MEMBER))
                        .flatMap(member -> member.parts().stream().findFirst()));
    }

    /** Returns the texts that say what the variable is: its type, or what it is given. */
    private Stream<String> origins(Node base) {
        String name = nameOf(base);
        if (program.source().language().isPython()) {
            return assigned(name).filter(value -> !value.equals("None"));
        }
        return program.variables()
                .meaningOf(base)
                .map(Stream::of)
                .orElseGet(() -> program.variables().all().stream()
                        .filter(variable -> variable.text().equals(name)))
                .flatMap(this::typesOf);
    }

    /**
     * Java's {@code List} may be either kind of list, so the class after {@code new} is preferred to the declared type.
     */
    private Stream<String> typesOf(Variable variable) {
        List<String> made = Stream.concat(variable.initialValue().map(Node::text).stream(), assigned(variable.text()))
                .filter(value -> value.matches("(?s)new\\s+\\w*(List|Deque|Queue|Set)\\b[^\\[]*"))
                .toList();
        boolean isNested = TYPE.matcher(variable.sort().replaceAll("\\bString\\b", ""))
                        .results()
                        .count()
                > 1;
        return made.isEmpty() || isNested ? Stream.of(variable.sort()) : made.stream();
    }

    private Stream<String> assigned(String name) {
        return program.root()
                .all()
                .filter(node -> node.is(Kind.ASSIGNMENT) && node.hasOperator("="))
                .filter(node -> node.part("left")
                        .filter(left -> nameOf(left).equals(name))
                        .isPresent())
                .flatMap(node -> node.part("right").stream())
                .map(Node::text)
                // A slice of itself, or itself with more, is of the same sort.
                .filter(value -> !value.startsWith(name + "[") && !value.startsWith(name + " +"));
    }

    private static String nameOf(Node variable) {
        return variable.is(Kind.MEMBER)
                ? variable.part("field", "attribute").map(Node::text).orElse("")
                : variable.text();
    }

    /** The outermost container that a text names is the variable's, and the innermost is that of its items. */
    private Sort sortOf(String origin, boolean isAnItem) {
        String text = program.source().language().isPython()
                ? origin.replaceAll("(?<![\\w\\])])\\[|\\bsorted\\(|^[\\w.()]*\\.split\\(", " list ")
                        .replace("{", " set ")
                : origin.replaceAll("(?<=[<,])\\s*[sS]tring\\b", "");
        List<String> names =
                TYPE.matcher(text).results().map(MatchResult::group).toList();
        // What a function makes of a list, as in seen_from([start]), may be anything.
        boolean isUnknown = names.isEmpty()
                || (program.source().language().isPython()
                        && !text.strip().replace("collections.", "").startsWith(names.get(0)));
        if (isUnknown || (isAnItem && names.size() == 1 && !text.contains("[]"))) {
            return Sort.OTHER;
        }
        return switch (names.get(isAnItem ? names.size() - 1 : 0)) {
            case "vector", "ArrayList", "Vector", "Stack", "List" -> Sort.ARRAY;
            case "list" -> program.source().language().isPython() ? Sort.ARRAY : Sort.LINKED;
            case "LinkedList" -> Sort.LINKED;
            case "deque", "ArrayDeque", "Deque", "Queue", "PriorityQueue", "queue", "priority_queue" -> Sort.QUEUE;
            case "string", "String" -> Sort.TEXT;
            default -> Sort.OTHER;
        };
    }
}
