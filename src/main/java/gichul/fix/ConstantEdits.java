package gichul.fix;

import gichul.source.Change;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.Sizes;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits of numbers and other constants: starting values, the entries of tables, and the sizes of arrays. */
final class ConstantEdits {
    static final long HUGE = 1_000_000_000;
    private static final int MAX_TABLE = 12;

    private ConstantEdits() {}

    static void addTo(EditList edits) {
        edits.root
                .all()
                .filter(node -> !Sizes.isThatOfATable(node))
                .forEach(node -> valueOf(node).ifPresent(value -> addForNumber(edits, node, value)));
        edits.all(Kind.BOOLEAN).forEach(truth -> edits.replace(0.5, truth, opposite(truth.text())));
        List<Node> characters = edits.all(Kind.CHARACTER, Kind.TEXT)
                .filter(one -> one.text().matches(".[^\\s]."))
                .toList();
        characters.forEach(one -> characters.stream()
                .filter(other -> other.kind == one.kind)
                .forEach(other -> edits.replace(0.2, one, other.text())));
        List<Node> tables = edits.all(Kind.TABLE, Kind.ARGUMENTS)
                .filter(table -> table.parts().size() <= MAX_TABLE)
                .toList();
        tables.forEach(table -> addForTable(edits, table));
        List<Node> lists = tables.stream()
                .filter(table -> table.is(Kind.TABLE) && table.parts().size() > 2)
                .toList();
        for (int index = 1; index < lists.size(); index++) {
            addForPair(edits, lists.get(index - 1), lists.get(index));
        }
    }

    static String opposite(String truth) {
        return switch (truth) {
            case "true" -> "false";
            case "false" -> "true";
            case "True" -> "False";
            case "False" -> "True";
            default -> "0";
        };
    }

    /** A minus sign counts as part of its number. The value of a {@code #define} is a number too. */
    static OptionalLong valueOf(Node node) {
        boolean isSigned = node.is(Kind.UNARY) && node.hasOperator("-");
        boolean isAlone = node.is(Kind.NUMBER)
                && !(node.parent().is(Kind.UNARY) && node.parent().hasOperator("-"));
        String text = node.text().strip();
        if ((isSigned || isAlone || node.type.equals("preproc_arg")) && text.matches("-?\\d{1,12}(e\\d)?[lL]*")) {
            return OptionalLong.of(new BigDecimal(text.replaceAll("[lL]", "")).longValue());
        }
        return OptionalLong.empty();
    }

    private static void addForNumber(EditList edits, Node number, long value) {
        Node around = number.parent();
        boolean isSize = edits.sizes.dependOn(number) || around.type.equals("dimensions_expr");
        boolean startsAVariable = number.role.matches("value|right")
                && !around.is(Kind.BINARY)
                && !around.hasOperator("+=", "-=")
                && !around.outwards().limit(3).anyMatch(head -> head.role.startsWith("init"));
        Map<Long, Double> others = new LinkedHashMap<>();
        if (Math.abs(value) < 10_000 || isSize) {
            others.put(value + 1, 0.65);
            others.put(value - 1, isSize ? 0.02 : 0.65);
            others.put(value + 2, 0.15);
            others.put(value - 2, isSize ? 0 : 0.15);
        }
        if (value > 3) {
            others.put(2 * value, 0.12);
            others.put(value * 10 < HUGE ? value * 10 : 2 * HUGE, isSize ? 0.4 : 0.25);
            others.putIfAbsent(value / 2, isSize ? 0 : 0.1);
        }
        if (!isSize) {
            others.merge(-value, around.is(Kind.TABLE) ? 0.7 : 0.3, Math::max);
            others.merge(0L, 0.25, Math::max);
            others.merge(1L, 0.15, Math::max);
        }
        if (!isSize && (startsAVariable || Math.abs(value) >= 99)) {
            others.put(HUGE + 1, value > 8 ? 0.9 : 0.3);
            others.put(-HUGE - 1, value > 8 ? 0.1 : value < 0 ? 0.9 : 0.5);
        }
        others.forEach((other, likelihood) -> {
            if (likelihood > 0 && other != value) {
                edits.replace(likelihood, number, written(other, number));
            }
        });
    }

    /** A negative number after a sign gets brackets, since {@code --1} would be another operator. */
    private static String written(long value, Node old) {
        String text = Long.toString(value)
                + (old.type.equals("preproc_arg") ? old.text().replaceFirst("\\S+", "") : "");
        return value < 0 && old.lineSoFar().endsWith("-") ? "(" + text + ")" : text;
    }

    private static void addForTable(EditList edits, Node table) {
        List<Node> entries = table.parts();
        boolean isCall = table.is(Kind.ARGUMENTS);
        if (isCall && table.parent().calledName().matches("min|max|map|printf|memset|sort|swap")) {
            return;
        }
        for (int one = 0; one < entries.size(); one++) {
            for (int other = one + 1; other < (isCall ? Math.min(one + 2, entries.size()) : entries.size()); other++) {
                edits.add(
                        entries.size() <= 4 ? 0.4 : 0.15,
                        swapped(entries.get(one), entries.get(other)).toList());
            }
        }
    }

    /**
     * Tables such as dx and dy belong together. So these edits swap the two tables, or swap the same two directions in
     * both.
     */
    private static void addForPair(EditList edits, Node first, Node second) {
        List<Node> rows = first.parts();
        List<Node> columns = second.parts();
        if (rows.size() != columns.size() || first.contains(second) || second.line - first.line > 2) {
            return;
        }
        edits.add(0.5, swapped(first, second).toList());
        for (int one = 0; one < rows.size(); one++) {
            for (int other = one + 1; other < rows.size(); other++) {
                edits.add(
                        0.4,
                        Stream.concat(
                                        swapped(rows.get(one), rows.get(other)),
                                        swapped(columns.get(one), columns.get(other)))
                                .toList());
            }
        }
    }

    /** Tables of one shape are swapped entry by entry, which a trial build can switch. */
    static Stream<Change> swapped(Node one, Node other) {
        if (one.is(Kind.TABLE)
                && other.is(Kind.TABLE)
                && one.parts().size() == other.parts().size()) {
            return IntStream.range(0, one.parts().size())
                    .boxed()
                    .flatMap(at -> swapped(one.parts().get(at), other.parts().get(at)));
        }
        return one.text().equals(other.text())
                ? Stream.empty()
                : Stream.of(Change.replace(one, other.text()), Change.replace(other, one.text()));
    }
}
