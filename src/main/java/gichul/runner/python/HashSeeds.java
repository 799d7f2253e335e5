package gichul.runner.python;

import gichul.runner.language.Code;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * CPython orders a set of strings by hashes that change with each process. Every run here has a fixed seed for them, so
 * that a judging repeats, and the other seeds show a program that depends on the order.
 */
public final class HashSeeds {
    public static final int FIRST = 1;

    public static final List<Integer> OTHERS =
            IntStream.rangeClosed(FIRST + 1, FIRST + 7).boxed().toList();

    /**
     * Matches the text before a use of a set that cannot show its order, such as {@code len(}. The "in" of a for loop
     * does not match, since a loop shows the order.
     */
    private static final Pattern BLIND_USE = Pattern.compile(
            "(?s)(.*\\b(len|sorted|sum)\\s*\\(|(?!.*\\bfor\\b[\\w\\s,()\\[\\]*]*\\bin\\s*$).*\\bin)\\s*");

    private static final Pattern NAMING = Pattern.compile("\\s*(\\w+)\\s*=\\s*");
    private static final String BLIND_METHOD = "[ \\t]*(\\.(add|discard|remove|clear|update)\\b|[|&-]?=(?!=))";

    private HashSeeds() {}

    public static Map<String, String> variables(ProgrammingLanguage language, int seed) {
        return language.isPython() ? Map.of("PYTHONHASHSEED", Integer.toString(seed)) : Map.of();
    }

    /** Returns whether the source may look at the order of a set, and may have strings to put in it. */
    public static boolean mayMatterTo(Source source) {
        if (source.language() != ProgrammingLanguage.PYTHON) {
            return false;
        }
        Code code = new Code(source);
        return hasStrings(code)
                && (code.has("\\bhash\\b|\\.(keys|items)\\(\\)\\s*[-&|^]")
                        || code.find("\\b(?:frozen)?set\\b|\\{").stream()
                                .anyMatch(made -> isASet(code, made) && showsItsOrder(code, made)));
    }

    /** Strings that are only printed, and lines of input that become numbers at once, do not count. */
    private static boolean hasStrings(Code code) {
        String made = "(\"|\\b(str|chr|repr|format|string|Enum)\\b)";
        // A line that holds only a string is a docstring, and does not count.
        return code.has("^(?![ \\t\"]*$|if __name__)(?:(?!\\b(?:print|write)\\b).)*?" + made)
                || code.has("(\\bset\\(|\\{).*" + made)
                || code.has("^(?!.*\\b(int|float)\\b).*\\b(input|readline|readlines|read|open)\\s*\\(")
                || code.has("\\bin\\s+(sys\\.)?stdin\\b");
    }

    /** Braces hold a dictionary if they are empty, or if a colon follows their first key. */
    private static boolean isASet(Code code, MatchResult made) {
        return !made.group().equals("{")
                || code.findAt(made.end(), "\\s*}|(?:[^:,{}()\\[\\]]++|\\([^()]*+\\)|\\[[^\\[\\]]*+])*+:")
                        .isEmpty();
    }

    private static boolean showsItsOrder(Code code, MatchResult made) {
        Matcher name = NAMING.matcher(code.lineBefore(made.start()));
        if (!name.matches()) {
            return !isBlind(code, made);
        }
        return code.find("\\b" + name.group(1) + "\\b").stream()
                .anyMatch(use -> !isBlind(code, use)
                        && code.findAt(use.end(), BLIND_METHOD).isEmpty());
    }

    private static boolean isBlind(Code code, MatchResult use) {
        return BLIND_USE.matcher(code.lineBefore(use.start())).matches();
    }
}
