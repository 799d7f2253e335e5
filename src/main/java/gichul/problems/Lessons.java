package gichul.problems;

import static java.util.stream.Collectors.joining;

import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Problem;
import gichul.contract.SolveOptions;
import gichul.description.LimitsText;
import gichul.input.Tokens;
import gichul.picture.lesson.Lesson;
import gichul.runner.language.ProgrammingLanguage;
import gichul.text.Language;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Finds what a learner reads. A problem has {@code task_LANGUAGE.md}, {@code lesson_LANGUAGE.md} and {@code Main.java}
 * beside its messages, and a technique has {@code gichul/primers/NAME_LANGUAGE.md}. Their examples are solved and drawn
 * as they are shown.
 */
public final class Lessons {
    /** The techniques. Each is also the key of its title. */
    public static final List<String> PRIMERS = List.of(
            "simulation",
            "debugging",
            "bfs",
            "flood-fill",
            "rotation",
            "all-at-once",
            "gravity-and-wrapping",
            "combinations",
            "permutations",
            "cost",
            "heap",
            "dijkstra",
            "linked-list",
            "sum-tree",
            "binary-search");

    private static final Texts TEXTS = new Texts("problems/messages");

    private Lessons() {}

    /** Returns a primer, or a problem's task and then its lesson. Takes any name of either. */
    public static Lesson named(String name, Language language) {
        Optional<String> primer = primer(name);
        if (primer.isPresent()) {
            return parse(without("page", Texts.resource(file("primers/" + primer.get(), language))));
        }
        Problem<?> problem = problem(name);
        Facts facts = problem.facts();
        return parse(String.join(
                "\n",
                taskOf(problem, language),
                facts.resource(file("lesson", language)),
                Texts.resource(file("problems/practice", language)).replace("{{id}}", facts.id())));
    }

    /** Returns a problem's task, which gives no hint of the method. */
    public static Lesson task(String name, Language language) {
        return parse(taskOf(problem(name), language));
    }

    /**
     * Returns a primer, or a problem's lesson without its task, as the page shows it. Where the terminal's text names
     * {@code gichul trace}, it has a link to {@code #steps}.
     */
    public static Lesson onThePage(String name, Language language) {
        Optional<String> primer = primer(name);
        if (primer.isPresent()) {
            return parse(without("terminal", Texts.resource(file("primers/" + primer.get(), language))));
        }
        String link = "[" + TEXTS.message("steps-on-the-page").in(language) + "](#steps)";
        return parse(problem(name).facts().resource(file("lesson", language)).replaceAll("`gichul trace [^`]*`", link));
    }

    /** Returns the input of the first example in a problem's task. */
    public static String example(Problem<?> problem) {
        return Pattern.compile("(?s)```example \\S+\\R(.*?)```")
                .matcher(problem.facts().resource(file("task", Language.ENGLISH)))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /**
     * A primer may have lines between {@code <terminal>} or {@code <page>} tags, which only that front end shows.
     * Removes the lines for the given front end, and all the tags.
     */
    private static String without(String front, String markdown) {
        return markdown.replaceAll("(?s)<" + front + ">.*?</" + front + ">\\R", "")
                .replaceAll("</?(terminal|page)>\\R", "");
    }

    /** Returns the source of a complete Java 8 program that solves the problem. */
    public static String solution(String name) {
        return solution(name, ProgrammingLanguage.JAVA);
    }

    public static String solution(String name, ProgrammingLanguage language) {
        return Solutions.of(problem(name).facts(), language);
    }

    private static String taskOf(Problem<?> problem, Language language) {
        Facts facts = problem.facts();
        String limits =
                "- " + allowance(facts.limits(), language) + "\n" + LimitsText.of(problem.description(), language);
        String onCodetree = Variant.of(facts)
                .map(variant -> "\n" + variant.noteInTheTaskOf(facts).in(language) + "\n")
                .orElse("");
        return facts.resource(file("task", language))
                .replaceFirst("\\n(?=## )", Matcher.quoteReplacement(onCodetree + "\n"))
                .replace("{{limits}}", limits.strip());
    }

    private static String allowance(ContestLimits limits, Language language) {
        List<Message> sentences = new ArrayList<>();
        sentences.add(TEXTS.message(
                limits.ofCodetree() ? "codetree-allowance" : "allowance",
                ContestLimits.text(limits.seconds()),
                limits.megabytes()));
        if (!limits.secondsByLanguage().isEmpty()) {
            sentences.add(TEXTS.message(
                    "own-times",
                    Stream.of("java", "python", "pypy")
                            .map(limits.secondsByLanguage()::get)
                            .map(ContestLimits::text)
                            .toArray()));
        }
        if (limits.isStricterThanJudged()) {
            sentences.add(TEXTS.message(limits.ofCodetree() ? "only-warned" : "judged-kindly"));
        }
        return sentences.stream().map(sentence -> sentence.in(language)).collect(joining(" "));
    }

    private static String file(String name, Language language) {
        return name + "_" + language.code() + ".md";
    }

    private static Lesson parse(String markdown) {
        return new Lesson(markdown, (problem, input) -> work(ProblemNames.named(problem), input));
    }

    /** Debugging is both a primer and a variant's title, and only the problem has a task or a solution. */
    private static Problem<?> problem(String name) {
        Optional<String> primer = primer(name);
        if (primer.isPresent() && ProblemNames.find(name).isEmpty()) {
            throw new UserError(TEXTS.message("primer-only", primer.get()));
        }
        Optional<String> near = misspeltPrimer(name, PRIMERS);
        if (near.isPresent()) {
            throw new UserError(TEXTS.message("near-primer", Printable.line(name), near.get()));
        }
        return ProblemNames.named(name);
    }

    private static Optional<String> primer(String name) {
        String wanted = ProblemNames.squeezed(name);
        return PRIMERS.stream()
                .filter(primer -> wanted.equals(ProblemNames.squeezed(primer))
                        || wanted.equals(
                                ProblemNames.squeezed(TEXTS.message(primer).in(Language.KOREAN))))
                .findFirst();
    }

    /**
     * A problem's name is never taken for a mistyped primer. A short primer's name allows few typos, or every short
     * word would be near it.
     */
    static Optional<String> misspeltPrimer(String name, List<String> primers) {
        if (ProblemNames.find(name).isPresent()) {
            return Optional.empty();
        }
        String wanted = ProblemNames.squeezed(name);
        return primers.stream()
                .filter(primer -> LevenshteinDistance.getDefaultInstance().apply(wanted, primer) <= primer.length() / 3)
                .findFirst();
    }

    private static <I> Lesson.Example work(Problem<I> problem, String input) {
        I instance = Tokens.read(input, problem::read);
        return new Lesson.Example(
                problem.write(instance),
                problem.solve(instance, SolveOptions.standard()).text(),
                problem.story(instance, SolveOptions.standard()));
    }
}
