package gichul.runner;

import static java.util.stream.Collectors.joining;

import gichul.runner.c.SanitizerReport;
import gichul.runner.language.ProgramError;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.RunCost;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.language.Warning;
import gichul.runner.language.WrittenFiles;
import gichul.runner.platform.Job;
import gichul.runner.platform.Platform;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Workspace;
import gichul.runner.python.HashSeeds;
import gichul.text.Message;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A learner's source, compiled in a folder of its own. Its methods may be called from several threads. */
public final class Program implements AutoCloseable {
    private static final Pattern FILE_USE = Pattern.compile("\\[gichul:(reads-file|writes-file):(\\d{1,9})]\r?\n");

    /**
     * A warm run with no result is a doubt, and costs a restart of the runner. After this many, the program is only run
     * fresh.
     */
    private static final int MAX_DOUBTS = 12;

    /**
     * The sanitized build's stack is large enough for its larger frames, and small enough that endless recursion is
     * soon reported.
     */
    private static final int SANITIZED_STACK_MEGABYTES = 64;

    private final Workspace workspace;
    private final Source source;
    private final ResourceLimits resourceLimits;
    private final Build build;
    private final int hashSeed;
    private final Map<String, Warning> warnings = new ConcurrentHashMap<>();
    private final Queue<WarmRunner> idleRunners = new ConcurrentLinkedQueue<>();
    private final AtomicInteger doubts = new AtomicInteger();

    public Program(Workspace workspace, Source source, SubmissionRules rules) {
        this.workspace = workspace;
        this.source = source;
        resourceLimits = rules.resourceLimits();
        build = new Build(workspace, source, rules);
        hashSeed = HashSeeds.FIRST;
    }

    private Program(Program compiled, int hashSeed) {
        workspace = compiled.workspace;
        source = compiled.source;
        resourceLimits = compiled.resourceLimits;
        build = compiled.build;
        this.hashSeed = hashSeed;
    }

    /**
     * Returns this program with one of {@link HashSeeds#OTHERS} as its seed. The copy shares this program's build, so
     * it must be closed first.
     */
    public Program withHashSeed(int seed) {
        return new Program(this, seed);
    }

    public boolean mayDependOnHashes() {
        return HashSeeds.mayMatterTo(source);
    }

    /** Compiles it, which must come before any run, and returns the error if there is one. */
    public Optional<ProgramError> compile() {
        return build.compile().map(this::inLearnersWords);
    }

    public ResourceLimits resourceLimits() {
        return resourceLimits;
    }

    /** Returns what an online judge would reject, as seen in the source and in the runs so far. */
    public List<Warning> warnings() {
        return Stream.concat(build.warnings().stream(), warnings.values().stream())
                .sorted(Comparator.comparingInt(Warning::line).thenComparing(Warning::id))
                .toList();
    }

    /** Returns how many times slower than an online judge this machine now runs such a program. */
    public double measureSlowdown() {
        return source.language() == ProgrammingLanguage.PYTHON
                ? MachineSpeed.slowdownOfPython(workspace)
                : MachineSpeed.slowdown();
    }

    public RunCost cost() {
        return source.language().runCost(!build.warm().isEmpty());
    }

    Build build() {
        return build;
    }

    Path executable() {
        return Path.of(build.plan().run().get(0));
    }

    boolean hasSanitizedBuild() {
        return !build.plan().sanitizedRun().isEmpty();
    }

    /** Runs it in a fresh process, in an empty folder. */
    public Run run(String input, Duration time) {
        Run run = orStackOverflow(run(build.plan().run(), resourceLimits.withTime(time), input), input);
        String errors = FILE_USE.matcher(run.errors()).replaceAll(use -> {
            warnings.putIfAbsent(use.group(1), Warning.at(Integer.parseInt(use.group(2)), use.group(1)));
            return "";
        });
        boolean outOfMemory = !run.succeeded()
                && build.toolchain()
                        .crash(errors)
                        .filter(ProgramError::isOutOfMemory)
                        .isPresent();
        return new Run(
                outOfMemory ? Run.Ending.OUT_OF_MEMORY : run.ending(), run.code(), run.output(), errors, run.usage());
    }

    /** Java takes longer to unwind a full stack than its time limit, which would hide endless recursion. */
    private Run orStackOverflow(Run run, String input) {
        boolean filledItsStack = run.ending() != Run.Ending.EXITED
                && run.usage().peakKilobytes() > resourceLimits.stackMegabytes() * 1024L / 4;
        if (!filledItsStack || build.plan().shallowRun().isEmpty()) {
            return run;
        }
        Run shallow = run(build.plan().shallowRun(), resourceLimits.withTime(Duration.ofSeconds(1)), input);
        boolean overflowed =
                shallow.ending() == Run.Ending.EXITED && shallow.errors().contains("StackOverflowError");
        return overflowed ? new Run(Run.Ending.EXITED, 1, shallow.output(), shallow.errors(), shallow.usage()) : run;
    }

