package gichul.problems;

import static gichul.runner.language.ProgrammingLanguage.CPP;
import static gichul.runner.language.ProgrammingLanguage.JAVA;
import static gichul.runner.language.ProgrammingLanguage.PYTHON;
import static java.util.stream.Collectors.joining;

import gichul.contract.Facts;
import gichul.runner.language.ProgrammingLanguage;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.List;
import java.util.stream.Stream;

/** The model solutions beside a problem's messages. Every problem has one in Java, and some in Python and C++ too. */
public final class Solutions {
    private static final Texts TEXTS = new Texts("problems/messages");

    private Solutions() {}

    /**
     * Returns the languages that have a solution. A variant has other answers, so it cannot use its problem's Python or
     * C++.
     */
    public static List<ProgrammingLanguage> languagesOf(Facts facts) {
        return Stream.of(JAVA, PYTHON, CPP)
                .filter(language -> language == JAVA
                        || Texts.exists(facts.beside(fileOf(language)).name()))
                .toList();
    }

    /** Returns the source of a complete program, or refuses a language that the problem lacks. */
    public static String of(Facts facts, ProgrammingLanguage language) {
        requireAmong(languagesOf(facts), language, facts.id());
        return facts.resource(fileOf(language));
    }

    /** Refuses a language in which a problem has no solution, and names those that it has. PyPy runs Python's. */
    public static void requireAmong(List<ProgrammingLanguage> available, ProgrammingLanguage wanted, String problem) {
        if (available.stream().noneMatch(one -> one == wanted || (one.isPython() && wanted.isPython()))) {
            String names = available.stream().map(ProgrammingLanguage::id).collect(joining(", "));
            throw new UserError(TEXTS.message("no-solution-in", problem, wanted.id(), names));
        }
    }

    private static String fileOf(ProgrammingLanguage language) {
        return switch (language) {
            case JAVA -> "Main.java";
            case PYTHON, PYPY -> "main.py";
            case CPP -> "main.cpp";
            case C -> "main.c";
        };
    }
}
