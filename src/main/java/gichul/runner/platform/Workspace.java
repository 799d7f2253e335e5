package gichul.runner.platform;

import gichul.text.MachineFault;
import gichul.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A scratch folder and the processes that run in it. Closing it, or Ctrl-C, ends them all and removes the folder. */
public final class Workspace implements AutoCloseable {
    static {
        Platform.HERE.startProcessesDirectly();
    }

    private final Toolbox tools;
    private final ScratchRoot root;
    private final Set<Process> running = ConcurrentHashMap.newKeySet();
    private final AtomicLong folders = new AtomicLong();
    private final Thread onExit = new Thread(this::clear);

    /** Held to start something, and exclusively to close, so that nothing starts after the clearing. */
    private final ReadWriteLock openness = new ReentrantReadWriteLock();

    /** Held during a run, and exclusively during one that must have the machine to itself. */
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    private volatile Supervisor supervisor = new PortableSupervisor();
    private volatile @Nullable Sandbox sandbox;
    private volatile boolean closed;

    private Workspace(Toolbox tools) throws IOException {
        this.tools = tools;
        root = new ScratchRoot();
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** With {@code sandboxed}, every process is confined by a {@link Sandbox}, or opening fails. */
    public static Workspace open(Toolbox tools, boolean sandboxed) {
        Workspace workspace;
        try {
            workspace = new Workspace(tools);
        } catch (IOException e) {
            throw fault(e);
        }
        try {
            Optional<NativeSupervisor> exact = NativeSupervisor.build(workspace);
            exact.ifPresent(built -> workspace.supervisor = built);
            if (sandboxed) {
                workspace.sandbox = Sandbox.find(
                        tools, exact.map(NativeSupervisor::helper).stream().toList());
                Sandbox.tryOut(workspace);
            }
            return workspace;
        } catch (RuntimeException e) {
            workspace.close();
            throw e;
        }
    }

    public Toolbox tools() {
        return tools;
    }

    public boolean measuresExactly() {
        return supervisor.measuresExactly();
    }

    /** Returns the folder in which the scratch folder was made, for messages. */
    public String location() {
        return String.valueOf(root.path().getParent());
    }

    public Path newFolder() {
        return whileOpen(() -> Files.createDirectory(root.path().resolve(Long.toString(folders.incrementAndGet()))));
    }

    /** Runs the job to its end. Input and output are files, so no orphan can hang a pipe. */
    public Run run(Job job, String input) {
        return holding(machine.readLock(), () -> {
            Path inputFile = job.streams().resolve(Job.INPUT);
            Scratch.write(inputFile, input);
            Process process = start(
                    job,
                    builder -> builder.redirectInput(inputFile.toFile())
                            .redirectOutput(job.streams().resolve(Job.OUTPUT).toFile()));
            try {
                Run run = supervisor.await(process, job);
                // A process that was ended by closing has no verdict.
                return whileOpen(() -> run);
            } finally {
                stop(process);
            }
        });
    }

    /** Does the work while nothing else runs here, for a timing that other runs must not disturb. */
    public <T> T alone(Supplier<T> work) {
        return holding(machine.writeLock(), work::get);
    }

    /** Starts a process to talk to through its standard input and output. The caller must {@link #stop} it. */
    public Process startTalking(Job job) {
        return start(job, builder -> builder.redirectError(ProcessBuilder.Redirect.DISCARD));
    }

    private Process start(Job job, UnaryOperator<ProcessBuilder> redirect) {
        ProcessBuilder builder = new ProcessBuilder(supervisor.command(job))
                .directory(job.folder().toFile());
        Sandbox confinement = sandbox;
        if (confinement != null) {
            confinement.confine(builder, job);
        }
        Platform.HERE.prepare(
                builder.environment(),
                job.folder(),
                tools.environmentOf(Path.of(job.command().get(0))));
        return whileOpen(() -> {
            Process process = redirect.apply(builder).start();
            supervisor.adopt(process);
            running.add(process);
            return process;
        });
    }

    /** Returns when the process and all that it started are gone, even on an interrupted thread. */
    public void stop(Process process) {
        supervisor.stop(process);
        if (process.isAlive()) {
            process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
        }
        running.remove(process);
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook is already running.
        }
    }

    private void clear() {
        openness.writeLock().lock();
        try {
            closed = true;
        } finally {
            openness.writeLock().unlock();
        }
        running.forEach(supervisor::stop);
        running.forEach(this::stop);
        root.remove();
    }

    private <T> T whileOpen(Work<T> work) {
        return holding(openness.readLock(), () -> {
            if (closed) {
                throw new CancellationException();
            }
            return work.get();
        });
    }

    private <T> T holding(Lock lock, Work<T> work) {
        try {
            lock.lockInterruptibly();
            try {
                return work.get();
            } finally {
                lock.unlock();
            }
        } catch (InterruptedException e) {
            throw cancelled();
        } catch (IOException | MachineFault e) {
            throw closed ? new CancellationException() : e instanceof IOException io ? fault(io) : (MachineFault) e;
        }
    }

    /** Interrupting a thread cancels its work. */
    public static CancellationException cancelled() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }

    static RuntimeException fault(IOException e) {
        if (Thread.currentThread().isInterrupted()) {
            return new CancellationException();
        }
        // A virus scanner or Smart App Control may refuse a program that has just been compiled.
        return new MachineFault(
                String.valueOf(e.getMessage()).contains("CreateProcess error=")
                        ? Platform.TEXTS.message("windows-refused", Printable.line(String.valueOf(e.getMessage())))
                        : Platform.TEXTS.message("scratch-failed", Printable.line(e.toString())));
    }

    @FunctionalInterface
    private interface Work<T> {
        T get() throws IOException, InterruptedException;
    }
}
