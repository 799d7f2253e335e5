package gichul.source;

/** One change of a source's text. Only a statement in a block is deleted, or has a statement put beside it. */
public record Change(Node node, Action action, String text) {
    public enum Action {
        REPLACE,
        DELETE,
        INSERT_BEFORE,
        INSERT_AFTER
    }

    /** The characters from {@code start} to before {@code end} become {@code text}. */
    record Splice(int start, int end, String text) {}

    public static Change replace(Node node, String text) {
        return new Change(node, Action.REPLACE, text);
    }

    public static Change delete(Node statement) {
        return new Change(statement, Action.DELETE, "");
    }

    /** Write the text as if it started at the margin. Its lines are then indented to match the statement. */
    public static Change before(Node statement, String text) {
        return new Change(statement, Action.INSERT_BEFORE, text);
    }

    public static Change after(Node statement, String text) {
        return new Change(statement, Action.INSERT_AFTER, text);
    }

    /** Returns the change as a person would type it, on a line of its own where its neighbour has one. */
    Splice typed(String source, boolean python) {
        String indent = node.lineSoFar();
        int lineEnd = source.indexOf('\n', node.end) < 0 ? source.length() : source.indexOf('\n', node.end);
        boolean alone = indent.isBlank() && source.substring(node.end, lineEnd).matches("\\s*((//|#).*)?");
        String indented = text.replace("\n", "\n" + indent);
        String separator = python ? "; " : " ";
        return switch (action) {
            case REPLACE -> new Splice(node.start, node.end, text);
            case INSERT_BEFORE ->
                new Splice(node.start, node.start, indent.isBlank() ? indented + "\n" + indent : text + separator);
            case INSERT_AFTER ->
                alone
                        ? new Splice(lineEnd, lineEnd, "\n" + indent + indented)
                        : new Splice(node.end, node.end, separator + text);
            case DELETE -> {
                boolean leavesAHole = python && (!alone || node.parent().parts().size() == 1);
                yield alone && !leavesAHole
                        ? new Splice(Math.max(0, node.start - indent.length() - 1), lineEnd, "")
                        : new Splice(node.start, node.end, leavesAHole ? "pass" : "");
            }
        };
    }
}
