package gichul.cli;

import gichul.judge.JudgementJson;
import gichul.judge.Suite;
import gichul.problem.Format;
import gichul.problem.Problem;
import gichul.runner.ProgrammingLanguage;
import gichul.runner.platform.Toolbox;
import gichul.runner.platform.Workspace;
import gichul.text.Printable;
import gichul.text.Refusal;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gichul judge}. */
final class JudgeCommand implements Command {
    static final Texts TEXTS = new Texts("cli/judge");

    @Parameters(arity = "1..*", paramLabel = "[PROBLEM] SOURCE", descriptionKey = "sources")
    List<String> arguments = List.of();

    @Option(names = "--json")
    boolean json;

    @Option(names = "--seed", paramLabel = "N")
    long seed = 1;

    @Option(names = "--input", paramLabel = "FILE")
    @Nullable
    String input;

    @Option(names = "--report", paramLabel = "FILE.html")
    @Nullable
    String report;

    @Option(names = "--csv", paramLabel = "FILE")
    @Nullable
    String csv;

    @Option(names = "--exam")
    boolean exam;

    @Option(names = "--sandbox")
    boolean sandbox;

    @Option(names = "--language", paramLabel = "NAME")
    @Nullable
    String language;

    @Override
    public int run(Terminal terminal) {
        Submissions submissions =
                new Submissions(arguments, Optional.ofNullable(language).map(JudgeCommand::languageNamed));
        List<Submission> all = submissions.all();
        List<Results> outputs = outputs(submissions, terminal);
        Map<Problem<?>, Suite<?>> suites = new HashMap<>();
        if (input != null && all.stream().map(Submission::problem).distinct().count() > 1) {
            throw new Refusal(TEXTS.message("input-for-many"));
        }
        all.forEach(submission -> suites.computeIfAbsent(submission.problem(), problem -> suite(problem, terminal)));
        try (Workspace workspace = Workspace.open(new Toolbox(System.getenv()), sandbox)) {
            return new Batch(workspace, suites, terminal).judge(all, outputs);
        }
    }

    private <I> Suite<I> suite(Problem<I> problem, Terminal terminal) {
        Format format = Format.of(exam);
        return input == null
                ? Suite.of(problem, seed, format)
                : Suite.ofInput(
                        problem,
                        new InputFile(input).read(tokens -> format.read(tokens, problem), terminal),
                        seed,
                        format);
    }

    private List<Results> outputs(Submissions submissions, Terminal terminal) {
        List<Results> outputs = new ArrayList<>();
        if (submissions.hasFolder()) {
            outputs.add(new ResultTable(terminal, submissions, !json));
        }
        if (json) {
            outputs.add(judgement -> terminal.printJson(JudgementJson.of(judgement, terminal.language())));
        } else if (!submissions.hasFolder()) {
            outputs.add(new JudgementText(terminal, sandbox));
        }
        if (report != null) {
            outputs.add(new ResultPage(writable(report, submissions), terminal));
        }
        if (csv != null) {
            outputs.add(new ResultCsv(writable(csv, submissions), terminal));
        }
        return outputs;
    }

    /** Refuses before the work, and never lets a slip such as {@code --report a.cpp b.cpp} overwrite a source. */
    private OutputFile writable(String name, Submissions submissions) {
        if (ProgrammingLanguage.ofFileName(name).isPresent()) {
            throw new Refusal(TEXTS.message("output-is-source", Printable.line(name)));
        }
        OutputFile file = new OutputFile(name);
        submissions.all().forEach(submission -> file.mustNotBe(submission.file().toString()));
        Optional.ofNullable(input).ifPresent(file::mustNotBe);
        file.checkWritable();
        return file;
    }

    private static ProgrammingLanguage languageNamed(String id) {
        return ProgrammingLanguage.ofId(id)
                .orElseThrow(() -> new Refusal(TEXTS.message("unknown-language", Printable.line(id))));
    }
}
