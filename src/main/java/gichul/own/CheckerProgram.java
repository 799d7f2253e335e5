package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.Checker;
import gichul.input.TextReader;
import gichul.runner.TrustedProgram;
import gichul.runner.platform.Job;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A contest's checker. It takes the files of the input, the output and the known answer, as testlib lays down. */
record CheckerProgram(Assistant program) implements Checker {
    /** With these testlib says that the output is wrong, badly laid out, too long or too short. */
    private static final Set<Integer> REJECTIONS = Set.of(1, 2, 4, 8);

    @Override
    public boolean accepts(String input, String answer, String output) {
        Message occasion = Assistant.occasionOf(input);
        Run run = program.run(
                new TrustedProgram.Call(
                        List.of(Job.INPUT, "output.txt", "answer.txt"),
                        input,
                        Map.of("output.txt", output, "answer.txt", TextReader.withPlainLineEnds(answer)),
                        ResourceLimits.OUTPUT_BYTES),
                true,
                occasion);
        if (!run.succeeded() && (run.ending() != Run.Ending.EXITED || !REJECTIONS.contains(run.code()))) {
            throw program.broken(TEXTS.message("crashed", occasion, Assistant.lastWords(run)));
        }
        return run.succeeded();
    }
}
