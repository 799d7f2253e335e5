package gichul.runner.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.runner.harness.Entry;
import gichul.runner.harness.Hooks;
import gichul.runner.harness.Line;
import gichul.runner.harness.Restarter;
import gichul.runner.harness.Trial;
import gichul.runner.harness.Trickle;
import gichul.runner.harness.Warm;
import gichul.runner.language.BuildPlan;
import gichul.runner.language.Code;
import gichul.runner.language.CompilerRunner;
import gichul.runner.language.ProgramError;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Shortcut;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.language.Toolchain;
import gichul.runner.language.Warning;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Toolbox;
import java.io.File;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java, with the JDK that runs gichul. */
public final class JavaToolchain implements Toolchain {
    private static final Pattern PLACE = Pattern.compile("\\bMain\\.java:(\\d+)");
    private static final Pattern ERROR = Pattern.compile("error: (.*)");
    private static final Pattern THROWN = Pattern.compile("(?m)(?:Exception in thread \"[^\"\n]*\"|^Caused by:) (.*)"
            // A handler's printStackTrace has no heading.
            + "|^([\\w.$]+(?:Exception|Error)\\b.*)(?=\\R\\s+at )");

    /** The oldest Java that runs gichul. Under a newer JDK, code that this release lacks gets a warning. */
    private static final int USUAL_RELEASE = 17;

    /** An error's line and words, and the symbol that it names below the quoted line. */
    private static final Pattern ERROR_AT =
            Pattern.compile(PLACE + ": error: (.*)(?:\\R.*\\R.*\\R +symbol: +\\w+ (.*))?");

    /**
     * Endless recursion ends soon on a stack of this size. It is used in warm runs, and to explain a run that has
     * failed on the full stack.
     */
    private static final int SHALLOW_STACK_MEGABYTES = 16;

    @Override
    public BuildPlan prepare(Source source, Path javac, Path folder, SubmissionRules rules) {
        JavaAdapter.Adapted adapted = JavaAdapter.adapt(source, rules.javaClass());
        Scratch.write(folder.resolve(fileName()), adapted.text());
        copyHarness(folder.resolve("harness"));
        // Runs have folders beside this one. Relative paths keep the temporary folder's name out of a class path.
        String here = "../" + folder.getFileName();
        String mainClass = URLEncoder.encode(adapted.mainClass(), UTF_8);
        ResourceLimits resourceLimits = rules.resourceLimits();
        int heap = resourceLimits.memoryMegabytes() - ProgrammingLanguage.JAVA.runtimeMegabytes();
        int shallowStack = Math.min(SHALLOW_STACK_MEGABYTES, resourceLimits.stackMegabytes());
        List<String> trial = rules.trial() ? List.of("-Dgichul.trial=true") : List.of();
        List<String> errors =
                rules.trial() ? List.of("-Xmaxerrs", "1000", "-XDrawDiagnostics") : List.of("-Xmaxerrs", "10");
        List<String> release = hasNewerJdk() && rules.isInspected() ? release(USUAL_RELEASE) : List.of();
        List<String> entry = BuildPlan.command(
                trial,
                "-cp",
                here + "/harness" + File.pathSeparator + here + "/classes",
                Entry.class.getName(),
                mainClass);
        return new BuildPlan(
                BuildPlan.command(command(javac), release, errors, "-cp", "harness", "-d", "classes", fileName()),
                BuildPlan.command(jvm(heap, resourceLimits.stackMegabytes()), entry),
                BuildPlan.command(jvm(heap, shallowStack), entry),
                adapted.canRunWarm()
                        ? BuildPlan.command(
                                jvm(heap / 2, shallowStack),
                                trial,
                                "-XX:TieredStopAtLevel=1",
                                // Memory that is used again costs far less than new pages.
                                "-Xmn8m",
                                "-cp",
                                here + "/harness",
                                Warm.class.getName(),
                                mainClass,
                                here + "/classes")
                        : List.of(),
                List.of(),
                List.of(),
                adapted.warnings());
    }

    private static boolean hasNewerJdk() {
        return Runtime.version().feature() > USUAL_RELEASE;
    }

    private static List<String> release(int number) {
        return BuildPlan.command("--release", number);
    }

