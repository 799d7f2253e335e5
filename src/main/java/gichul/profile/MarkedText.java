package gichul.profile;

import gichul.runner.harness.Line;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.ParsedProgram;
import java.util.List;
import java.util.Optional;

/** A C, C++ or Java program in which each statement first notes its line. Text is only added, and no line moves. */
final class MarkedText {
    private static final String COMPARISONS = "compare|compareTo|equals|hashCode";

    private final Source source;
    private final boolean isJava;
    private final StringBuilder text = new StringBuilder();
    private int lastMarked;

    private MarkedText(Source source) {
        this.source = source;
        isJava = source.language() == ProgrammingLanguage.JAVA;
    }

    static Source of(ParsedProgram program) {
        MarkedText marked = new MarkedText(program.source());
        marked.text.append(program.source().text(), 0, program.root().start);
        marked.write(program.root());
        return program.source().withText(marked.text + "\n");
    }

    private void write(Node node) {
        if (isAFunction(node) && belongsToItsCaller(node)) {
            text.append(node.text());
        } else if (node.is(Kind.BLOCK) && isAFunction(node.parent()) && !node.type.equals("constructor_body")) {
            writeBody(node);
        } else if (isTheConditionOfALongLoop(node)) {
            text.append(mark(node.line)).append(isJava ? " && (" : ", (");
            writeParts(node, node.start, node.end);
            text.append(')');
        } else if (node.isStatement() && node.line != lastMarked && (isInABlock(node) || standsAlone(node))) {
            text.append(isInABlock(node) ? "" : "{ ").append(mark(node.line)).append("; ");
            writeParts(node, node.start, node.end);
            text.append(isInABlock(node) ? "" : " }");
        } else {
            writeParts(node, node.start, node.end);
        }
    }

    private void writeParts(Node node, int from, int to) {
        int copied = from;
        for (Node child : node.children) {
            if (from <= child.start && child.end <= to) {
                text.append(source.text(), copied, child.start);
                write(child);
                copied = child.end;
            }
        }
        text.append(source.text(), copied, to);
    }

    /**
     * Marks a function's body, and restores the caller's line when the function returns, so that later time is charged
     * to the caller.
     */
    private void writeBody(Node body) {
        lastMarked = 0;
        String caller = "gichulCaller" + body.start;
        if (isJava) {
            text.append("{ int " + caller + " = " + Line.class.getName() + ".now(); try {");
        } else {
            text.append(body.parent().definedName().equals("main") ? "{ GICHUL_START" : "{")
                    .append(" GICHUL_ENTER ");
        }
        writeParts(body, body.start + 1, body.end);
        text.append(isJava ? " finally { " + Line.class.getName() + ".at(" + caller + "); } }" : "");
    }

    private String mark(int line) {
        lastMarked = line;
        return (isJava ? Line.class.getName() + ".at(" : "GICHUL_AT(") + (line > Character.MAX_VALUE ? 0 : line) + ")";
    }

    /** A loop that is a macro, as in {@code FOR(i, n) {...}}, may have been read as a function within a function. */
    private static boolean isAFunction(Node node) {
        return node.is(Kind.LAMBDA)
                || (node.is(Kind.FUNCTION)
                        && node.within(Kind.FUNCTION, Kind.LAMBDA, Kind.CLASS).stream()
                                .allMatch(around -> around.is(Kind.CLASS)));
    }

    /**
     * Returns whether the function gets no marks. The time in a comparison, a constructor or a small test is charged to
     * the line that calls it, which tells the learner more.
     */
    private boolean belongsToItsCaller(Node function) {
        Optional<Node> body = function.part("body");
        if (body.isEmpty()) {
            return false;
        }
        String head = source.text().substring(function.start, body.get().start);
        boolean onlyTests = body.get()
                .all()
                .noneMatch(node -> node.is(Kind.CALL, Kind.ACTION, Kind.DECLARATION) || node.type.contains("creation"));
        return head.matches("(?s).*\\bconst(expr|eval)\\b.*")
                || (body.get().all().noneMatch(node -> node.is(Kind.LOOP))
                        && !function.definedName().equals("main")
                        && (onlyTests
                                || function.parent().is(Kind.ARGUMENTS)
                                || function.type.equals("constructor_declaration")
                                || head.matches("(?s).*\\b(operator\\b|(" + COMPARISONS + ")\\s*\\().*")));
    }

    /** A loop on one line needs no mark in its rounds, and the compiler can then make it as quick as it really is. */
    private static boolean isTheConditionOfALongLoop(Node node) {
        Node condition = node.parent().is(Kind.PARENTHESES) ? node.parent() : node;
        return condition.role.equals("condition")
                && condition.parent().is(Kind.LOOP)
                && condition.parent().text().contains("\n")
                && node.is(Kind.NAME, Kind.BINARY, Kind.UNARY, Kind.UPDATE, Kind.CALL, Kind.SUBSCRIPT, Kind.MEMBER)
                && node.all().anyMatch(part -> part.is(Kind.NAME));
    }

    /** After a loop that is a macro, the statement is that loop's body, and a mark would take its place. */
    private static boolean isInABlock(Node statement) {
        if (!statement.parent().is(Kind.BLOCK)) {
            return false;
        }
        List<Node> siblings = statement.parent().children;
        return siblings.subList(0, siblings.indexOf(statement)).stream()
                .filter(before -> !before.type.endsWith("comment"))
                .reduce((earlier, later) -> later)
                .filter(before -> before.type.startsWith("preproc") || endsWithOneOf(before, ";{}:"))
                .isPresent();
    }

    /** Returns whether it is a branch or a loop's body without braces. */
    private static boolean standsAlone(Node statement) {
        Node around = statement.parent();
        boolean isACase = around.type.equals("switch_rule")
                && around.within(Kind.SWITCH)
                        .filter(choice -> choice.parent().is(Kind.BLOCK))
                        .isPresent();
        return endsWithOneOf(statement, ";}")
                && (isACase
                        || around.type.equals("else_clause")
                        || (around.is(Kind.IF, Kind.LOOP) && statement.role.matches("body|consequence|alternative")));
    }

    private static boolean endsWithOneOf(Node node, String signs) {
        String own = node.text().strip();
        return !own.isEmpty() && signs.indexOf(own.charAt(own.length() - 1)) >= 0;
    }
}
