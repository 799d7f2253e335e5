package gichul.source;

import gichul.runner.language.ProgrammingLanguage;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds what a program could use to write a file or start a process. Any edit might lead it there, so where nothing
 * confines a program, one that has such a place gets no edits at all.
 */
final class Reach {
    private static final Pattern HARMLESS_MODULES = Pattern.compile(
            "(sys|math|copy|collections|itertools|functools|heapq|bisect|operator|string|re|random|time|typing|enum"
                    + "|dataclasses|pprint|queue|threading|decimal|fractions|array|__future__)(\\s+as\\s+\\w+)?");
    private static final Pattern IMPORT = Pattern.compile("(?s)(?:from|import)\\s+(.*?)(\\s+import\\b|\\z)");

    private static final Pattern OF_PYTHON = Pattern.compile("exec|eval|__import__|__builtins__|modules");
    private static final Pattern OF_JAVA = Pattern.compile(
            "Files?|Paths?|File(Writer|OutputStream|Channel|Handler|Systems)|RandomAccessFile|Runtime|Process\\w*|Desktop"
                    + "|forName|reflect|Preferences");
    private static final Pattern OF_C = Pattern.compile(
            "_?(w?(fd|p)?open(at|64)?|creat|system|exec[lv]p?e?|v?fork|kill|(posix_)?spawn\\w*|unlink(at)?|remove|rename(at)?"
                    + "|(sym)?link|(mk|rm)dir|chmod|truncate|syscall)|o?fstream|filebuf|filesystem"
                    + "|(Create|Delete|Move|Copy)(File|Process)\\w*|ShellExecute\\w*|WinExec");
    private static final Pattern OPENING = Pattern.compile("(f|fre)?open(_s)?");
    private static final Pattern JAVA_WRITERS =
            Pattern.compile("(?s)new\\s+[\\w.]*(PrintWriter|PrintStream|Formatter)\\b.*");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");

    private Reach() {}

    /** Returns the first such place. */
    static Optional<Node> in(Node root, ProgrammingLanguage language) {
        Set<String> ownFunctions = root.all()
                .filter(node -> node.is(Kind.FUNCTION))
                .map(Node::definedName)
                .collect(Collectors.toSet());
        return root.all()
                .filter(node -> language.isPython()
                        ? inPython(node)
                        : language == ProgrammingLanguage.JAVA
                                ? inJava(node)
                                : inC(node) && !ownFunctions.contains(node.text()))
                .findFirst();
    }

    private static boolean inPython(Node node) {
        Matcher imported = IMPORT.matcher(node.type.startsWith("import_") ? node.text() : "");
        if (imported.lookingAt()) {
            return Stream.of(imported.group(1).split(",", -1))
                    .anyMatch(
                            module -> !HARMLESS_MODULES.matcher(module.strip()).matches());
        }
        return hasWord(node, OF_PYTHON) || opensToWrite(node);
    }

    /** A writer that is given a name and not a stream opens that file. */
    private static boolean inJava(Node node) {
        return hasWord(node, OF_JAVA)
                || (node.type.equals("object_creation_expression")
                        && JAVA_WRITERS.matcher(node.text()).matches()
                        && !node.text().contains("System."));
    }

    /** The method {@code remove} of a list and {@code std::remove} delete no file, unlike C's {@code remove}. */
    private static boolean inC(Node node) {
        return opensToWrite(node)
                || (hasWord(node, OF_C)
                        && !node.type.equals("field_identifier")
                        && !node.parent()
                                .text()
                                .matches("(?s)remove\\s*\\(.*,.*,.*|system\\s*\\(\\s*\"(pause|cls)\"\\s*\\)"));
    }

    private static boolean opensToWrite(Node node) {
        return hasWord(node, OPENING) && !onlyReads(node);
    }

    /** Many learners read their input from a file. No edit changes a mode that is spelt out, or adds one. */
    private static boolean onlyReads(Node name) {
        return name.parent().is(Kind.CALL)
                && name.parent()
                        .text()
                        .matches(
                                "(?s)\\w+\\s*\\((\\s*[^,()*]+\\)|[^()]*,\\s*(mode\\s*=\\s*)?[\"']r[bt]?[\"'][^()]*\\))");
    }

    /** A macro, an import and what could not be parsed have no nodes within them, so their text is searched. */
    private static boolean hasWord(Node node, Pattern words) {
        return node.children.isEmpty()
                && node.type.matches(".*identifier|preproc_arg|import_declaration|ERROR")
                && BETWEEN_WORDS.splitAsStream(node.text()).anyMatch(words.asMatchPredicate());
    }
}
