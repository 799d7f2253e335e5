package gichul.runner.c;

import static java.util.Objects.requireNonNull;

import gichul.runner.language.Code;
import gichul.runner.language.Source;
import gichul.runner.language.Warning;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Makes {@code long} mean what it means on the online judge, for Windows, where it has only 32 bits.
 *
 * @param widened the source with {@code long long} instead, and with the literals, formats and names that go with that
 */
record WideLongs(Source widened, List<Warning> warnings) {
    /** The words of one type's name may come in any order. */
    private static final String TYPE = "\\b(?:(?:long|int|double|signed|unsigned|const)\\b\\s*+)++";

    private static final String LITERAL =
            "(?<![\\w.']|[\\d.][eE][-+])(?:0[xX][\\p{XDigit}']++|\\d[\\d']*+)[uU]?([lL])[uU]?\\b";
    private static final Pattern FORMAT = Pattern.compile("%%|(%[-+ #*.\\d]*l)(?=[diuoxX])");
    private static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry("LONG_MAX", "LLONG_MAX"),
            Map.entry("LONG_MIN", "LLONG_MIN"),
            Map.entry("ULONG_MAX", "ULLONG_MAX"),
            Map.entry("atol", "atoll"),
            Map.entry("labs", "llabs"),
            Map.entry("lround", "llround"),
            Map.entry("stol", "stoll"),
            Map.entry("stoul", "stoull"),
            Map.entry("strtol", "strtoll"),
            Map.entry("strtoul", "strtoull"),
            Map.entry("__builtin_clzl", "__builtin_clzll"),
            Map.entry("__builtin_ctzl", "__builtin_ctzll"),
            Map.entry("__builtin_popcountl", "__builtin_popcountll"));

    static WideLongs in(Source source) {
        Code code = new Code(source);
        TreeSet<Integer> changed = new TreeSet<>();
        BiConsumer<Code.Span, String> replace = (span, text) -> {
            changed.add(span.start());
            code.replace(span.start(), span.end(), text);
        };
        // A program that has a macro named long has already chosen that type's width.
        if (!code.has("#[ \\t]*define[ \\t]+long\\b")) {
            code.find(TYPE).stream()
                    .filter(type -> type.group().split("long", -1).length == 2
                            && !type.group().contains("double"))
                    .map(type -> type.start() + type.group().indexOf("long"))
                    .forEach(start -> replace.accept(new Code.Span(start, start + "long".length()), "long long"));
        }
        code.find(LITERAL).forEach(literal -> replace.accept(spanOf(literal, 1), "LL"));
        code.find("\\b(?:" + String.join("|", NAMES.keySet()) + ")\\b")
                .forEach(name -> replace.accept(spanOf(name, 0), requireNonNull(NAMES.get(name.group()))));
        for (MatchResult string : code.find("\" *\"")) {
            String text = code.text(spanOf(string, 0));
            String wide = FORMAT.matcher(text).replaceAll(format -> format.group(1) == null ? "$0" : "$1l");
            if (!wide.equals(text)) {
                replace.accept(spanOf(string, 0), wide);
            }
        }
        return new WideLongs(
                source.withText(code.edited()),
                changed.isEmpty() ? List.of() : List.of(Warning.at(code.line(changed.first()), "narrow-long")));
    }

    private static Code.Span spanOf(MatchResult found, int group) {
        return new Code.Span(found.start(group), found.end(group));
    }
}
