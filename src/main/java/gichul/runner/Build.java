package gichul.runner;

import static gichul.runner.platform.ResourceLimits.COMPILER;

import gichul.runner.platform.Job;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Toolbox;
import gichul.runner.platform.Workspace;
import gichul.text.MachineFault;
import gichul.text.Message;
import gichul.text.Printable;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;

/** The compiling of one source, and beside it of the sanitized program where the language has one. */
final class Build implements AutoCloseable {
    /** A program with a large initialised array makes a large file. */
    private static final long COMPILER_FILE_BYTES = 1L << 30;

    private static final String SANITIZED_BUILD = "gichul-sanitized-build";

    private final Workspace workspace;
    private final Source source;
    private final SubmissionRules rules;
    private final Path tool;
    private final Toolchain toolchain;
    private final Path folder;
    private final List<Path> readable;
    private final BuildPlan plan;
    private final List<Warning> warnings = new CopyOnWriteArrayList<>();
    private final SideTask<List<Warning>> tooNewForExam = new SideTask<>("gichul-exam-check", this::checkExamVersion);
    private volatile boolean compiled;
    private volatile SideTask<Boolean> sanitized = new SideTask<>(SANITIZED_BUILD, this::compileSanitized);

    Build(Workspace workspace, Source original, SubmissionRules rules) {
        OddSpaces spaces = OddSpaces.in(original);
        this.workspace = workspace;
        source = spaces.cleaned();
        this.rules = rules;
        tool = workspace.tools().require(source.language().tool());
        toolchain = source.language().toolchain(workspace.tools());
        folder = workspace.newFolder();
        readable = Stream.concat(Stream.of(folder), Toolbox.installationOf(tool).stream())
                .toList();
        plan = toolchain.prepare(source, tool, folder, rules);
        warnings.addAll(spaces.warnings());
        warnings.addAll(onePer(Warning::id, plan.warnings()));
        if (rules.exam()) {
            warnings.addAll(onePer(Warning::text, ExamRules.check(source)));
        }
    }

    private static List<Warning> onePer(Function<Warning, Object> key, List<Warning> all) {
        Set<Object> seen = new HashSet<>();
        return all.stream().filter(warning -> seen.add(key.apply(warning))).toList();
    }

    Toolchain toolchain() {
        return toolchain;
    }

    BuildPlan plan() {
        return plan;
    }

    Path folder() {
        return folder;
    }

    /** Returns what a run must be able to read: the built program and its language's installation. */
    List<Path> readable() {
        return readable;
    }

    Optional<ProgramError> compile() {
        sanitized.start();
        tooNewForExam.start();
        Run run = compileCopy();
        compiled = run.succeeded()
                || toolchain
                        .newerStandard(source, saidIn(run))
                        .filter(this::compileAs)
                        .isPresent();
        if (compiled) {
            return Optional.empty();
        }
        requireWorkingCompiler();
        Optional<Message> shortcoming = toolchain.shortcoming(source, saidIn(run));
        if (shortcoming.isPresent()) {
            throw new MachineFault(shortcoming.get());
        }
        return Optional.of(
                run.ending() == Run.Ending.EXITED
                        ? toolchain.compileError(source, saidIn(run))
                        : new ProgramError(
                                Source.TEXTS.message(
                                        "compile-limit", COMPILER.time().toSeconds(), COMPILER.memoryMegabytes()),
                                0,
                                run.errors()));
    }

    Optional<QuickStart> quickStart() {
        return toolchain.quickStart(plan.run(), this::compile);
    }

    /** Compiles a draft, and returns what the compiler said if that failed. */
    Optional<String> compileDraft() {
        Run run = compileCopy();
        return run.succeeded() ? Optional.empty() : Optional.of(saidIn(run));
    }

