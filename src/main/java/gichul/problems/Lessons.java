package gichul.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.input.Tokens;
import gichul.picture.lesson.Lesson;
import gichul.problem.Budget;
import gichul.problem.Problem;
import gichul.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;

/**
 * Finds lessons, which are Markdown resources: {@code lesson_LANGUAGE.md} beside a problem's messages, or
 * {@code gichul/primers/NAME_LANGUAGE.md} for a technique. Their examples are solved and drawn as they are shown.
 */
public final class Lessons {
    private Lessons() {}

    /** Takes a primer's name, or any name of a problem. */
    public static Lesson named(String name, Language language) {
        Optional<String> primer = name.matches("[A-Za-z-]+")
                ? read("primers/" + name.toLowerCase(Locale.ROOT), language)
                : Optional.empty();
        String markdown = primer.orElseGet(() -> {
            String messages = ProblemNames.named(name).facts().texts().name();
            return read(messages.substring(0, messages.lastIndexOf('/')) + "/lesson", language)
                    .orElseThrow();
        });
        return new Lesson(markdown, (problem, input) -> work(ProblemNames.named(problem), input));
    }

    private static <I> Lesson.Example work(Problem<I> problem, String input) {
        I instance = Tokens.read(input, problem::read);
        return new Lesson.Example(
                problem.write(instance),
                problem.solve(instance, Budget.standard()).text(),
                problem.story(instance, Budget.standard()));
    }

    private static Optional<String> read(String name, Language language) {
        try (InputStream in = Lessons.class.getResourceAsStream("/gichul/" + name + "_" + language.code() + ".md")) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
