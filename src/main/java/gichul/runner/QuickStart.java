package gichul.runner;

import gichul.runner.harness.Entry;
import gichul.runner.harness.Typical;
import gichul.runner.platform.Cache;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Toolbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A command that starts a fresh JVM in half the usual time, for short runs that need not be measured.
 *
 * @param archive the entry of the {@link Cache} that holds the JDK's classes, already parsed
 */
record QuickStart(List<String> command, Path archive) {
    private static final String NAME = "jdk.jsa";

    /** On Windows the JVM would leave a folder for its counters in the entry, which may hold only files. */
    private static final String NO_COUNTERS = "-XX:-UsePerfData";

    /** Returns nothing if the machine cannot keep an archive. */
    static Optional<QuickStart> of(List<String> usual, CompilerRunner runner) {
        Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
        return Cache.ofUser()
                .entry("jdk", List.of(Runtime.version(), Cache.identityOf(modules)), draft -> archive(draft, runner))
                .map(entry -> new QuickStart(using(entry, usual), entry));
    }

    private static boolean archive(Path draft, CompilerRunner runner) {
        JavaToolchain.copyHarness(draft.resolve("harness"));
        List<String> list = BuildPlan.command(
                Toolbox.java(),
                NO_COUNTERS,
                "-Xshare:off",
                "-XX:DumpLoadedClassList=classes",
                "-cp",
                "harness",
                Entry.class.getName(),
                Typical.class.getName());
        List<String> dump = BuildPlan.command(
                Toolbox.java(),
                NO_COUNTERS,
                "-Xshare:dump",
                "-XX:+UseG1GC",
                "-XX:SharedClassListFile=classes",
                "-XX:SharedArchiveFile=" + NAME);
        boolean built =
                runner.run(list, draft).succeeded() && runner.run(dump, draft).succeeded();
        Scratch.remove(draft.resolve("harness"));
        return built;
    }

    private static List<String> using(Path entry, List<String> usual) {
        return BuildPlan.command(
                usual.get(0),
                "-XX:SharedArchiveFile=" + entry.resolve(NAME),
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0",
                "-XX:TieredStopAtLevel=1",
                // In Java 17 only this collector can map the archive's objects, which saves building the module graph.
                "-XX:+UseG1GC",
                "-XX:ParallelGCThreads=1",
                usual.stream()
                        .skip(1)
                        .filter(word -> !word.equals(JavaToolchain.COLLECTOR))
                        .toList());
    }
}