    /** Compiles the prepared copy, and once more if the toolchain can work around what the compiler lacks. */
    private Run compileCopy() {
        Shortcut shortcut = toolchain.shortcut(source, tool, folder, rules, this::compile);
        Run run = compile(plan.compile(), folder, shortcut);
        Path copy = folder.resolve(toolchain.fileName());
        Optional<String> rewritten = run.succeeded()
                ? Optional.empty()
                : toolchain.workaround(source.withText(Scratch.read(copy)), saidIn(run));
        if (rewritten.isEmpty()) {
            return run;
        }
        sanitized.cancel();
        Scratch.write(copy, rewritten.get());
        restartSanitized(List.of());
        return compile(plan.compile(), folder, shortcut);
    }

    /** Visual Studio's compiler reports on standard output. */
    private static String saidIn(Run compiling) {
        return compiling.errors() + compiling.output();
    }

    private void restartSanitized(List<String> flags) {
        sanitized.cancel();
        boolean isWanted = !plan.sanitizedCompile().isEmpty() && !rules.draft();
        sanitized = new SideTask<>(
                SANITIZED_BUILD,
                () -> isWanted
                        && runCompiler(BuildPlan.command(plan.sanitizedCompile(), flags), folder)
                                .succeeded());
        sanitized.start();
    }

    private boolean compileAs(Toolchain.NewerStandard standard) {
        restartSanitized(standard.flags());
        boolean succeeded = runCompiler(BuildPlan.command(plan.compile(), standard.flags()), folder)
                .succeeded();
        // The exam's own check reports these lines, and against the version that matters there.
        if (succeeded && !rules.exam()) {
            warnings.addAll(standard.warnings());
        }
        return succeeded;
    }

    /** Returns what a judge would reject in the source as it stands. */
    List<Warning> warnings() {
        List<Warning> tooNew = compiled ? tooNewForExam.await().orElse(List.of()) : List.of();
        return Stream.concat(warnings.stream(), tooNew.stream()).toList();
    }

    private List<Warning> checkExamVersion() {
        return rules.exam() ? toolchain.tooNewForExam(source, tool, folder, this::compile) : List.of();
    }

    /** Returns whether there is a sanitized program. Many compilers lack the libraries for one. */
    boolean awaitSanitized() {
        return sanitized.await().orElse(false);
    }

    private boolean compileSanitized() {
        return !plan.sanitizedCompile().isEmpty()
                && compile(
                                plan.sanitizedCompile(),
                                folder,
                                toolchain.sanitizedShortcut(source, tool, folder, this::compile))
                        .succeeded();
    }

    /** A failure that the shortcut could have caused does not count. */
    private Run compile(List<String> command, Path where, Shortcut shortcut) {
        Run run = runCompiler(shortcut.applyTo(command), where, shortcut.cached());
        boolean counts = run.succeeded()
                || shortcut.equals(Shortcut.NONE)
                || (toolchain.compileError(source, run.errors()).line() > 0 && shortcut.isIntact());
        return counts ? run : runCompiler(command, where);
    }

    private void requireWorkingCompiler() {
        Path trial = workspace.newFolder();
        try {
            Source trivial = new Source("", source.language(), toolchain.trivialProgram());
            Run run = runCompiler(toolchain.prepare(trivial, tool, trial, rules).compile(), trial);
            if (!run.succeeded()) {
                String said = Printable.line(Printable.shortened(saidIn(run).strip(), 300));
                throw new MachineFault(Source.TEXTS.message("broken-tool", Printable.line(tool.toString()), said));
            }
        } finally {
            Scratch.remove(trial);
        }
    }

    private Run runCompiler(List<String> command, Path where) {
        return runCompiler(command, where, List.of());
    }

    private Run runCompiler(List<String> command, Path where, List<Path> cached) {
        List<Path> visible = Stream.concat(readable.stream(), cached.stream()).toList();
        Path streams = workspace.newFolder();
        try {
            return workspace.run(new Job(command, where, streams, visible, COMPILER, COMPILER_FILE_BYTES), "");
        } finally {
            Scratch.remove(streams);
        }
    }

    @Override
    public void close() {
        sanitized.cancel();
        tooNewForExam.cancel();
        Scratch.remove(folder);
    }
}
