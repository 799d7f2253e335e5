package gichul.fix;

import gichul.source.Change;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.Variable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Edits of comparisons, operators and conditions, and of a bound or an index that is one off. */
final class OperatorEdits {
    /** Each row is a word, and then what may have been meant, each with its likelihood in per cent. */
    private static final Map<String, Map<String, Double>> LOOKALIKES = lookalikes("""
            < <= 100 > 60 >= 25 == 20 != 15
            <= < 100 >= 50 > 25 == 20 != 10
            > >= 100 < 60 <= 25 == 20 != 20
            >= > 100 <= 50 < 25 == 20 != 10
            == != 50 <= 30 >= 30 < 15 > 15
            != == 50 > 35 < 20 >= 10 <= 10
            && || 70
            || && 70
            and or 70
            or and 70
            + - 60 * 15
            - + 60 * 10
            * + 25 / 15
            / % 25 * 15 // 60
            // % 25 * 15
            % / 25 // 25
            & | 30
            | & 30 ^ 10
            ^ | 20 * 10 ** 70
            << >> 20
            >> << 20
            ++ -- 40
            -- ++ 40
            += -= 50 = 60
            -= += 50 = 25
            *= += 25 = 20
            /= *= 15 //= 60 %= 15
            = += 45 -= 15
            is == 60
            min max 60
            max min 60
            first second 50
            second first 50
            front back 40
            back front 40
            push_back push_front 40
            push_front push_back 40
            pop_back pop_front 40
            pop_front pop_back 40
            pop popleft 50
            popleft pop 50
            append appendleft 30 extend 40
            extend append 40
            appendleft append 40
            addFirst addLast 40
            addLast addFirst 40
            pollFirst pollLast 40
            pollLast pollFirst 40
            removeFirst removeLast 40
            removeLast removeFirst 40
            peek poll 40
            poll peek 30
            any all 40
            all any 40
            permutations combinations 40
            combinations permutations 40
            MAX_VALUE MIN_VALUE 50
            MIN_VALUE MAX_VALUE 50
            INT_MAX INT_MIN 50
            INT_MIN INT_MAX 50
            """);

    private OperatorEdits() {}

    private static Map<String, Map<String, Double>> lookalikes(String table) {
        Map<String, Map<String, Double>> rows = new HashMap<>();
        for (String[] words : table.lines().map(row -> row.split(" ", -1)).toList()) {
            for (int at = 1; at < words.length; at += 2) {
                rows.computeIfAbsent(words[0], word -> new LinkedHashMap<>())
                        .put(words[at], Integer.parseInt(words[at + 1]) / 100.0);
            }
        }
        return rows;
    }

    static void addTo(EditList edits) {
        edits.all(Kind.BINARY, Kind.ASSIGNMENT, Kind.UPDATE)
                .filter(node -> !isStream(node))
                .forEach(operation -> {
                    operation.children.stream()
                            .filter(child -> child.isToken)
                            .forEach(sign -> addLookalikes(edits, sign));
                    addForOperation(edits, operation);
                });
        edits.all(Kind.NAME)
                .filter(name -> edits.variables.meaningOf(name).isEmpty() && !name.role.equals("declarator"))
                .filter(name -> edits.isPython() || !name.text().equals("pop"))
                .forEach(name -> addLookalikes(edits, name));
        edits.all(Kind.UNARY)
                .forEach(unary -> unary.parts().forEach(operand -> edits.replace(0.4, unary, operand.text())));
        edits.root.all().forEach(node -> addForPlace(edits, node));
        edits.all(Kind.CALL).forEach(call -> addForCall(edits, call));
    }

    /** In C++ the shift operators also read and print. */
    private static boolean isStream(Node operation) {
        return operation.text().matches("(?s)(std::)?c(in|out|err)\\b.*");
    }

