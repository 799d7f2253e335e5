package gichul.cli;

import static java.util.stream.Collectors.joining;

import gichul.contract.Format;
import gichul.judge.Counterexample;
import gichul.judge.Judgement;
import gichul.runner.ProgrammingLanguage;
import gichul.runner.Source;
import gichul.runner.platform.Platform;
import java.util.List;
import java.util.Optional;

/**
 * Writes the commands that use a counterexample again.
 *
 * @param ownProblem the folder or the flags that give the problem, should it be the user's own
 * @param readsAnyLayout whether the problem's input is read by its description, wherever the lines break
 * @param savedAs the file to which the counterexample is written
 */
record ReplayCommand(List<String> ownProblem, boolean readsAnyLayout, boolean sandbox, Optional<String> savedAs) {
    private static final int MAX_ECHOED_CHARACTERS = 1000;

    /** Returns the command that judges the input alone, unless it needs a file that is not there. */
    Optional<String> judging(Judgement judgement, Counterexample found) {
        Source source = judgement.source();
        String name = source.name().startsWith("-") ? "./" + source.name() : source.name();
        boolean languageShows = ProgrammingLanguage.ofFileName(name).equals(Optional.of(source.language()));
        String problem = judgement.problem().isOwn()
                ? ownProblem.stream().map(Platform.HERE::quoted).collect(joining(" "))
                : judgement.problem().id();
        String command = program()
                + " judge " + problem + " " + Platform.HERE.quoted(name)
                + (languageShows ? "" : " --language " + source.language().id())
                + (judgement.format() == Format.EXAM ? " --exam" : "")
                + (sandbox ? " --sandbox" : "");
        return withInput(found, command + " --input ");
    }

    Optional<String> tracing(Judgement judgement, Counterexample found) {
        return withInput(found, program() + " trace " + judgement.problem().id() + " ");
    }

    /** A short input goes on one line, which gichul reads as well, so the command needs no file and suits any shell. */
    private Optional<String> withInput(Counterexample found, String command) {
        String input = found.input().strip();
        if (readsAnyLayout && input.length() <= MAX_ECHOED_CHARACTERS && !input.contains("'")) {
            return Optional.of("echo '" + input.replace('\n', ' ') + "' | " + command + "-");
        }
        return savedAs.map(file -> command + Platform.HERE.quoted(file));
    }

    private static String program() {
        return Platform.HERE.quoted(System.getProperty("gichul.command", "gichul"));
    }
}
