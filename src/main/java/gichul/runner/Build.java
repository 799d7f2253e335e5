package gichul.runner;

import static gichul.runner.platform.ResourceLimits.COMPILER;

import gichul.runner.c.CToolchain;
import gichul.runner.java.JavaToolchain;
import gichul.runner.language.BuildPlan;
import gichul.runner.language.OddSpaces;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Shortcut;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.language.Toolchain;
import gichul.runner.language.Warning;
import gichul.runner.platform.Job;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.SystemFiles;
import gichul.runner.platform.Workspace;
import gichul.runner.python.HashSeeds;
import gichul.runner.python.PythonToolchain;
import gichul.text.MachineFault;
import gichul.text.Message;
import gichul.text.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;

/** The compiling of one source, and beside it of the sanitized program where the language has one. */
public final class Build implements AutoCloseable {
    /** A program with a large initialised array makes a large file. */
    private static final long COMPILER_FILE_BYTES = 1L << 30;

    /** A compiled program that takes more is always measured in a fresh process, since a real limit may be near. */
    private static final int MEASURED_MEGABYTES = 48;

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
    private final SideTask<List<Warning>> unavailable = new SideTask<>("gichul-needs-check", this::checkNeeds);
    private volatile boolean compiled;
    private volatile SideTask<Boolean> sanitized = new SideTask<>(SANITIZED_BUILD, this::compileSanitized);

    public Build(Workspace workspace, Source original, SubmissionRules rules) {
        OddSpaces spaces = OddSpaces.in(original);
        this.workspace = workspace;
        source = spaces.cleaned();
        this.rules = rules;
        tool = workspace.tools().require(source.language().tool());
        toolchain = switch (source.language()) {
            case CPP, C -> CToolchain.of(source.language().tool(), workspace.tools());
            case JAVA -> new JavaToolchain();
            case PYTHON, PYPY -> new PythonToolchain();
        };
        folder = workspace.newFolder();
        readable = Stream.of(
                        Stream.of(folder), workspace.repeater().stream(), SystemFiles.installationOf(tool).stream())
                .flatMap(paths -> paths)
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

    public Toolchain toolchain() {
        return toolchain;
    }

    public BuildPlan plan() {
        return plan;
    }

    /** Returns the command that starts a {@link WarmRunner}, which is empty if the program can have none. */
    public List<String> warm() {
        if (!source.language().tool().compilesC()) {
            return plan.warm();
        }
        // A warm run that takes more kilobytes than this is repeated in a fresh process. A trial build never repeats a
        // run, so it has no such bound.
        long doubtful = rules.trial()
                ? Integer.MAX_VALUE
                : Math.min(MEASURED_MEGABYTES, rules.resourceLimits().memoryMegabytes() / 2) * 1024L;
        return workspace
                .repeater()
                .map(repeater -> BuildPlan.command(repeater, "repeat", doubtful, plan.run()))
                .orElse(List.of());
    }

    Path folder() {
        return folder;
    }

    /** Returns what a run must be able to read: the built program and its language's installation. */
    public List<Path> readable() {
        return readable;
    }

    /** Returns the variables of a run whose hashes have this seed. */
    public Map<String, String> variables(int hashSeed) {
        return HashSeeds.variables(source.language(), hashSeed);
    }

    Optional<ProgramError> compile() {
        sanitized.start();
        unavailable.start();
        Run run = compileCopy();
        if (!run.succeeded() && needsToRunUnconfined()) {
            restartSanitized(List.of());
            run = compileCopy();
        }
        compiled = run.succeeded()
                || toolchain
                        .newerStandard(source, saidIn(run))
                        .filter(this::compileAs)
                        .isPresent();
        if (compiled) {
            return Optional.empty();
        }
        if (run.ending() == Run.Ending.ASLEEP) {
            throw new MachineFault(Source.TEXTS.message("compiler-waited"));
        }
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

    /** Compiles a trial build, and returns what the compiler said if that failed. */
    public Optional<String> compileTrial() {
        Run run = compileCopy();
        return run.succeeded() ? Optional.empty() : Optional.of(saidIn(run));
    }

    /** Returns whether a profiled copy could be compiled, if need be by a newer standard, as its original was. */
    public boolean compileProfiled() {
        return compileTrial()
                .map(said -> toolchain
                        .newerStandard(source, said)
                        .filter(this::compileAs)
                        .isPresent())
                .orElse(true);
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
        boolean isWanted = !plan.sanitizedCompile().isEmpty();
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
        // In the exam's format another check reports these lines, against the exam's older version.
        if (succeeded && !rules.exam()) {
            warnings.addAll(standard.warnings());
        }
        return succeeded;
    }

    /** Returns what a judge would reject in the source as it stands. */
    List<Warning> warnings() {
        List<Warning> lacked = compiled ? unavailable.await().orElse(List.of()) : List.of();
        return Stream.concat(warnings.stream(), lacked.stream()).toList();
    }

    private List<Warning> checkNeeds() {
        if (!rules.isInspected()) {
            return List.of();
        }
        List<Warning> found = new ArrayList<>(toolchain.outsideLibrary(source, tool, folder, this::compile));
        if (rules.exam()) {
            found.addAll(toolchain.tooNewForExam(source, tool, folder, this::compile));
        }
        return found;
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

    /** Compiles with the shortcut, and again without it if the shortcut could have caused the failure. */
    private Run compile(List<String> command, Path where, Shortcut shortcut) {
        Run run = runCompiler(shortcut.applyTo(command), where, shortcut.cached());
        boolean counts = run.succeeded()
                || shortcut.equals(Shortcut.NONE)
                || (toolchain.compileError(source, run.errors()).line() > 0 && shortcut.isIntact());
        return counts ? run : runCompiler(command, where);
    }

    /**
     * Tries the compiler on a trivial program. Returns false if it works as it is, and true if it works only
     * unconfined, in which case the workspace has stopped confining. Throws if it does not work at all.
     */
    private boolean needsToRunUnconfined() {
        Run run = compileTrivialProgram();
        if (run.succeeded()) {
            return false;
        }
        if (workspace.unconfineFor(() -> compileTrivialProgram().succeeded())) {
            return true;
        }
        throw new MachineFault(Source.TEXTS.message(
                workspace.hidesFiles() ? "broken-tool.confined" : "broken-tool",
                Printable.line(tool.toString()),
                Printable.line(Printable.shortened(saidIn(run).strip(), 300))));
    }

    private Run compileTrivialProgram() {
        Path empty = workspace.newFolder();
        try {
            Source trivial = new Source("", source.language(), toolchain.trivialProgram());
            return runCompiler(toolchain.prepare(trivial, tool, empty, rules).compile(), empty);
        } finally {
            Scratch.remove(empty);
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
        unavailable.cancel();
        Scratch.remove(folder);
    }
}
