package gichul.runner.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gichul.text.MachineFault;
import gichul.text.Printable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Supervises with {@code supervise.c}, which measures exactly and also ends orphans. */
record NativeSupervisor(Path helper) implements Supervisor {
    private static final String NAME = "supervise";
    private static final String SOURCE = NAME + ".c";
    private static final List<String> FILES = List.of(SOURCE, "confine.h", "repeat.h");
    private static final Pattern REPORT = Pattern.compile("([A-Z_]+) (\\d+) (\\d+) (\\d+) (\\d+)\n");
    private static final int KILLED_BY_CTRL_C = 130;

    /** A static helper starts in half the time, but not every system has the libraries for one. */
    private static final List<List<String>> LINKINGS = List.of(List.of("-static"), List.of());

    /** Compiles the helper. There is none without a C compiler that works. */
    static Optional<NativeSupervisor> build(Workspace workspace) {
        Optional<Path> compiler = workspace.tools().wantsPureJava()
                ? Optional.empty()
                : workspace.tools().find(Tool.C);
        if (compiler.isEmpty()) {
            return Optional.empty();
        }
        Path folder = workspace.newFolder();
        Path helper = folder.resolve(NAME);
        Predicate<Path> compile = where -> compile(workspace, compiler.get(), where);
        List<?> identity = List.of(
                FILES.stream().map(NativeSupervisor::text).toList(),
                LINKINGS,
                Cache.identityOf(compiler.get()),
                System.getProperty("os.arch"));
        boolean built = Cache.ofUser()
                        .entry("supervisor", identity, compile)
                        .filter(entry -> copy(entry, helper))
                        .isPresent()
                || compile.test(folder);
        return built && Files.isExecutable(helper) ? Optional.of(new NativeSupervisor(helper)) : Optional.empty();
    }

    private static String text(String resource) {
        try (InputStream in = requireNonNull(NativeSupervisor.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw Workspace.fault(e);
        }
    }

    private static boolean compile(Workspace workspace, Path compiler, Path folder) {
        FILES.forEach(name -> Scratch.write(folder.resolve(name), text(name)));
        return LINKINGS.stream()
                .map(linking -> Stream.concat(
                                Stream.of(compiler.toString(), "-pipe", "-o", NAME, SOURCE), linking.stream())
                        .toList())
                .anyMatch(command -> workspace
                        .run(new Job(command, folder, List.of(), ResourceLimits.COMPILER), "")
                        .succeeded());
    }

    /** Runs use a copy, since the cache may be deleted meanwhile or may forbid executing. */
    private static boolean copy(Path entry, Path helper) {
        try {
            Files.copy(entry.resolve(NAME), helper);
            return Cache.isIntact(entry) && helper.toFile().setExecutable(true);
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public List<String> command(Job job) {
        ResourceLimits resourceLimits = job.resourceLimits();
        Stream<Object> limits = Stream.of(
                helper,
                resourceLimits.time().toMillis(),
                ResourceLimits.IDLE.toMillis(),
                resourceLimits.stopAtKilobytes(),
                resourceLimits.stackMegabytes() * 1024,
                job.fileBytes());
        return Stream.concat(limits.map(Object::toString), job.command().stream())
                .toList();
    }

    @Override
    public Run await(Process process, Job job) throws InterruptedException {
        // The report is smaller than a pipe's buffer on Linux only, so it is read while waiting.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = process.getErrorStream()) {
            while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                bytes.write(in.readNBytes(in.available()));
            }
            in.transferTo(bytes);
        } catch (IOException e) {
            throw Workspace.fault(e);
        }
        String text = bytes.toString(UTF_8);
        Matcher report = REPORT.matcher(text);
        if (process.exitValue() == KILLED_BY_CTRL_C || text.startsWith("STOPPED")) {
            throw new CancellationException();
        }
        if (!report.lookingAt()) {
            throw new MachineFault(Platform.TEXTS.message("cannot-start", Printable.line(text.strip())));
        }
        return new Run(
                job.printedTooMuch() ? Run.Ending.TOO_MUCH_OUTPUT : Run.Ending.valueOf(report.group(1)),
                Integer.parseInt(report.group(2)),
                job.output(),
                text.substring(report.end()),
                new Run.Usage(
                        Long.parseLong(report.group(3)),
                        Long.parseLong(report.group(4)),
                        Long.parseLong(report.group(5)),
                        false));
    }

    @Override
    public void stop(Process process) {
        // On SIGTERM the helper ends the program and its orphans. It could not do that after SIGKILL.
        if (process.isAlive()) {
            process.toHandle().destroy();
        }
    }

    @Override
    public boolean measuresExactly() {
        return true;
    }
}
