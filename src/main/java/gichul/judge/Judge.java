package gichul.judge;

import gichul.problem.Facts;
import gichul.problem.Format;
import gichul.problem.Progress;
import gichul.runner.Program;
import gichul.runner.Source;
import gichul.runner.Terms;
import gichul.runner.platform.Workspace;
import gichul.text.Texts;

/**
 * Judges programs in a workspace. Interrupting the calling thread cancels a judging and ends its processes.
 *
 * @param cores how many runs one judging may have under way
 */
public record Judge(Workspace workspace, int cores) {
    static final Texts TEXTS = new Texts("judge/messages");

    public <I> Judgement judge(Suite<I> suite, Source source, Progress progress) {
        Facts facts = suite.problem().facts();
        Terms terms = suite.format() == Format.EXAM
                ? Terms.ofExam(source.language())
                : new Terms(source.language().allowance(facts.seconds(), facts.megabytes()), false);
        try (Program program = new Program(workspace, source, terms);
                Crew crew = new Crew(cores)) {
            return new Hearing<>(suite, source, program, crew, progress).hold();
        }
    }
}
