package gichul.runner.language;

import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Tool;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A language that learners write in, with all that sets it apart from the others. */
@SuppressWarnings("ImmutableEnumChecker") // the parts are records
public enum ProgrammingLanguage {
    CPP(
            List.of(".cpp", ".cc", ".cxx", ".c++"),
            Tool.CPP,
            Syntax.C,
            new OnlineExtras(1, 0, 1, 0),
            new ExamLimits(3, 256),
            new RunCosts(6_000, 6_000, 3)),
    C(
            List.of(".c"),
            Tool.C,
            Syntax.C,
            new OnlineExtras(1, 0, 1, 0),
            new ExamLimits(3, 256),
            new RunCosts(6_000, 6_000, 3)),
    JAVA(
            List.of(".java"),
            Tool.JAVAC,
            Syntax.JAVA,
            new OnlineExtras(2, 1, 2, 16),
            // The 256 MB are for the program's own data, so the JVM's share comes on top.
            new ExamLimits(3, 256 + ProgrammingLanguage.JVM_MEGABYTES),
            new RunCosts(160_000, 12_000, 5)),
    PYTHON(
            List.of(".py"),
            Tool.PYTHON,
            Syntax.PYTHON,
            new OnlineExtras(3, 2, 2, 32),
            new ExamLimits(15, 256),
            new RunCosts(40_000, 9_000, 80)),
    PYPY(
            List.of(),
            Tool.PYPY,
            Syntax.PYTHON,
            new OnlineExtras(3, 2, 2, 128),
            new ExamLimits(15, 256),
            new RunCosts(120_000, 30_000, 30));

    /** How the online judge stretches a problem's limits for a language. */
    private record OnlineExtras(int timeFactor, int seconds, int memoryFactor, int megabytes) {}

    /** The exam's limits, as candidates report them. They cover all the cases of a run together. */
    private record ExamLimits(int seconds, int megabytes) {}

    /** What it takes to start a fresh process or a warm run, and to do one step of a solution. */
    private record RunCosts(long freshMicros, long warmMicros, long nanosPerStep) {}

    /** The memory that the JVM itself takes, in addition to the heap. */
    private static final int JVM_MEGABYTES = 64;

    private static final int EXAM_STACK_MEGABYTES = 1;

    private final List<String> extensions;
    private final Tool tool;
    private final Syntax syntax;
    private final OnlineExtras extras;
    private final ExamLimits exam;
    private final RunCosts costs;

    ProgrammingLanguage(
            List<String> extensions, Tool tool, Syntax syntax, OnlineExtras extras, ExamLimits exam, RunCosts costs) {
        this.extensions = extensions;
        this.tool = tool;
        this.syntax = syntax;
        this.extras = extras;
        this.exam = exam;
        this.costs = costs;
    }

    public static Optional<ProgrammingLanguage> ofFileName(String name) {
        return Stream.of(values())
                .filter(language -> language.extensions.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith))
                .findFirst();
    }

    public static Optional<ProgrammingLanguage> ofId(String id) {
        return Stream.of(values())
                .filter(language -> language.id().equalsIgnoreCase(id))
                .findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns this language's share of a problem's limits. The stack may take the problem's whole memory limit. */
    public ResourceLimits resourceLimits(double seconds, int megabytes) {
        Duration time = Duration.ofMillis(Math.round(1000 * (seconds * extras.timeFactor() + extras.seconds())));
        return new ResourceLimits(time, megabytes * extras.memoryFactor() + extras.megabytes(), megabytes);
    }

    /** Returns the memory that its runtime takes here, which Codetree does not count against a program. */
    public int runtimeMegabytes() {
        return this == JAVA ? JVM_MEGABYTES : 0;
    }

    ResourceLimits limitsInExam() {
        return new ResourceLimits(Duration.ofSeconds(exam.seconds()), exam.megabytes(), EXAM_STACK_MEGABYTES);
    }

    public RunCost runCost(boolean warm) {
        return new RunCost(warm ? costs.warmMicros() : costs.freshMicros(), costs.nanosPerStep());
    }

    public boolean isPython() {
        return syntax.equals(Syntax.PYTHON);
    }

    public Tool tool() {
        return tool;
    }

    public Syntax syntax() {
        return syntax;
    }
}
