package gichul.runner.c;

import gichul.runner.language.Code;
import gichul.runner.language.Source;
import gichul.runner.language.Toolchain.NewerStandard;
import gichul.runner.language.Warning;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds, in the compiler's messages, what is too new in a program for an older standard of C++. */
final class CppStandards {
    /** Compilers accept much new syntax with a warning. GCC has always had designated initializers. */
    private static final Pattern NEW_SYNTAX = Pattern.compile(
            "^(?!.*designated)(.*?) (?:is |are )?(?:only available with|a C\\+\\+(?:17|2\\w) extension)");

    private static final Pattern NEW_USE =
            Pattern.compile("^'(?:const )?(?:class|struct|using|std::).*std::.*(?:has no member named) '(\\w+)'"
                    + "|^no member named '(\\w+)' in 'std::");

    private static final Pattern DEDUCTION = Pattern.compile("^missing template arguments|requires template arguments");

    private static final Pattern PUNCTUATION =
            Pattern.compile("^(expected ('[;,)}\\]]'|initializer)|stray |missing terminating)");
    private static final String NEW_KEYWORDS =
            "<=>|\\b(requires|concept|consteval|constinit|co_\\w+|explicit|using\\s+enum)\\b";

    private CppStandards() {}

    /** Compiling again takes seconds, which a forgotten semicolon should not cost. */
    static boolean couldBeNewer(Source source, String diagnostics) {
        List<CDiagnostic> errors = CDiagnostic.allIn(diagnostics);
        return !errors.isEmpty()
                && (!PUNCTUATION.matcher(errors.get(0).text()).find() || new Code(source).has(NEW_KEYWORDS));
    }

    /** Returns the standard that the flag selects, with a warning for each line that C++17 rejected. */
    static NewerStandard newer(String flag, Source source, String diagnostics) {
        List<Warning> warnings = Warning.ofTooNew(tooNew(source, diagnostics), "newer-standard", "C++17");
        return new NewerStandard(List.of(flag), warnings);
    }

    /** Returns a warning for each line that the exam's C++14 rejected. */
    static List<Warning> tooNewForExam(Source source, String diagnostics) {
        return Warning.ofTooNew(tooNew(source, diagnostics), "exam-version", "C++14");
    }

    /** Returns what is too new on each line. After the first error, many are only its consequences. */
    private static SortedMap<Integer, String> tooNew(Source source, String diagnostics) {
        Code code = new Code(source);
        SortedMap<Integer, String> found = new TreeMap<>();
        Set<String> libraryNames = new HashSet<>();
        boolean isFirstError = true;
        for (CDiagnostic one : CDiagnostic.allIn(diagnostics)) {
            Optional<String> what =
                    NEW_SYNTAX.matcher(one.text()).results().findFirst().map(Code::firstGroup);
            // An error that is tagged with a warning's flag, such as narrowing, is an error in every standard.
            if (one.isError() && !one.text().contains("[-W")) {
                Optional<String> name = one.unknownName()
                        .filter(unknown -> libraryNames.contains(unknown)
                                || one.text().contains("'std")
                                || (!found.containsKey(one.line()) && firstLineWith(code, unknown) == one.line()));
                name.ifPresent(libraryNames::add);
                what = what.or(() -> name)
                        .or(() -> NEW_USE.matcher(one.text())
                                .results()
                                .findFirst()
                                .map(Code::firstGroup));
                if (DEDUCTION.matcher(one.text()).find()) {
                    what = Optional.of("class template argument deduction");
                } else if (what.isEmpty() && isFirstError) {
                    what = Optional.of(one.text());
                }
                isFirstError = false;
            }
            what.ifPresent(thing -> found.putIfAbsent(one.line(), thing));
        }
        return found;
    }

    /**
     * Returns the first line with this name. A library's name is unknown on its first line. A learner's own name, whose
     * declaration failed to compile, is unknown only on later lines.
     */
    private static int firstLineWith(Code code, String name) {
        return code.find("^[ \\t]*#[ \\t]*include.*|(?<![\\w.]|->)(" + name + ")\\b").stream()
                .filter(use -> use.group(1) != null)
                .findFirst()
                .map(use -> code.line(use.start()))
                .orElse(0);
    }
}
