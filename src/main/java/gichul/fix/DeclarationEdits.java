package gichul.fix;

import gichul.source.Change;
import gichul.source.Kind;
import gichul.source.Node;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Edits of what C, C++ and Java declare: types, and sizes that belong together. */
final class DeclarationEdits {
    private DeclarationEdits() {}

    static void addTo(EditList edits) {
        edits.root.all().filter(node -> node.role.equals("type")).forEach(type -> addForType(edits, type));
        List<Node> sizes = edits.sizes.ofArrays();
        sizes.forEach(size -> ConstantEdits.valueOf(size).ifPresent(value -> addForSize(edits, sizes, size, value)));
        sizes.stream().filter(size -> size.is(Kind.NAME)).forEach(size -> addForNamedSize(edits, sizes, size));
    }

    private static void addForType(EditList edits, Node type) {
        if (type.text().equals("int") && holdsATotal(edits, type.parent())) {
            edits.replace(0.4, type, edits.isJava() ? "long" : "long long");
        }
        // An unsigned index never drops below 0, so a test for that never fires.
        if (type.text().matches("size_t|unsigned( int)?")) {
            edits.replace(1, type, "int");
        }
    }

    /**
     * A wider type is tried only for a variable that is added to or multiplied, since totals are what mostly overflow.
     */
    private static boolean holdsATotal(EditList edits, Node declaration) {
        return edits.variables.all().stream()
                .filter(variable -> variable.declaration() == declaration && variable.isNumber())
                .flatMap(variable -> edits.variables.usesOf(variable).stream())
                .anyMatch(use -> use.role.equals("left") && use.parent().hasOperator("+=", "*="));
    }

    /** A size that is too small is mostly too small wherever it stands: in both of a grid's sides, or in every array. */
    private static void addForSize(EditList edits, List<Node> sizes, Node size, long value) {
        List<Node> equal = sizes.stream()
                .filter(other -> ConstantEdits.valueOf(other).equals(OptionalLong.of(value)))
                .toList();
        Node array = size.outwards()
                .filter(node -> !node.parent().is(Kind.ARRAY))
                .findFirst()
                .orElseThrow();
        Stream.of(equal.stream().filter(array::contains).toList(), equal)
                .filter(together -> together.size() > 1)
                .forEach(together -> {
                    resize(edits, 0.9, together, Long.toString(value + 1));
                    resize(edits, 0.5, together, Long.toString(value + 5));
                    resize(edits, 0.4, together, Long.toString(value < 100 ? 2 * value + 5 : 10 * value));
                });
    }

    /** An array of {@code n} has no room for index {@code n}. */
    private static void addForNamedSize(EditList edits, List<Node> sizes, Node size) {
        List<Node> equal =
                sizes.stream().filter(other -> other.text().equals(size.text())).toList();
        resize(edits, 0.5, equal, size.text() + " + 1");
    }

    private static void resize(EditList edits, double likelihood, List<Node> sizes, String larger) {
        edits.add(
                likelihood,
                sizes.stream().map(size -> Change.replace(size, larger)).toList());
    }
}
