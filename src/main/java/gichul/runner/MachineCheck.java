package gichul.runner;

import gichul.runner.c.SanitizerReport;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Warning;
import gichul.runner.platform.CCompiler;
import gichul.runner.platform.Platform;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.ShellLimit;
import gichul.runner.platform.Workspace;
import gichul.text.MachineFault;
import gichul.text.Printable;
import gichul.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a failure that the machine caused from one that the program did. Each method throws a {@link MachineFault}. */
public record MachineCheck(Workspace workspace, Program program) {
    static final Texts TEXTS = new Texts("runner/machine");
    private static final Pattern COMPILER_STARVED =
            Pattern.compile("(?m)^(?! *\\d+ \\|).*(No space left on device|Disk quota exceeded|virtual memory exhausted"
                    + "|File size limit exceeded|Killed signal).*");
    private static final Pattern NO_THREAD_OR_MAPPING = Pattern.compile(
            "create native thread|can't start new thread|insufficient memory|Resource temporarily unavailable"
                    + "|Cannot allocate memory|initialization of VM");
    private static final int SIGKILL = 9;

    /**
     * Compiles the program. Before it reports an error or a broken compiler, it checks that the compiler had enough
     * disk and memory.
     */
    public Optional<ProgramError> compile() {
        Optional<ProgramError> error;
        try {
            error = program.compile();
        } catch (MachineFault brokenCompiler) {
            checkRoom();
            throw brokenCompiler;
        }
        error.ifPresent(this::checkCompileError);
        return error;
    }

    private void checkCompileError(ProgramError error) {
        checkRoom();
        Matcher starved = COMPILER_STARVED.matcher(error.details());
        if (error.line() == 0 && starved.find()) {
            throw fault("compiler-starved", Printable.line(Printable.shortened(starved.group(), 300)));
        }
    }

    /** Some systems forbid running what lies in the temporary folder. */
    public void checkCanStart() {
        if (Platform.HERE.canForbidExecuting() && !Files.isExecutable(program.executable())) {
            throw fault("noexec", Printable.line(workspace.location()));
        }
    }

    /** Throws if something outside the program explains the failed run. */
    public void checkFailure(Run run, String input) {
        checkRoom();
        Optional<ShellLimit> limit = Stream.of(ShellLimit.values())
                .filter(one -> explains(one, run, input))
                .findFirst();
        if (limit.isPresent()) {
            throw fault("limit-in-the-way", limit.get().setting());
        }
        if (run.ending() == Run.Ending.SIGNALLED && run.code() == SIGKILL) {
            throw fault("killed");
        }
        if (!run.succeeded() && run.output().startsWith("Error occurred during initialization of VM")) {
            throw fault("no-jvm", Printable.line(run.output().strip()));
        }
    }

    /** AddressSanitizer reserves terabytes of addresses, so under any limit on them it cannot start. */
    public Optional<Warning> uncheckedAccesses() {
        return Stream.of(ShellLimit.ADDRESS_SPACE, ShellLimit.DATA)
                .filter(limit -> program.hasSanitizedBuild() && limit.isBelow(Long.MAX_VALUE))
                .findFirst()
                .map(limit -> new Warning("lowered-limit", TEXTS.message("unchecked", limit.setting()), 0));
    }

    /** Beside a failure, says which bad accesses this machine's compiler could not have found. */
    public Optional<Warning> limitedChecks() {
        boolean buildFailed = program.hasSanitizedBuild() && !program.canSanitize();
        return uncheckedAccesses()
                .or(() -> CompilerTrial.limitOf(
                                buildFailed
                                        ? CCompiler.Checks.NONE
                                        : program.build().toolchain().checks())
                        .map(text -> new Warning("limited-checks", text, 0)));
    }

    private boolean explains(ShellLimit limit, Run run, String input) {
        ResourceLimits resourceLimits = program.resourceLimits();
        return switch (limit) {
            case ADDRESS_SPACE, DATA -> limit.isBelow(Long.MAX_VALUE) && wasRefusedMemory(limit, run);
            case STACK ->
                limit.isBelow((long) resourceLimits.stackMegabytes() << 20)
                        && Platform.HERE.crashName(run).equals(Optional.of("SIGSEGV"))
                        && program.sanitize(input)
                                .flatMap(SanitizerReport::warning)
                                .isEmpty();
            case FILE_SIZE -> limit.isBelow(ResourceLimits.OUTPUT_BYTES) && program.wroteTooLargeAFile(run);
            case CPU_SECONDS ->
                run.ending() == Run.Ending.SIGNALLED
                        && limit.isBelow(run.usage().cpuMillis() / 1000 + 2);
        };
    }

    /**
     * A shell limit that is far above the program's memory limit can stop only what reserves much and uses little, such
     * as the stacks of threads.
     */
    private boolean wasRefusedMemory(ShellLimit limit, Run run) {
        return !run.succeeded()
                && (NO_THREAD_OR_MAPPING.matcher(run.errors() + run.output()).find()
                        || (run.ending() == Run.Ending.OUT_OF_MEMORY
                                && limit.isBelow((long) program.resourceLimits().memoryMegabytes() << 21)));
    }

    /**
     * Checks for free space by writing a file, since only that also finds a quota. On a full disk, a program's output
     * is cut short with no error.
     */
    private void checkRoom() {
        Path folder = workspace.newFolder();
        try {
            Files.write(folder.resolve("room"), new byte[2 * ResourceLimits.OUTPUT_BYTES]);
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw Workspace.cancelled();
            }
            if (!ShellLimit.FILE_SIZE.isBelow(2L * ResourceLimits.OUTPUT_BYTES)) {
                throw fault(
                        "no-room",
                        Printable.line(workspace.location()),
                        Printable.line(String.valueOf(e.getMessage())));
            }
        } finally {
            Scratch.remove(folder);
        }
    }

    private static MachineFault fault(String key, Object... details) {
        return new MachineFault(TEXTS.message(key, details));
    }
}
