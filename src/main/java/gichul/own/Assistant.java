package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.ContestLimits;
import gichul.runner.TrustedProgram;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.runner.platform.Workspace;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.UserError;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One of a problem's own programs, compiled when it is first needed. Whatever goes wrong with it is an error that names
 * its file, and never the learner's verdict. Its methods may be called from several threads.
 */
final class Assistant implements AutoCloseable {
    /** What a program is for. */
    enum Role {
        REFERENCE,
        GENERATOR,
        VALIDATOR,
        CHECKER
    }

    /** The limit of a large case is doubled, as a learner's is. */
    private static final int GRACE = 2;

    private static final double MAX_SLOWDOWN = 5;
    private static final int SHOWN_INPUT = 120;

    private final Role role;
    private final Source source;
    private final Supplier<TrustedProgram> maker;
    private volatile @Nullable TrustedProgram built;
    private Optional<ProgramError> compileError = Optional.empty();
    private volatile boolean closed;

    Assistant(Role role, Source source, OwnParts parts, Supplier<Workspace> workspace) {
        this.role = role;
        this.source = source;
        ContestLimits limits = parts.facts().limits();
        maker = () -> new TrustedProgram(
                workspace.get(),
                source,
                source.language().resourceLimits(limits.secondsJudged(), limits.megabytes()),
                role == Role.CHECKER,
                () -> parts.testlib().map(TextFiles::read));
    }

    Source source() {
        return source;
    }

    String name() {
        return Printable.line(source.name());
    }

    synchronized TrustedProgram compiled() {
        if (closed) {
            throw new CancellationException();
        }
        TrustedProgram program = built;
        if (program == null) {
            program = maker.get();
            compileError = program.program().compile();
            built = program;
            if (closed) {
                program.close();
            }
        }
        if (compileError.isPresent()) {
            throw broken(TEXTS.message("no-build", located(compileError.get())));
        }
        return program;
    }

    /** Returns a run however it ended. On a slow or busy machine the time limit grows, as a learner's does. */
    Run attempt(TrustedProgram.Call call, boolean isLarge) {
        TrustedProgram program = compiled();
        Duration time = limits(isLarge).time();
        Run run = program.run(call, time);
        if (run.ending() != Run.Ending.OUT_OF_TIME) {
            return run;
        }
        double slowdown = Math.min(MAX_SLOWDOWN, program.program().measureSlowdown());
        return slowdown > 1.2 ? program.run(call, Duration.ofMillis(Math.round(time.toMillis() * slowdown))) : run;
    }

    private ResourceLimits limits(boolean isLarge) {
        ResourceLimits limits = compiled().program().resourceLimits();
        return limits.withTime(limits.time().multipliedBy(isLarge ? GRACE : 1));
    }

    /** Returns a run that ended by itself, with whatever exit code. {@code occasion} says on what it ran, for errors. */
    Run run(TrustedProgram.Call call, boolean isLarge, Message occasion) {
        Run run = attempt(call, isLarge);
        ResourceLimits limits = limits(isLarge);
        Message stopped = switch (run.ending()) {
            case OUT_OF_TIME, ASLEEP -> TEXTS.message("too-slow", occasion, limits.seconds());
            case OUT_OF_MEMORY -> TEXTS.message("too-much-memory", occasion, limits.memoryMegabytes());
            case TOO_MUCH_OUTPUT -> TEXTS.message("too-much-output", occasion, call.outputBytes() >> 20);
            case EXITED, SIGNALLED -> null;
        };
        if (stopped != null) {
            throw broken(stopped);
        }
        return run;
    }

    /** Like {@link #run}, for a program that must end well. */
    Run succeed(TrustedProgram.Call call, boolean isLarge, Message occasion) {
        Run run = run(call, isLarge, occasion);
        if (!run.succeeded()) {
            throw broken(TEXTS.message(
                    "crashed", occasion, located(compiled().program().crash(run))));
        }
        return run;
    }

    UserError broken(Message cause) {
        return new UserError(TEXTS.message("broken." + role.name().toLowerCase(Locale.ROOT), name(), cause));
    }

    /** Names an input in an error of one line. */
    static Message occasionOf(String input) {
        return TEXTS.message(
                "on-input",
                Printable.line(Printable.shortened(input.strip(), SHOWN_INPUT).replace("\n", " / ")));
    }

    /** Returns the last thing that a run said on standard error, which is where validators and checkers explain. */
    static String lastWords(Run run) {
        String said = run.errors().isBlank() ? run.output() : run.errors();
        return Printable.line(Printable.shortened(said.strip().lines().reduce("", (earlier, line) -> line), 200));
    }

    private Message located(ProgramError error) {
        return error.line() == 0 ? error.cause() : TEXTS.message("at-line", name(), error.line(), error.cause());
    }

    @Override
    public void close() {
        closed = true;
        TrustedProgram program = built;
        if (program != null) {
            program.close();
        }
    }
}
