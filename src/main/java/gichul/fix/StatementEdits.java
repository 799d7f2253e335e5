package gichul.fix;

import gichul.source.Change;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.Variables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of whole statements: one that is too many, in the wrong place, or a missing jump. */
final class StatementEdits {
    private static final int MAX_MOVED_LINES = 8;

    private StatementEdits() {}

    static void addTo(EditList edits) {
        edits.all(Kind.BLOCK).forEach(block -> {
            List<Node> statements = block.statements();
            for (int index = 0; index < statements.size(); index++) {
                addMoves(edits, statements, index);
            }
            addJumps(edits, block);
        });
        edits.all(Kind.JUMP, Kind.RETURN)
                .filter(jump -> jump.parts().isEmpty())
                .forEach(jump -> jumpsAt(edits, jump).forEach(other -> edits.replace(0.6, jump, other)));
        edits.all(Kind.IF).forEach(test -> addForChain(edits, test));
    }

    private static void addMoves(EditList edits, List<Node> statements, int index) {
        Node moved = statements.get(index);
        boolean isShort = moved.text().lines().count() <= MAX_MOVED_LINES;
        if (!isShort
                || moved.is(Kind.SWITCH)
                || (moved.is(Kind.RETURN) && !edits.isPython() && !moved.parts().isEmpty())) {
            return;
        }
        String text = moved.text().replace("\n" + moved.lineSoFar(), "\n");
        Change gone = Change.delete(moved);
        Optional<Node> owner = moved.within(Kind.IF, Kind.LOOP, Kind.FUNCTION)
                .map(around -> around.outwards()
                        .filter(node -> node.parent().is(Kind.BLOCK))
                        .findFirst()
                        .orElse(around))
                .filter(Node::isStatement);
        if (moved.is(Kind.DECLARATION)) {
            // A variable that is declared and reset inside a loop may belong before the loop. ResetEdits covers the
            // opposite slip.
            boolean isConstant = moved.text().matches("(?s)[^=]*= *(-?\\d+|true|false|new .*|\\{.*);");
            owner.filter(loop -> loop.is(Kind.LOOP) && isConstant)
                    .ifPresent(loop -> edits.add(0.4, gone, Change.before(loop, text)));
            return;
        }
        double likelihood = moved.is(Kind.IF, Kind.LOOP) ? 0.2 : 0.3;
        edits.add(moved.is(Kind.JUMP) ? 0.5 : 0.2, gone);
        if (owner.isPresent() && !usesWhatIsDeclaredIn(edits, moved, owner.get())) {
            edits.add(index == 0 ? 0.5 : 0.15, gone, Change.before(owner.get(), text));
            edits.add(index == statements.size() - 1 ? 0.5 : 0.15, gone, Change.after(owner.get(), text));
        }
        if (moved.is(Kind.JUMP, Kind.RETURN) && !edits.isPython()) {
            return;
        }
        for (int other = Math.max(0, index - 4); other <= Math.min(index + 4, statements.size() - 1); other++) {
            Node neighbour = statements.get(other);
            int distance = Math.abs(other - index);
            boolean passesADeclaration = statements.subList(Math.min(other, index), index).stream()
                    .anyMatch(passed -> usesWhatIsDeclaredIn(edits, moved, passed));
            boolean usesJunk = other < index
                    ? statements.subList(other, index).stream().anyMatch(passed -> readsFor(edits, passed, moved))
                    : statements.subList(index + 1, other + 1).stream()
                            .anyMatch(passed -> readsFor(edits, moved, passed));
            if (distance > 0 && !passesADeclaration && !usesJunk && !neighbour.is(Kind.JUMP, Kind.RETURN)) {
                edits.add(
                        likelihood / distance,
                        gone,
                        other < index ? Change.before(neighbour, text) : Change.after(neighbour, text));
            }
            if (distance == 1 && !passesADeclaration) {
                bodyOf(neighbour).ifPresent(body -> {
                    edits.add(likelihood, gone, Change.before(body.get(0), text));
                    edits.add(likelihood, gone, atTheEnd(body, text));
                });
            }
        }
    }

