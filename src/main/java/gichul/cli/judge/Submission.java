package gichul.cli.judge;

import gichul.cli.terminal.InputFile;
import gichul.contract.Problem;
import gichul.judge.report.Judgement;
import gichul.judge.run.Verdict;
import gichul.problems.Edition;
import gichul.problems.ProblemPaths;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import gichul.text.Message;
import gichul.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A source file, with the problem and the language to judge it in.
 *
 * @param foundInFolder whether the user named only a folder that holds it
 * @param member the top-level folder in which it lies there, unless that is named after a problem
 */
public record Submission(
        Path file, Edition edition, ProgrammingLanguage language, boolean foundInFolder, Optional<String> member) {
    public Problem<?> problem() {
        return edition.problem();
    }

    /** Says why there is no verdict. If the reason names a line, the file is given as {@code path:line}. */
    Message unjudged(Message reason) {
        int line = reason.lineNumbers().stream().findFirst().orElse(0);
        return Batch.TEXTS.message("unjudged", Places.of(file.toString(), line), reason);
    }

    /** After a failure, says so if the path names the other site's problem, and not the one that the user asked for. */
    Optional<Message> counterpartAfter(Judgement judgement) {
        return edition.counterpart()
                .filter(other -> judgement.verdict() != Verdict.AC && !judgement.passesAsItsCounterpart())
                .filter(other -> ProblemPaths.of(file).certain().equals(Optional.of(other.problem())))
                .map(other -> Batch.TEXTS.message(
                        "sites-differ",
                        Printable.line(file.toString()),
                        other.difference(),
                        SkippedSource.commandFor(file.toString(), List.of(other.name()))));
    }

    Source read() {
        try (InputStream in = Files.newInputStream(file)) {
            return Source.of(file.toString(), language, in.readNBytes(Source.MAX_BYTES + 1));
        } catch (IOException e) {
            throw InputFile.unreadable(file.toString());
        }
    }
}
