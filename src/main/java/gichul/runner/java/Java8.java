package gichul.runner.java;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import gichul.runner.language.Code;
import gichul.runner.language.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks javac which lines of a program are too new for Java 8. */
final class Java8 {
    /** The last two make javac go on to the names after errors of syntax, and print keys in place of sentences. */
    static final List<String> FLAGS = List.of("--release", "8", "-XDshould-stop.ifError=FLOW", "-XDrawDiagnostics");

    private static final Pattern ERROR = Pattern.compile("(?m)^Main\\.java:(\\d+):\\d+: compiler\\.err\\.(.*)");

    /** After the first error, only these kinds cannot be mere consequences. The group names what is new. */
    private static final Pattern NEW = Pattern.compile("compiler\\.misc\\.feature\\.(?!not\\.)([\\w.]+)"
            + "|^cant\\.resolve[\\w.]*: kindname\\.class, (var),"
            + "|^cant\\.resolve[\\w.]*: kindname\\.\\w+, (\\w+),.*misc\\.location[.1]*: kindname\\.\\w+, (?:[^,]+, )?java\\."
            + "|^invalid\\.mref: kindname\\.method, \\(compiler\\.misc\\.cant\\.resolve[\\w.]*: kindname\\.method, (\\w+),.*location: kindname\\.\\w+, java\\."
            + "|^cant\\.apply\\.symbols?: kindname\\.method, (\\w+),.*\\bjava\\.");

    private static final Pattern OWNER =
            Pattern.compile("location[.1]*: kindname\\.\\w+, (?:[^,]+, )?java\\.[a-z.]+([A-Z]\\w*)");

    /** Java 8 has the sun packages, though --release hides them. */
    private static final Pattern NOT_ABOUT_VERSION = Pattern.compile("doesnt\\.exist: (com\\.)?sun\\.|cant\\.write");

    private static final Map<String, String> PLAIN_NAMES = Map.of(
            "switch.rules", "case ->",
            "multiple.case.labels", "case A, B",
            "pattern.matching.instanceof", "instanceof Type name",
            "private.intf.methods", "private methods in an interface",
            "diamond.and.anon.class", "new Type<>() {...}",
            "local.enum", "enum in a method",
            "icls.cant.have.static.decl", "static in an inner class");

    private final Code code;
    private final Optional<JavaTree> parsed;
    private final SortedMap<Integer, String> found = new TreeMap<>();

    Java8(Source source) {
        code = new Code(source);
        parsed = JavaTree.of(source).filter(tree -> !tree.hasErrors());
        parsed.ifPresent(this::replaceRecords);
    }

    /** To Java 8 a record is a broken method, which would hide the rest of the file. */
    private void replaceRecords(JavaTree tree) {
        tree.all(ClassTree.class)
                .filter(type -> type.getKind() == Tree.Kind.RECORD)
                .forEach(type -> {
                    int start = tree.keyword(type);
                    found.put(code.line(start), "record");
                    code.replace(start, tree.end(type), "class Record" + start + " {}");
                });
    }

    /** Returns the text to compile with {@link #FLAGS}. */
    String text() {
        return code.edited();
    }

    /** Returns what is too new on each line. */
    SortedMap<Integer, String> tooNew(String diagnostics) {
        for (MatchResult error : ERROR.matcher(diagnostics).results().toList()) {
            String kind = error.group(2).replaceFirst(":.*", "");
            NEW.matcher(error.group(2))
                    .results()
                    .findFirst()
                    .map(match -> ownerIn(error.group(2)) + Code.firstGroup(match))
                    .or(() -> Optional.of(kind).filter(PLAIN_NAMES::containsKey))
                    .or(() -> Optional.of("javac --release 8")
                            .filter(any -> found.isEmpty()
                                    && !NOT_ABOUT_VERSION.matcher(diagnostics).find()))
                    .ifPresent(feature -> add(Integer.parseInt(error.group(1)), feature));
        }
        return found;
    }

    private static String ownerIn(String error) {
        return OWNER.matcher(error)
                .results()
                .findFirst()
                .map(owner -> owner.group(1) + ".")
                .orElse("");
    }

    private void add(int line, String feature) {
        String name =
                PLAIN_NAMES.getOrDefault(feature, feature.matches("[a-z.]+") ? feature.replace('.', ' ') : feature);
        found.putIfAbsent(line, name);
        parsed.ifPresent(tree -> uses(tree, feature).forEach(offset -> found.putIfAbsent(code.line(offset), name)));
    }

    /** Javac reports new syntax once in a file, so this finds its other places. */
    private static Stream<Integer> uses(JavaTree tree, String feature) {
        return switch (feature) {
            case "text.blocks" ->
                tree.all(LiteralTree.class)
                        .filter(literal -> tree.text(literal).startsWith("\"\"\""))
                        .map(tree::start);
            case "switch.rules" ->
                Stream.concat(
                                tree.all(SwitchTree.class).map(SwitchTree::getCases),
                                tree.all(SwitchExpressionTree.class).map(SwitchExpressionTree::getCases))
                        .<CaseTree>flatMap(cases -> cases.stream().limit(1))
                        .filter(first -> first.getCaseKind() == CaseTree.CaseKind.RULE)
                        .map(tree::start);
            case "pattern.matching.instanceof" ->
                tree.all(InstanceOfTree.class)
                        .filter(test -> test.getPattern() != null)
                        .map(test -> tree.after(test.getExpression()));
            default -> Stream.empty();
        };
    }
}
