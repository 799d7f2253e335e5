package gichul.fix;

import gichul.runner.language.ProgrammingLanguage;
import gichul.source.Change;
import gichul.source.Edit;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.ParsedProgram;
import gichul.source.Sizes;
import gichul.source.Variables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Collects the edits of one program. Its source's language decides how a few things are spelt. */
final class EditList {
    final Node root;
    final ProgrammingLanguage language;
    final Variables variables;
    final Sizes sizes;
    /** Two kinds of slip may lead to the same text, which is then tried once, at its higher likelihood. */
    private final Map<List<Change>, Edit> edits = new LinkedHashMap<>();

    EditList(ParsedProgram program) {
        root = program.root();
        language = program.source().language();
        variables = program.variables();
        sizes = program.sizes();
    }

    Stream<Node> all(Kind... kinds) {
        return root.all().filter(node -> node.is(kinds));
    }

    void replace(double likelihood, Node node, String text) {
        if (!text.equals(node.text())) {
            add(likelihood, List.of(Change.replace(node, text)));
        }
    }

    void add(double likelihood, Change... changes) {
        add(likelihood, List.of(changes));
    }

    void add(double likelihood, List<Change> changes) {
        if (!changes.isEmpty()) {
            edits.merge(
                    changes,
                    new Edit(likelihood, changes),
                    (one, other) -> one.likelihood() < other.likelihood() ? other : one);
        }
    }

    boolean isPython() {
        return language.isPython();
    }

    boolean isJava() {
        return language == ProgrammingLanguage.JAVA;
    }

    /** Ends a statement as the language does. */
    String statement(String text) {
        return isPython() ? text : text + ";";
    }

    List<Edit> edits() {
        return List.copyOf(edits.values());
    }
}
