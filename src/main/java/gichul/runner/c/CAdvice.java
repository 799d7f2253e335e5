package gichul.runner.c;

import gichul.runner.language.Code;
import gichul.runner.language.ProgramError;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says how to cure the compile errors that beginners in C and C++ meet most. */
final class CAdvice {
    /** Each row is a header and the names from it that solutions use. */
    private static final String HEADERS = """
            algorithm sort stable_sort reverse rotate fill fill_n copy find find_if count count_if unique remove remove_if
            algorithm min max min_element max_element next_permutation prev_permutation lower_bound upper_bound binary_search
            array array
            bitset bitset
            cassert assert
            cctype isdigit isalpha toupper tolower
            cfloat DBL_MAX DBL_MIN FLT_MAX
            climits INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN
            cmath sqrt pow floor ceil round fabs log log2 log10
            cstdint int32_t int64_t uint32_t uint64_t INT32_MAX INT32_MIN INT64_MAX INT64_MIN
            cstdio scanf printf sscanf sprintf getchar putchar puts fgets freopen stdin stdout EOF
            cstdlib abs malloc calloc free exit atoi qsort NULL
            cstring memset memcpy memmove memcmp strlen strcmp strcpy strcat
            deque deque
            fstream ifstream ofstream
            functional function greater less
            iomanip setw setfill setprecision
            iostream cin cout cerr endl ios ios_base
            limits numeric_limits
            list list
            map map multimap
            numeric accumulate iota gcd lcm
            queue queue priority_queue
            set set multiset
            sstream stringstream istringstream ostringstream
            stack stack
            string string to_string stoi stoll getline
            tuple tuple make_tuple tie get
            unordered_map unordered_map
            unordered_set unordered_set
            utility pair make_pair swap
            vector vector
            """;

    /**
     * The library's names that are used without brackets after them. Any other name that is used so, such as count or
     * map, is the learner's own variable.
     */
    private static final String OBJECTS = "cin|cout|cerr|endl|stdin|stdout|string|bool|true|false|\\w+_t|[A-Z\\d_]+";

    private static final String SUGGESTED_HEADER = "is defined in header ['‘]<([\\w.]+)>";
    private static final Pattern WRITTEN_WITH_STD = Pattern.compile("^(\\w+ )?'std::|(of|namespace) 'std");
    private static final Pattern MISSING_FILE =
            Pattern.compile("^'?(.+?)(?:: No such file or directory|' file not found)");
    private static final Pattern NAME_TAKEN =
            Pattern.compile("(?<![(\\w])(\\w+)(?: ?\\[\\w*])*' (?:redeclared as|as different kind|is ambiguous)");

    private final Code code;
    private final boolean isC;
    private final String diagnostics;

    private CAdvice(Source source, String diagnostics) {
        code = new Code(source);
        isC = source.language() == ProgrammingLanguage.C;
        this.diagnostics = diagnostics;
    }

    /** Returns a headline for the first error, if there is more to say than the compiler does. */
    static Optional<Message> on(Source source, String diagnostics) {
        List<CDiagnostic> errors = CDiagnostic.allIn(diagnostics);
        CAdvice advice = new CAdvice(source, diagnostics);
        // An unknown type is often not the first error of its line.
        return errors.stream()
                .takeWhile(error -> error.line() == errors.get(0).line())
                .flatMap(error -> Stream.of(
                        advice.localHeader(source, error),
                        advice.nameTaken(error),
                        error.unknownName().flatMap(name -> advice.libraryName(name, error))))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Message> localHeader(Source source, CDiagnostic error) {
        Matcher missing = MISSING_FILE.matcher(error.text());
        return missing.find() && source.line(error.line()).orElse("").contains('"' + missing.group(1) + '"')
                ? Optional.of(Source.TEXTS.message("local-header", Printable.line(missing.group(1))))
                : Optional.empty();
    }

    /** Visual Studio's headers declare fewer names, so a global y1 or map is a common surprise. */
    private Optional<Message> nameTaken(CDiagnostic error) {
        Matcher taken = NAME_TAKEN.matcher(error.text());
        return taken.find() && diagnostics.contains("/include/")
                ? Optional.of(Source.TEXTS.message("name-taken", ProgramError.quoted(error.text()), taken.group(1)))
                : Optional.empty();
    }

    private Optional<Message> libraryName(String name, CDiagnostic error) {
        if (!isUsedAsTheLibrarys(name)) {
            return Optional.empty();
        }
        Optional<String> header = headerOf(name);
        boolean lacksStd = !isC
                && !WRITTEN_WITH_STD.matcher(error.text()).find()
                && !code.has("\\busing\\s+(namespace\\s+std|std\\s*::\\s*" + name + ")\\b")
                && header.filter(found -> !found.startsWith("c")).isPresent();
        boolean lacksHeader = header.filter(found -> !includes(found)).isPresent()
                && !error.text().contains("did you mean 'std::" + name + "'");
        if (lacksHeader) {
            return header.map(
                    found -> Source.TEXTS.message(lacksStd ? "missing-header-and-std" : "missing-header", name, found));
        }
        return lacksStd ? Optional.of(Source.TEXTS.message("missing-std", name)) : Optional.empty();
    }

    /** Solutions often have their own rotate or find, and call it above its definition. */
    private boolean isUsedAsTheLibrarys(String name) {
        return !code.has("\\b" + name + "\\s*\\([^;{}()]*\\)\\s*\\{")
                && (name.matches(OBJECTS) || code.has("(?<![\\w.])" + name + "(\\s*(\\(|::|<[^;()&|]*>)|[ \\t]+\\w)"));
    }

    private Optional<String> headerOf(String name) {
        return HEADERS.lines()
                .filter(row -> (row + " ").contains(" " + name + " "))
                .map(row -> row.substring(0, row.indexOf(' ')))
                .filter(header -> !isC || header.startsWith("c"))
                .map(header -> isC ? header.substring(1) + ".h" : header)
                .findFirst()
                .or(() -> Pattern.compile("['‘](?:std::)?" + name + "['’] " + SUGGESTED_HEADER)
                        .matcher(diagnostics)
                        .results()
                        .map(note -> note.group(1))
                        .findFirst());
    }

    private boolean includes(String header) {
        return code.has("#[ \\t]*include[ \\t]*<(bits/stdc\\+\\+\\.h|" + Pattern.quote(header) + ")>");
    }
}