    private static void copyHarness(Path folder) {
        for (Class<?> harness : List.of(
                Entry.class, Hooks.class, Warm.class, Restarter.class, Trial.class, Trickle.class, Line.class)) {
            String file = harness.getName().replace('.', '/') + ".class";
            Scratch.copy(harness, "/" + file, folder.resolve(file));
        }
    }

    private static List<String> command(Path javac) {
        return BuildPlan.command(
                javac,
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-J-XX:-UsePerfData",
                "-J-XX:+UnlockDiagnosticVMOptions",
                "-J-XX:ArchiveRelocationMode=0",
                "-J-Dfile.encoding=UTF-8",
                "-J-Duser.language=en",
                "-encoding",
                "UTF-8",
                "-nowarn",
                // Joining strings as Java 8 does saves each run from generating code for it.
                "-XDstringConcat=inline",
                "-proc:none");
    }

    @Override
    public Shortcut shortcut(Source source, Path javac, Path folder, SubmissionRules rules, CompilerRunner runner) {
        return JavacArchive.shortcut(command(javac), runner);
    }

    private static List<String> jvm(int heapMegabytes, int stackMegabytes) {
        return BuildPlan.command(
                Toolbox.java(),
                "-Xmx" + heapMegabytes + "m",
                "-Xss" + stackMegabytes + "m",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-DONLINE_JUDGE=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                // The JDK's archive of classes is mapped as it is, and not rewritten for a random address.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0",
                // The JVM's own warnings would go to standard output.
                "-Xlog:disable",
                // Without these, reporting an overflow of a large stack takes gigabytes.
                "-XX:StackReservedPages=0",
                "-XX:MaxJavaStackTraceDepth=40");
    }

    @Override
    public String fileName() {
        return "Main.java";
    }

    @Override
    public String trivialProgram() {
        return "class Main { public static void main(String[] a) {} }";
    }

    @Override
    public ProgramError compileError(Source source, String diagnostics) {
        Matcher error = ERROR.matcher(diagnostics);
        ProgramError fault = ProgramError.quoting(
                error.find() ? error.group(1) : diagnostics, ProgramError.firstLine(PLACE, diagnostics), diagnostics);
        return JavaAdvice.on(source, diagnostics).map(fault::withCause).orElse(fault);
    }

    @Override
    public Set<Integer> errorLines(String diagnostics) {
        return ProgramError.allLines(PLACE, diagnostics);
    }

    /** Of two releases on a command line, the last counts. */
    @Override
    public Optional<NewerStandard> newerStandard(Source source, String diagnostics) {
        if (!hasNewerJdk()) {
            return Optional.empty();
        }
        SortedMap<Integer, String> tooNew = new TreeMap<>();
        ERROR_AT.matcher(diagnostics)
                .results()
                .forEach(error -> tooNew.putIfAbsent(
                        Integer.valueOf(error.group(1)), error.group(error.group(3) == null ? 2 : 3)));
        return Optional.of(new NewerStandard(
                release(Runtime.version().feature()),
                Warning.ofTooNew(tooNew, "newer-standard.java", "Java " + USUAL_RELEASE)));
    }

    @Override
    public List<Warning> tooNewForExam(Source source, Path javac, Path folder, CompilerRunner runner) {
        Java8 java8 = new Java8(new Source(
                source.name(),
                source.language(),
                JavaAdapter.adapt(source, "Main").text()));
        Path copy = Path.of("exam", fileName());
        folder.resolve("exam").toFile().mkdir();
        Scratch.write(folder.resolve(copy), java8.text());
        Run run = runner.run(
                BuildPlan.command(command(javac), Java8.FLAGS, "-cp", "harness", "-d", "exam", copy),
                folder,
                JavacArchive.shortcut(command(javac), runner));
        return Warning.ofTooNew(java8.tooNew(run.errors()), "exam-version", "Java 8");
    }

    @Override
    public Optional<ProgramError> crash(String errors) {
        String own = errors.replaceAll(
                "(?m)^\\s+at (gichul\\.runner\\.harness|java\\.base/(jdk\\.internal|java\\.lang)\\.reflect)\\..*\n",
                "");
        return THROWN.matcher(own)
                .results()
                .reduce((outer, cause) -> cause)
                .map(thrown -> ProgramError.quoting(
                        Code.firstGroup(thrown), ProgramError.firstLine(PLACE, own.substring(thrown.end())), own))
                .map(JavaAdvice::onMissingMain);
    }
}
