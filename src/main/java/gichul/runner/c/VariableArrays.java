package gichul.runner.c;

import gichul.runner.language.Code;
import gichul.runner.language.Source;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewrites {@code int p[n] = {0}}, which g++ accepts and clang++ does not, as the same array and the code that fills it. */
final class VariableArrays {
    static final String ERROR = "variable-sized object may not be initialized";

    private static final String DECLARATOR =
            "\\b(\\w+)((?:\\s*\\[[^\\]\\[;]+])+)\\s*=?\\s*\\{((?:[^{};]|\\{[^;{}]*})*+)}";
    private static final Pattern ZEROS = Pattern.compile("(?:[\\s{},0]|false)*+");

    private VariableArrays() {}

    /** Returns the text, with each array that the compiler complained about rewritten. */
    static String rewritten(Source source, String diagnostics) {
        Code code = new Code(source);
        Set<Integer> lines = CDiagnostic.allIn(diagnostics).stream()
                .filter(error -> error.text().startsWith(ERROR))
                .map(CDiagnostic::line)
                .collect(Collectors.toSet());
        for (MatchResult array : code.find(DECLARATOR)) {
            boolean isNamed =
                    lines.stream().anyMatch(line -> code.line(array.start()) <= line && line <= code.line(array.end()));
            if (isNamed && !array.group(2).matches("[\\s\\d\\[\\]]+")) {
                filling(code, array).ifPresent(filling -> code.replace(array.end(2), array.end(), filling));
            }
        }
        return code.edited();
    }

    /**
     * Returns code that fills the array. It is written as the initial value of a second variable in the same
     * declaration, so it is legal wherever the array's declaration is.
     */
    private static Optional<String> filling(Code code, MatchResult array) {
        String name = array.group(1);
        StringBuilder assignments = new StringBuilder();
        if (!ZEROS.matcher(array.group(3)).matches()) {
            if (array.group(2).split("\\[", -1).length > 2 || array.group(3).matches("(?s).*[({].*")) {
                return Optional.empty();
            }
            int start = array.start(3);
            String[] items = array.group(3).split(",", -1);
            for (int i = 0; i < items.length; start += items[i++].length() + 1) {
                if (!items[i].isBlank()) {
                    String item = items[i].contains("\"")
                            ? code.text(new Code.Span(start, start + items[i].length()))
                            : items[i];
                    assignments.append(
                            "%s[%d] = %s, ".formatted(name, i, item.strip().replace('\n', ' ')));
                }
            }
        }
        String element = name + array.group(2).replaceAll("\\s*\\[[^]]*]", "[0]");
        // An object with a constructor has been given its first value already.
        String bytes = "__is_trivial(__typeof__(" + element + ")) ? sizeof " + name + " : 0";
        return Optional.of(", *gichul_filled_%s = (__builtin_memset((void *) %s, 0, %s), %snullptr)"
                .formatted(name, name, bytes, assignments));
    }
}
