package gichul.judge.slow;

import gichul.runner.language.Code;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.ParsedProgram;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A loop that takes an item from a queue and adds others to it. Unless it marks its cells in time, one may join many times. */
record QueueSearch(ParsedProgram program, Node loop, String queue) {
    private static final String TAKES = "pop|popleft|pop_front|poll|pollFirst|remove|removeFirst";
    private static final String ADDS = "push|push_back|emplace|emplace_back|append|add|addLast|offer|offerLast|insert";
    private static final Pattern CELL = Pattern.compile("\\[\\s*(\\w+)\\s*]\\s*\\[\\s*(\\w+)\\s*]");

    /** Leaves out a search that asks whether a cell is in the queue already, since that puts none there twice. */
    static Stream<QueueSearch> allIn(ParsedProgram program) {
        return program.root()
                .all()
                .filter(node -> node.is(Kind.LOOP))
                .flatMap(loop -> plainStatementsOf(loop)
                        .flatMap(Node::all)
                        .flatMap(node -> receiverOf(node, TAKES).stream())
                        .map(queue -> new QueueSearch(program, loop, queue)))
                .filter(search -> search.additions().findAny().isPresent()
                        && !search.hasPriorities()
                        && !isTested(search.queue, search.loop));
    }

    /** Returns the statement that marks a cell after it has left the queue, if no mark comes sooner. */
    Optional<Node> lateMark() {
        List<Node> statements = statementsOf(loop);
        // Whatever else is both written and tested in the loop may be a mark that comes in time.
        List<Node> marks = loop.all()
                .filter(node ->
                        written(node).filter(name -> isTested(name, loop)).isPresent())
                .toList();
        boolean allAreLate = marks.stream()
                .allMatch(mark -> statements.contains(mark.parent()) ? isOfACell(mark) : isNotOfTheAddedCell(mark));
        // A search may let a cell join twice, and pass over it as it leaves for the second time.
        boolean skipsRepeats = marks.stream()
                .anyMatch(mark -> statements.stream()
                        .takeWhile(earlier -> !earlier.contains(mark) || earlier.is(Kind.IF))
                        .anyMatch(earlier -> isTested(written(mark).orElseThrow(), earlier)));
        return allAreLate && !skipsRepeats ? marks.stream().findFirst() : Optional.empty();
    }

    /**
     * Recognises the slip of adding {@code (nr, nc)} to the queue while marking {@code seen[r][c]}, the cell that was
     * just taken out.
     */
    private boolean isNotOfTheAddedCell(Node mark) {
        Node target = mark.part("left").orElse(mark);
        List<String> ofTheTaken =
                plainStatementsOf(loop).flatMap(Node::all).map(Node::text).toList();
        boolean isOfTheTaken = target.all().noneMatch(node -> node.is(Kind.BINARY, Kind.CALL))
                && target.all()
                        .filter(node -> node.is(Kind.NAME))
                        .skip(1)
                        .allMatch(index -> ofTheTaken.contains(index.text()));
        return isOfACell(mark)
                && isOfTheTaken
                && additions()
                        .allMatch(added -> holdsACellOf(loop.text(), added) && !holdsACellOf(target.text(), added));
    }

    /** Returns whether this line adds a cell of a board, and the search never looks at anything that it has written. */
    boolean addsAnUnmarkedCellOn(int line) {
        List<Node> nodes = withWhatItCalls().toList();
        boolean mayMark = nodes.stream()
                .anyMatch(node ->
                        (node.is(Kind.ASSIGNMENT) && node.parts().get(0).is(Kind.MEMBER))
                                || written(node)
                                        .filter(name -> !name.equals(queue))
                                        .filter(name -> !node.is(Kind.ASSIGNMENT) || isRead(name, nodes))
                                        .isPresent());
        return !mayMark && additions().anyMatch(added -> added.line == line && holdsACellOf(loop.text(), added));
    }

    private Stream<Node> additions() {
        return loop.all().filter(node -> receiverOf(node, ADDS).equals(Optional.of(queue)));
    }

    private Stream<Node> withWhatItCalls() {
        List<String> called = loop.all()
                .filter(node -> node.is(Kind.CALL))
                .map(Node::calledName)
                .toList();
        return program.root()
                .all()
                .filter(node -> node.equals(loop) || (node.is(Kind.FUNCTION) && called.contains(node.definedName())))
                .flatMap(Node::all);
    }

    /** Where the cheapest cell leaves first, marking it any sooner would give wrong answers. */
    private boolean hasPriorities() {
        String name = "\\b" + Pattern.quote(queue) + "\\b";
        return new Code(program.source())
                .has("(?i)priority_?queue[^;]*" + name + "|" + name + "\\s*=\\s*new\\s+Priority");
    }

    /** Returns whether two of the names in {@code added} are used as a board's indices somewhere in {@code code}. */
    private static boolean holdsACellOf(String code, Node added) {
        List<String> names =
                added.all().filter(node -> node.is(Kind.NAME)).map(Node::text).toList();
        return CELL.matcher(code).results().anyMatch(cell -> names.containsAll(List.of(cell.group(1), cell.group(2))));
    }

    /**
     * Only a mark with two coordinates counts. A mark with one may be on a node of a tree, which no search reaches
     * twice.
     */
    private static boolean isOfACell(Node mark) {
        return mark.text().matches(mark.is(Kind.ASSIGNMENT) ? "(?s)[^=]*]\\s*\\[.*" : "(?s).*,.*");
    }

    private static List<Node> statementsOf(Node loop) {
        return loop.part("body").map(Node::statements).orElse(List.of());
    }

    private static Stream<Node> plainStatementsOf(Node loop) {
        return statementsOf(loop).stream().filter(statement -> !statement.is(Kind.LOOP, Kind.IF));
    }

    private static Optional<String> receiverOf(Node node, String methods) {
        return node.is(Kind.CALL) && node.calledName().matches(methods)
                ? Containers.receiverOf(node).map(Node::text)
                : Optional.empty();
    }

    /** Returns the array that this assigns a cell of, or the set that it adds to. */
    private static Optional<String> written(Node node) {
        return node.is(Kind.ASSIGNMENT)
                ? node.part("left")
                        .filter(target -> target.is(Kind.SUBSCRIPT))
                        .map(cell -> cell.text().replaceFirst("(?s)\\s*\\[.*", ""))
                : receiverOf(node, ADDS);
    }

    private static boolean isRead(String name, List<Node> nodes) {
        return nodes.stream()
                .filter(node -> isNamed(node, name))
                .anyMatch(node -> node.outwards()
                        .noneMatch(part ->
                                part.role.equals("left") && part.parent().is(Kind.ASSIGNMENT)));
    }

    private static boolean isTested(String name, Node within) {
        return within.all()
                .filter(node -> node.is(Kind.IF))
                .flatMap(choice -> choice.part("condition").stream())
                .flatMap(Node::all)
                .anyMatch(node -> isNamed(node, name));
    }

    private static boolean isNamed(Node node, String name) {
        return node.is(Kind.NAME, Kind.MEMBER) && node.text().equals(name);
    }
}
