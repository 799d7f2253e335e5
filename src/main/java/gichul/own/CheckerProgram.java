package gichul.own;

import static gichul.own.OwnParts.TEXTS;
import static java.util.stream.Collectors.joining;

import gichul.contract.Checker;
import gichul.runner.TrustedProgram;
import gichul.runner.platform.Job;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A contest's checker. It takes the files of the input, the output and the known answer, as testlib lays down. */
record CheckerProgram(Assistant program) implements Checker {
    /** The exit codes by which testlib says that the output is wrong, badly laid out, too long or too short. */
    private static final Set<Integer> REJECTIONS = Set.of(1, 2, 4, 8);

    private static final int SHOWN_REASON = 400;

    @Override
    public boolean accepts(String input, String answer, String output) {
        return check(input, answer, output).succeeded();
    }

    @Override
    public Optional<Message> objection(String input, String answer, String output) {
        Run run = check(input, answer, output);
        if (run.succeeded()) {
            return Optional.empty();
        }
        String said = (run.errors() + "\n" + run.output()).strip().replaceAll("\\s+", " ");
        return Optional.of(
                said.isEmpty()
                        ? TEXTS.message("checker-is-silent", run.code())
                        : TEXTS.message("checker-says", Printable.line(Printable.shortened(said, SHOWN_REASON))));
    }

    private Run check(String input, String answer, String output) {
        Message occasion = Assistant.occasionOf(input);
        Run run = program.run(
                new TrustedProgram.Call(
                        List.of(Job.INPUT, "output.txt", "answer.txt"),
                        input,
                        Map.of("output.txt", trimmed(output), "answer.txt", trimmed(answer)),
                        ResourceLimits.OUTPUT_BYTES),
                true,
                occasion);
        if (!run.succeeded() && (run.ending() != Run.Ending.EXITED || !REJECTIONS.contains(run.code()))) {
            throw program.broken(TEXTS.message("crashed", occasion, Assistant.lastWords(run)));
        }
        return run;
    }

    /** testcase.ac drops the spaces that end a line and the last line break, and many of its checkers count on that. */
    private static String trimmed(String output) {
        return output.stripTrailing().lines().map(String::stripTrailing).collect(joining("\n"));
    }
}
