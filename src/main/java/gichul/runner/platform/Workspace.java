package gichul.runner.platform;

import gichul.text.MachineFault;
import gichul.text.Message;
import gichul.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A scratch folder and the processes that run in it. Closing it, or Ctrl-C, ends them all and removes the folder. */
public final class Workspace implements AutoCloseable {
    static {
        Platform.HERE.startProcessesDirectly();
    }

    private final Toolbox tools;
    private final Protection protection;
    private final ScratchRoot root;
    private final Set<Process> running = ConcurrentHashMap.newKeySet();
    private final AtomicLong folders = new AtomicLong();
    private final Thread onExit = new Thread(this::clear);

    /** Held to start something, and exclusively to close, so that nothing starts after the clearing. */
    private final ReadWriteLock openness = new ReentrantReadWriteLock();

    /** Held during a run, and exclusively during one that must have the machine to itself. */
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    private volatile Supervisor supervisor = new PortableSupervisor();
    private volatile Optional<Confinement> confinement = Optional.empty();
    private volatile boolean closed;

    private Workspace(Toolbox tools, Protection protection) throws IOException {
        this.protection = protection;
        this.tools = tools;
        root = new ScratchRoot();
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Only {@link Protection#SANDBOX} makes it fail where programs cannot be confined. */
    public static Workspace open(Toolbox tools, Protection protection) {
        Workspace workspace;
        try {
            workspace = new Workspace(tools, protection);
        } catch (IOException e) {
            throw fault(e);
        }
        try {
            Optional<NativeSupervisor> exact = NativeSupervisor.build(workspace);
            exact.ifPresent(built -> workspace.supervisor = built);
            Optional<Path> helper = exact.map(NativeSupervisor::helper);
            if (protection == Protection.SANDBOX) {
                workspace.requireBubblewrap(helper.stream().toList());
            } else if (protection != Protection.NONE) {
                workspace.confinement = Confinement.candidates(protection, tools, helper, workspace.root.path())
                        .filter(candidate -> workspace.complaintAbout(candidate).isEmpty())
                        .findFirst();
            }
            return workspace;
        } catch (RuntimeException e) {
            workspace.close();
            throw e;
        }
    }

    private void requireBubblewrap(List<Path> helpers) {
        if (Platform.HERE != Platform.LINUX) {
            throw new MachineFault(Platform.TEXTS.message("sandbox-needs-linux"));
        }
        Optional<Message> complaint = complaintAbout(Bubblewrap.find(tools, helpers)
                .orElseThrow(() -> new MachineFault(Platform.TEXTS.message("no-sandbox"))));
        if (complaint.isPresent()) {
            throw new MachineFault(Platform.TEXTS.message(
                    "sandbox-refused", complaint.get(), Bubblewrap.remedy(Bubblewrap.APPARMOR_SWITCH)));
        }
    }

    private Optional<Message> complaintAbout(Confinement candidate) {
        confinement = Optional.of(candidate);
        return Probe.complaintAbout(this);
    }

    /** Returns whether its programs are kept from writing outside their scratch folders. */
    public boolean isConfined() {
        return confinement.isPresent();
    }

    /** Returns whether its programs are meant to see none of the user's files, which a tool may need. */
    public boolean hidesFiles() {
        return isConfined() && protection != Protection.OWN_CODE;
    }

    /** Says what its programs can and cannot do, if they are confined. */
    public Optional<Message> confinement() {
        return confinement.map(Confinement::description);
    }

    /**
     * Switches confinement off and runs the trial. If the trial passes, confinement stays off and this returns true.
     * This is done only for the learner's own file, which must be judged even if a tool fails when confined. Other
     * people's code stays confined.
     */
    public synchronized boolean unconfineFor(BooleanSupplier trial) {
        if (protection != Protection.OWN_CODE) {
            return false;
        }
        Optional<Confinement> before = confinement;
        confinement = Optional.empty();
        boolean passes = false;
        try {
            passes = trial.getAsBoolean();
            return passes;
        } finally {
            confinement = passes ? Optional.empty() : before;
        }
    }

    public Toolbox tools() {
        return tools;
    }

    /** Returns the program that can be a warm runner for compiled code. {@code repeat.h} gives its arguments. */
    public Optional<Path> repeater() {
        return supervisor instanceof NativeSupervisor exact ? Optional.of(exact.helper()) : Optional.empty();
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
        return run(job, input, gauge -> {});
    }

    /** As the process starts, {@code watcher} is given a reading of its peak memory so far, in kilobytes. */
    public Run run(Job job, String input, Consumer<LongSupplier> watcher) {
        return holding(machine.readLock(), () -> {
            Path inputFile = job.streams().resolve(Job.INPUT);
            Scratch.write(inputFile, input);
            Process process = start(
                    job,
                    builder -> builder.redirectInput(inputFile.toFile())
                            .redirectOutput(job.streams().resolve(Job.OUTPUT).toFile()));
            try {
                watcher.accept(supervisor.memoryGauge(process));
                Run run = supervisor.await(process, job);
                CpuAccount.charge(run.usage().cpuMillis() + run.usage().idleMillis());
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

    private Process start(Job job, Consumer<ProcessBuilder> redirect) {
        ProcessBuilder builder = new ProcessBuilder(supervisor.command(job))
                .directory(job.folder().toFile());
        Map<String, String> own =
                new HashMap<>(tools.environmentOf(Path.of(job.command().get(0))));
        own.putAll(job.variables());
        Environment.prepare(builder.environment(), protection, job.folder(), own);
        redirect.accept(builder);
        Optional<Confinement> inForce = confinement;
        return whileOpen(() -> {
            Process process = inForce.isPresent() ? inForce.get().start(builder, job) : builder.start();
            supervisor.adopt(process);
            running.add(process);
            return process;
        });
    }

    /** Returns when the process and all that it started are gone, even on an interrupted thread. */
    public void stop(Process process) {
        supervisor.stop(process);
        // Process.onExit is not used. It would start threads from the one that saw the process end, and under
        // LandlockThread that thread may itself be confined.
        boolean interrupted = Thread.interrupted();
        try {
            process.waitFor(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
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
