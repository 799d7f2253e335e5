package gichul.source;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the starting values of a program's minimums, where they are so small that the true minimum could be larger. */
public final class MinimumStarts {
    private MinimumStarts() {}

    /** Returns numbers such as {@code 1000}, and sums and products such as {@code 2 * n}, in the order of the text. */
    public static List<Node> in(Node root) {
        Set<String> minimums = root.all()
                .filter(node -> node.is(Kind.NAME) && isLoweredHere(node))
                .map(Node::text)
                .collect(Collectors.toSet());
        return root.all()
                .filter(MinimumStarts::isAGuessAtABound)
                .filter(value -> receiverOf(value)
                        .filter(name -> minimums.contains(name.text()) && !isAnUpdate(name))
                        .isPresent())
                .toList();
    }

    private static boolean isAnUpdate(Node receiver) {
        return receiver.within(Kind.IF).flatMap(choice -> choice.part("condition")).stream()
                .flatMap(Node::all)
                .anyMatch(name -> name.text().equals(receiver.text()));
    }

    /** Recognises {@code best} in {@code best = min(best, x)}, and in {@code if (x < best) best = x}. */
    private static boolean isLoweredHere(Node name) {
        Node around = name.parent();
        if (around.is(Kind.ARGUMENTS)) {
            return around.parent().calledName().equals("min")
                    && receiverOf(around.parent())
                            .filter(receiver -> receiver.text().equals(name.text()))
                            .isPresent();
        }
        boolean isTheLargerSide = around.is(Kind.BINARY)
                && (name.start == around.start ? around.hasOperator(">", ">=") : around.hasOperator("<", "<="));
        return isTheLargerSide
                && around.outwards()
                        .filter(Node::isStatement)
                        .limit(1)
                        .filter(statement -> statement.is(Kind.IF))
                        .flatMap(Node::all)
                        .flatMap(value -> receiverOf(value).stream())
                        .anyMatch(receiver -> receiver.text().equals(name.text()));
    }

    private static boolean isAGuessAtABound(Node value) {
        return value.is(Kind.NUMBER)
                ? value.text().matches("[3-9]|[1-9]\\d{1,5}")
                : value.is(Kind.BINARY)
                        && value.text().matches("(?!.*(\\d{7}|\\de\\d))[\\w\\s+*]+")
                        && !isAPower(value);
    }

    /** A power such as {@code 10 ** 9} is a way to write a huge number. */
    private static boolean isAPower(Node value) {
        return value.text().matches("\\d+\\s*\\*\\*\\s*\\d+");
    }

    /** Returns the variable that is given this value, also in Python's {@code a, b = 1, 2}. */
    private static Optional<Node> receiverOf(Node value) {
        Node around = value.parent();
        if (around.type.equals("expression_list") && around.role.equals("right")) {
            return around.parent().part("left").stream()
                    .flatMap(names -> names.parts().stream())
                    .skip(Math.max(0, around.parts().indexOf(value)))
                    .findFirst();
        }
        return Stream.of(value)
                .filter(any -> value.role.matches("right|value") && around.hasOperator("="))
                .flatMap(any -> around.part("left", "declarator", "name").stream())
                .findFirst();
    }
}