    /** Runs it in a fresh process while the workspace runs nothing else. */
    public Run runAlone(String input, Duration time) {
        return workspace.alone(() -> run(input, time));
    }

    public boolean canRunWarm() {
        return !build.warm().isEmpty() && doubts.get() < MAX_DOUBTS;
    }

    /** Runs it in a warm runner. There is no result if it takes too long or anything else is unusual. */
    public Optional<WarmRun> runWarm(String input, Duration patience) {
        WarmRunner idle = idleRunners.poll();
        WarmRunner runner = idle != null ? idle : new WarmRunner(workspace, build, resourceLimits, hashSeed);
        Optional<WarmRun> run = Optional.empty();
        try {
            run = runner.run(input, patience);
            return run;
        } finally {
            if (run.isPresent()) {
                idleRunners.add(runner);
            } else {
                doubts.incrementAndGet();
                runner.close();
            }
        }
    }

    public void distrustWarmRuns() {
        doubts.set(MAX_DOUBTS);
    }

    /** Waits for the build that checks every access, and returns whether the language and the machine have one. */
    public boolean canSanitize() {
        return build.awaitSanitized();
    }

    /** Runs the build that checks every access, if the language and the machine have one. It gives no verdict. */
    public Optional<SanitizerReport> sanitize(String input) {
        if (!canSanitize()) {
            return Optional.empty();
        }
        ResourceLimits generous = new ResourceLimits(
                resourceLimits.time(), resourceLimits.memoryMegabytes() * 3, SANITIZED_STACK_MEGABYTES);
        return Optional.of(new SanitizerReport(
                run(build.plan().sanitizedRun(), generous, input).errors()));
    }

    /** Explains a run that crashed. */
    public ProgramError crash(Run run) {
        if (wroteTooLargeAFile(run)) {
            int line = build.toolchain()
                    .crash(run.errors())
                    .map(ProgramError::line)
                    .orElse(0);
            return new ProgramError(
                    MachineCheck.TEXTS.message("file-too-large", ResourceLimits.OUTPUT_BYTES >> 20), line, "");
        }
        Message cause = Platform.HERE
                .crashName(run)
                .map(name ->
                        name.matches("SIG[A-Z]+") ? Source.TEXTS.message(name) : Source.TEXTS.message("verbatim", name))
                .orElse(Source.TEXTS.message("exit-code", run.code()));
        return inLearnersWords(build.toolchain().crash(run.errors()).orElse(new ProgramError(cause, 0, run.errors())));
    }

    /** C dies of a signal at the cap. Java and Python get an error instead. */
    boolean wroteTooLargeAFile(Run run) {
        return Platform.HERE.crashName(run).equals(Optional.of("SIGXFSZ"))
                || (!run.succeeded() && run.errors().contains("File too large"));
    }

    /** Returns the exception that ended one of its threads, though the program itself ended normally. */
    public Optional<ProgramError> thrown(Run run) {
        return build.toolchain()
                .crash(run.errors())
                .filter(fault -> fault.line() > 0)
                .map(this::inLearnersWords);
    }

    /**
     * The compiler and the runtime name gichul's copy of the source, so this puts the learner's own file name in its
     * place.
     */
    private ProgramError inLearnersWords(ProgramError fault) {
        String details = fault.details()
                .replace(build.folder() + File.separator, "")
                .replace(build.toolchain().fileName(), source.shortName());
        List<String> lines = details.lines().toList();
        // Endless recursion repeats one line of the stack trace, so at most two equal lines in a row are kept.
        String once = IntStream.range(0, lines.size())
                .filter(index -> index < 2 || new HashSet<>(lines.subList(index - 2, index + 1)).size() > 1)
                .mapToObj(lines::get)
                .collect(joining("\n"));
        return new ProgramError(fault.cause(), fault.line(), once);
    }

    private Run run(List<String> command, ResourceLimits allowed, String input) {
        Path folder = workspace.newFolder();
        try {
            Run run = workspace.run(
                    new Job(command, folder, build.readable(), allowed).withVariables(build.variables(hashSeed)),
                    input);
            return run.succeeded()
                    ? new WrittenFiles(folder)
                            .answerInPlaceOf(run.output())
                            .map(answer -> withAnswerFromAFile(run, answer))
                            .orElse(run)
                    : run;
        } finally {
            Scratch.remove(folder);
        }
    }

    /**
     * Adds the warning {@code writes-file}, with no line, in case the file was written in a way that no adapter
     * recognises.
     */
    private static Run withAnswerFromAFile(Run run, String answer) {
        return new Run(run.ending(), run.code(), answer, run.errors() + "[gichul:writes-file:0]\n", run.usage());
    }

    @Override
    public void close() {
        idleRunners.forEach(WarmRunner::close);
        if (hashSeed == HashSeeds.FIRST) {
            build.close();
        }
    }
}
