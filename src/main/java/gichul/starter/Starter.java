package gichul.starter;

import static java.util.stream.Collectors.joining;

import gichul.contract.Facts;
import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Part;
import gichul.text.Language;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A starter program in one programming language. It reads into global variables, which a recursion can reach. */
public abstract class Starter {
    static final Texts TEXTS = new Texts("starter/messages");

    final Description description;
    /** Whether it reads a count of cases, and labels each answer with its number. */
    final boolean exam;

    private final boolean countsItsOwnCases;
    private final Facts facts;
    final Language language;

    Starter(Problem<?> problem, Format format, Language language) {
        this.language = language;
        description = problem.description();
        facts = problem.facts();
        countsItsOwnCases = problem.hasTheExamsFormat();
        exam = format.isExam() || countsItsOwnCases;
    }

    /** Takes {@code cpp}, {@code java} or {@code python}, or another usual name of one. Comments are in {@code language}. */
    public static String of(Problem<?> problem, String programmingLanguage, Format format, Language language) {
        Description whole = problem.description();
        boolean ofCommands =
                whole.repeat().map(Part.Repeat::body).orElse(whole).commands().isPresent();
        Starter starter = switch (usualName(programmingLanguage)) {
            case "cpp" ->
                ofCommands
                        ? new CppStreamStarter(problem, format, language)
                        : new CppStarter(problem, format, language);
            case "java" ->
                ofCommands
                        ? new JavaStreamStarter(problem, format, language)
                        : new JavaStarter(problem, format, language);
            default ->
                ofCommands
                        ? new PythonStreamStarter(problem, format, language)
                        : new PythonStarter(problem, format, language);
        };
        return starter.program();
    }

    static String usualName(String programmingLanguage) {
        return switch (programmingLanguage.toLowerCase(Locale.ROOT)) {
            case "cpp", "c++", "cc" -> "cpp";
            case "java" -> "java";
            case "python", "python3", "py", "pypy", "pypy3" -> "python";
            default -> throw new UserError(TEXTS.message("unknown-language", Printable.line(programmingLanguage)));
        };
    }

    abstract String program();

    final String title() {
        // A backslash in a user's own title could end a comment, or carry it on to the next line.
        return !facts.isInCatalogue()
                ? facts.title().in(language).replace('\\', '/')
                : facts.title().in(language) + " (" + facts.number() + ")";
    }

    final String task() {
        String key = queries().isEmpty() ? "task" : "task-queries";
        return TEXTS.message(exam || repeat().isPresent() ? key + "-exam" : key).in(language);
    }

    final String meaning(Part part) {
        return description.meaning(part).in(language);
    }

    /**
     * Where the input holds cases of its own, the starter solves one at a time, and joins their answers.
     * Cases in the exam's format need no such loop, since the exam's own loop reads them.
     */
    final Optional<Part.Repeat> repeat() {
        return description.repeat().filter(cases -> !countsItsOwnCases);
    }

    /** Returns the parts that come before the cases, or none if there is no repeat. */
    final List<Part> header() {
        return repeat().map(cases ->
                        description.parts().subList(0, description.parts().indexOf(cases)))
                .orElse(List.of());
    }

    /** Returns the parts that one call of {@code solve} works on. */
    final List<Part> body() {
        return description.repeat().map(cases -> cases.body().parts()).orElse(description.parts());
    }

    final List<Part> allParts() {
        return Stream.concat(header().stream(), body().stream()).toList();
    }

    /** Returns the lines for each of the parts in turn. */
    static String each(List<Part> parts, Function<Part, String> lines) {
        return parts.stream().map(lines).collect(joining("\n"));
    }

    final List<String> answers() {
        return description.answers().stream().map(Names::ofAnswer).toList();
    }

    final String eachAnswer(UnaryOperator<String> code, String between) {
        return answers().stream().map(code).collect(joining(between));
    }

    /** Returns the number of queries as code, if each prints a line. An answer is then an array, with a value for each. */
    final Optional<String> queries() {
        return description
                .repeat()
                .map(Part.Repeat::body)
                .orElse(description)
                .queries()
                .map(rows -> Names.in(rows.count()));
    }

    /** Like {@link #eachAnswer}, but where an answer is an array, the code gets its value for the query {@code i}. */
    final String eachValue(UnaryOperator<String> code, String between) {
        return eachAnswer(name -> code.apply(queries().isEmpty() ? name : name + "[i]"), between);
    }

    /** Puts C++ or Java in a loop over the queries, if there are any. */
    String forEachQuery(String code) {
        return queries()
                .map(count -> "for (int i = 0; i < %s; i++) {\n%s\n}".formatted(count, indented(code, 1)))
                .orElse(code);
    }

    /** Picks the code that suits the type of the answer. */
    final String byAnswerType(String forInt, String forLong, String forText) {
        return switch (description.answerType()) {
            case INT -> forInt;
            case LONG -> forLong;
            case TEXT -> forText;
        };
    }

    /** Returns the lengths of the array that holds a part: none for a line, and one where each row is a single value. */
    static List<String> sizes(Part part) {
        return part.accept(new Part.Visitor<>() {
            @Override
            public List<String> line(Part.Line line) {
                return List.of();
            }

            @Override
            public List<String> records(Part.Records records) {
                String count = Names.in(records.count());
                return records.fields().size() == 1
                        ? List.of(count)
                        : List.of(count, Integer.toString(records.fields().size()));
            }

            @Override
            public List<String> cells(Part.Cells grid) {
                return grid.packed()
                        ? List.of(Names.in(grid.rows()))
                        : List.of(Names.in(grid.rows()), Names.in(grid.columns()));
            }

            /** A repeat has no array. Its cases are read one at a time, into the arrays of its body. */
            @Override
            public List<String> repeat(Part.Repeat repeat) {
                return List.of();
            }

            /** Commands have no array, since they are carried out as they are read. */
            @Override
            public List<String> commands(Part.Commands stream) {
                return List.of();
            }
        });
    }

    /** Returns whether an array's items are read as text. */
    static boolean holdsText(Part part) {
        return part.packed() || part.fields().stream().anyMatch(Field::isText);
    }

    /** Returns whether a part's numbers need 64 bits. A bound that is a product of earlier values is taken to fit. */
    static boolean holdsLong(Part part) {
        return part.fields().stream()
                .flatMap(field -> Stream.of(field.min(), field.max()))
                .anyMatch(bound -> bound.names().isEmpty() && Math.abs(bound.value(name -> 0)) > Integer.MAX_VALUE);
    }

    static String indented(String lines, int levels) {
        return lines.indent(4 * levels).replaceAll("(?m)^ +$", "").stripTrailing();
    }
}