    private static void addLookalikes(EditList edits, Node word) {
        Node operation = word.parent();
        boolean assignsOnlyNumbers =
                !word.type.equals("=") || !operation.text().matches("(?s).*(\\bnew\\b|true|false|= *[\\[{]).*");
        LOOKALIKES.getOrDefault(word.text(), Map.of()).forEach((meant, likelihood) -> {
            // Python divides whole numbers with //, which elsewhere starts a comment.
            boolean suitsTheLanguage = edits.isPython() ? !meant.equals("/") : !meant.matches("//=?|\\*\\*");
            if (suitsTheLanguage && assignsOnlyNumbers) {
                edits.replace(likelihood, word, meant);
            }
        });
    }

    private static void addForOperation(EditList edits, Node operation) {
        List<Node> operands = operation.parts();
        if (operands.size() != 2) {
            return;
        }
        String left = operands.get(0).text();
        String right = operands.get(1).text();
        Node sign = operation.operator().orElse(operation);
        switch (sign.type) {
            case "&&", "||", "and", "or" -> operands.forEach(kept -> edits.replace(0.25, operation, kept.text()));
            case "+", "-", "*" -> {
                edits.replace(right.equals("1") ? 0.8 : 0.2, operation, left);
                edits.replace(0.1, operation, right);
                if (sign.type.equals("-")) {
                    edits.add(0.25, Change.replace(operands.get(0), right), Change.replace(operands.get(1), left));
                    edits.replace(0.4, operation, (edits.isJava() ? "Math.abs(" : "abs(") + operation.text() + ")");
                }
            }
            case "=" -> {
                if (!operation.parent().is(Kind.ACTION, Kind.LOOP, Kind.ASSIGNMENT)) {
                    edits.replace(1, sign, "==");
                }
            }
            case "==", "!=" -> {
                if (operation.parent().is(Kind.ACTION)) {
                    edits.replace(1, sign, "=");
                } else if (edits.isJava() && operands.stream().anyMatch(side -> side.is(Kind.CALL, Kind.TEXT))) {
                    edits.replace(
                            0.5, operation, (sign.type.equals("==") ? "" : "!") + left + ".equals(" + right + ")");
                }
            }
            default -> {}
        }
        // A factor or a modulus is often one off. For example, a round trip over n cells takes 2 * (n - 1) steps.
        if (operation.is(Kind.BINARY) && operation.hasOperator("*", "%")) {
            operands.stream()
                    .filter(name -> edits.variables
                            .meaningOf(name)
                            .filter(Variable::isNumber)
                            .isPresent())
                    .forEach(name -> {
                        edits.replace(0.4, name, "(" + name.text() + " - 1)");
                        edits.replace(0.2, name, "(" + name.text() + " + 1)");
                    });
        }
        addForDivision(edits, operation, left, right);
        addBrackets(edits, operation, operands);
    }

    /** Python rounds a negative quotient down, and the others leave a remainder negative. */
    private static void addForDivision(EditList edits, Node operation, String left, String right) {
        if (edits.isPython() && operation.hasOperator("//", "/")) {
            edits.replace(0.8, operation, "int(" + left + " / " + right + ")");
        } else if (edits.isPython() && operation.hasOperator("//=")) {
            edits.replace(0.8, operation, left + " = int(" + left + " / " + right + ")");
        } else if (!edits.isPython() && operation.hasOperator("%")) {
            String inner = left.startsWith("(") ? left.substring(1, left.length() - 1) : left;
            edits.replace(0.9, operation.parts().get(0), "(" + inner + " + " + right + ")");
            edits.replace(0.7, operation, "(" + operation.text() + " + " + right + ") % " + right);
        }
    }

    /** An operator may bind tighter than its author thought, as in {@code d + 1 % 4} or {@code a || b && c}. */
    private static void addBrackets(EditList edits, Node operation, List<Node> operands) {
        Node left = operands.get(0);
        Node right = operands.get(1);
        String sign = " " + operation.operator().orElse(operation).type + " ";
        boolean bindsLoosely = operation.is(Kind.BINARY) && operation.hasOperator("+", "-", "||", "or", "&");
        if (bindsLoosely && right.is(Kind.BINARY) && right.parts().size() == 2) {
            Node inner = right.parts().get(0);
            String rest = right.text().substring(inner.text().length());
            edits.replace(0.4, operation, "(" + left.text() + sign + inner.text() + ")" + rest);
        }
        if (bindsLoosely && left.is(Kind.BINARY) && left.parts().size() == 2 && !left.hasOperator(sign.strip())) {
            Node inner = left.parts().get(1);
            String first = left.text().substring(0, inner.start - left.start);
            edits.replace(0.3, operation, first + "(" + inner.text() + sign + right.text() + ")");
        }
    }

