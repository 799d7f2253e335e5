package gichul.problem.starter;

import static java.util.stream.Collectors.joining;

import gichul.problem.Facts;
import gichul.problem.Format;
import gichul.problem.Layout;
import gichul.problem.Layout.Part;
import gichul.problem.Problem;
import gichul.text.Language;
import gichul.text.Printable;
import gichul.text.Refusal;
import gichul.text.Texts;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A starter program in one programming language. It reads into global variables, which a recursion can reach. */
public abstract class Starter {
    static final Texts TEXTS = new Texts("problem/starter/messages");

    final Layout layout;
    final boolean exam;
    private final Facts facts;
    private final Language language;

    Starter(Problem<?> problem, Format format, Language language) {
        this.language = language;
        layout = problem.layout();
        facts = problem.facts();
        exam = format == Format.EXAM;
    }

    /** Takes {@code cpp}, {@code java} or {@code python}, or another usual name of one. Comments are in {@code language}. */
    public static String of(Problem<?> problem, String programmingLanguage, Format format, Language language) {
        Starter starter = switch (programmingLanguage.toLowerCase(Locale.ROOT)) {
            case "cpp", "c++", "cc" -> new CppStarter(problem, format, language);
            case "java" -> new JavaStarter(problem, format, language);
            case "python", "python3", "py", "pypy", "pypy3" -> new PythonStarter(problem, format, language);
            default -> throw new Refusal(TEXTS.message("unknown-language", Printable.line(programmingLanguage)));
        };
        return starter.program();
    }

    abstract String program();

    final String title() {
        return facts.title().in(language) + " (" + facts.number() + ")";
    }

    final String task() {
        return TEXTS.message(exam ? "task-exam" : "task").in(language);
    }

    final String meaning(Part part) {
        return part.meaning().in(language);
    }

    /** Returns the lines for each part of the input in turn. */
    final String eachPart(Function<Part, String> lines) {
        return layout.parts().stream().map(lines).collect(joining("\n"));
    }

    final String eachAnswer(UnaryOperator<String> code, String between) {
        return layout.answers().stream().map(code).collect(joining(between));
    }

    static String indented(String lines, int levels) {
        return lines.indent(4 * levels).stripTrailing();
    }
}