    /**
     * Returns whether {@code read} reads from the input a variable that {@code user} uses. In C and C++ those two must
     * not change places: the use would get junk, and the program might pass by luck.
     */
    private static boolean readsFor(EditList edits, Node read, Node user) {
        return read.text().matches("(?s)(std::)?(scanf|cin)\\b.*")
                && read.all()
                        .filter(name -> !name.parent().type.equals("subscript_argument_list"))
                        .flatMap(name -> edits.variables.meaningOf(name).stream())
                        .flatMap(variable -> edits.variables.usesOf(variable).stream())
                        .anyMatch(user::contains);
    }

    /** Puts a statement last in a block, but before a jump that leaves it. */
    static Change atTheEnd(List<Node> statements, String text) {
        Node last = statements.get(statements.size() - 1);
        return last.is(Kind.JUMP, Kind.RETURN) ? Change.before(last, text) : Change.after(last, text);
    }

    private static Optional<List<Node>> bodyOf(Node statement) {
        return statement
                .part("body", "consequence")
                .filter(body -> body.is(Kind.BLOCK) && statement.is(Kind.IF, Kind.LOOP))
                .map(Node::statements)
                .filter(statements -> !statements.isEmpty());
    }

    private static boolean usesWhatIsDeclaredIn(EditList edits, Node statement, Node part) {
        return !edits.isPython()
                && statement
                        .all()
                        .flatMap(name -> edits.variables.meaningOf(name).stream())
                        .anyMatch(variable -> part.contains(variable.name()) && !statement.contains(variable.name()));
    }

    private static void addJumps(EditList edits, Node block) {
        List<Node> statements = block.statements();
        boolean isBranch = block.parent().is(Kind.IF) || block.parent().type.equals("else_clause");
        boolean isCase = block.type.matches("case_statement|switch_block_statement_group");
        if ((isBranch || isCase) && !statements.isEmpty()) {
            Node last = statements.get(statements.size() - 1);
            if (!last.is(Kind.JUMP, Kind.RETURN)) {
                (isCase ? Stream.of("break;") : jumpsAt(edits, last))
                        .forEach(jump -> edits.add(isCase ? 0.9 : 0.35, Change.after(last, jump)));
            }
        }
    }

    static Stream<String> jumpsAt(EditList edits, Node place) {
        boolean inALoop = place.within(Kind.LOOP, Kind.FUNCTION, Kind.LAMBDA)
                .filter(around -> around.is(Kind.LOOP))
                .isPresent();
        boolean returnsNothing = place.within(Kind.FUNCTION)
                .filter(function -> function.part("type")
                        .map(type -> type.text().equals("void"))
                        .orElse(true))
                .isPresent();
        return Stream.concat(
                        inALoop ? Stream.of("break", "continue") : Stream.empty(),
                        returnsNothing ? Stream.of("return") : Stream.empty())
                .map(edits::statement);
    }

    /** Turns an {@code if} into an {@code else if} and back, and an {@code if} into a {@code while}. */
    private static void addForChain(EditList edits, Node test) {
        Node keyword = test.children.get(0);
        boolean hasElse = test.part("alternative").isPresent();
        if (keyword.type.equals("elif")) {
            edits.replace(0.5, keyword, "if");
        } else if (test.parent().is(Kind.BLOCK)) {
            List<Node> statements = test.parent().statements();
            int index = statements.indexOf(test);
            if (index > 0
                    && statements.get(index - 1).is(Kind.IF)
                    && !statements
                            .get(index - 1)
                            .text()
                            .matches("(?s).*\\b(continue|return|break)\\b[^;\n]*;?[\\s}]*")) {
                edits.replace(0.6, keyword, edits.isPython() ? "elif" : "else if");
            }
            if (!hasElse && changesWhatItTests(test)) {
                edits.replace(0.3, keyword, "while");
            }
        } else {
            test.parent().children.stream()
                    .filter(word -> word.type.equals("else") && word.end <= test.start)
                    .forEach(word -> edits.replace(0.4, word, ""));
        }
    }

    private static boolean changesWhatItTests(Node test) {
        Set<String> tested = test.part("condition").stream()
                .flatMap(Node::all)
                .map(Node::text)
                .collect(Collectors.toSet());
        return test.all()
                .anyMatch(name -> name.is(Kind.NAME) && tested.contains(name.text()) && Variables.isWritten(name));
    }
}