    /**
     * Mends a {@code pop} at the wrong end, {@code f(i++)} written for {@code f(i + 1)}, and a missing {@code &} in
     * {@code scanf}.
     */
    private static void addForCall(EditList edits, Node call) {
        call.part("arguments").ifPresent(arguments -> {
            if (edits.isPython() && call.calledName().equals("pop")) {
                edits.replace(0.6, arguments, arguments.parts().isEmpty() ? "(0)" : "()");
            }
            for (Node argument : arguments.parts()) {
                if (argument.is(Kind.UPDATE)) {
                    edits.replace(
                            0.8,
                            argument,
                            argument.parts().get(0).text() + (argument.hasOperator("++") ? " + 1" : " - 1"));
                } else if (call.calledName().startsWith("scanf")
                        && argument.is(Kind.NAME, Kind.SUBSCRIPT, Kind.MEMBER)) {
                    edits.replace(1, argument, "&" + argument.text());
                }
            }
        });
    }

    private static void addForPlace(EditList edits, Node node) {
        if (!node.is(Kind.NAME, Kind.SUBSCRIPT, Kind.MEMBER, Kind.CALL, Kind.BINARY, Kind.PARENTHESES)) {
            return;
        }
        Node around = node.parent();
        boolean isTested = around.hasOperator("&&", "||", "and", "or")
                || node.role.equals("condition")
                || around.role.equals("condition");
        if (isTested
                && node.is(Kind.NAME, Kind.SUBSCRIPT, Kind.MEMBER, Kind.CALL)
                && !around.hasOperator("<", "<=", ">", ">=", "==", "!=")) {
            edits.replace(0.35, node, (edits.isPython() ? "not " : "!") + node.text());
            return;
        }
        double likelihood = likelihoodOfBeingOneOff(node);
        boolean hasItsOwnOne = node.is(Kind.BINARY) && node.text().matches("(?s).*[-+] ?\\d");
        boolean isNumber =
                edits.variables.meaningOf(node).map(Variable::isNumber).orElse(true)
                        && !node.hasOperator("<", "<=", ">", ">=", "==", "!=", "&&", "||", "and", "or", "<<", ">>");
        if (likelihood > 0 && isNumber && !hasItsOwnOne) {
            edits.replace(likelihood, node, node.text() + " + 1");
            edits.replace(likelihood, node, node.text() + " - 1");
            if (node.is(Kind.NAME, Kind.SUBSCRIPT) && likelihood < 0.3) {
                edits.replace(0.1, node, "-" + node.text());
            }
        }
    }

    private static double likelihoodOfBeingOneOff(Node node) {
        Node around = node.parent();
        if (around.is(Kind.ARGUMENTS)) {
            String callee = around.parent().calledName();
            return callee.equals("range")
                    ? 0.9
                    : callee.matches("scanf.*|sort|memset|memcpy|swap|len|map|list") ? 0 : 0.28;
        }
        if (around.type.matches("dimensions_expr|slice")) {
            return 0.7;
        }
        if (around.type.equals("subscript_argument_list") || node.role.matches("index|subscript")) {
            return 0.3;
        }
        if (around.is(Kind.BINARY)) {
            // A repeated list is Python's array, and its count is the array's size.
            boolean isSize = around.text().startsWith("[") && node.role.equals("right");
            return isSize
                    ? 0.7
                    : around.hasOperator("==", "!=") ? 0.3 : around.hasOperator("<", "<=", ">", ">=", "<<") ? 0.15 : 0;
        }
        boolean isGiven = (around.is(Kind.ASSIGNMENT) && node.role.equals("right"))
                || (node.role.equals("value") && around.type.endsWith("declarator"));
        return isGiven || around.is(Kind.RETURN, Kind.TABLE) ? 0.28 : 0;
    }
}
