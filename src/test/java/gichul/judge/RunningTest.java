package gichul.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import gichul.Needs;
import gichul.Processes;
import gichul.contract.Case;
import gichul.contract.Format;
import gichul.judge.report.Judgement;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.RunResult;
import gichul.judge.run.Suite;
import gichul.judge.run.TimeLimits;
import gichul.judge.run.Verdict;
import gichul.problems.surveillance.Office;
import gichul.problems.surveillance.SurveillanceProblem;
import gichul.runner.Program;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.platform.Protection;
import gichul.runner.platform.Run;
import gichul.runner.platform.Tool;
import gichul.runner.platform.Toolbox;
import gichul.runner.platform.Workspace;
import gichul.text.Language;
import gichul.text.MachineFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What users of similar tools report, under the C supervisor and under the pure-Java one. */
class RunningTest {
    private static final Workspace PORTABLE =
            Workspace.open(new Toolbox(environmentWith("GICHUL_PORTABLE", "1")), Protection.OWN_CODE);

    private static Map<String, String> environmentWith(String name, String value) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put(name, value);
        return environment;
    }

    private static Source c(String body) {
        return Judging.source("a.c", """
                #include <assert.h>
                #include <stdio.h>
                #include <stdlib.h>
                #include <string.h>
                #include <unistd.h>
                int deep(int n) { volatile char frame[100] = {1}; return n ? deep(n - 1) * frame[0] : 6; }
                int main() {
                """ + body + "\n}\n");
    }

    static Stream<Named<Workspace>> workspaces() {
        return Stream.of(Named.of("native", Judging.WORKSPACE), Named.of("portable", PORTABLE));
    }

    static Stream<Arguments> reports() {
        return workspaces()
                .flatMap(workspace -> Stream.of(
                        arguments(workspace, "printf(\"6 \\r\\n\\r\\n\");", Verdict.AC),
                        arguments(workspace, "printf(\"6.0\");", Verdict.WA),
                        arguments(
                                workspace,
                                "for (int i = 0; i < 2000; i++) fprintf(stderr, \"%9000d\", i); printf(\"6\");",
                                Verdict.AC),
                        arguments(workspace, "printf(\"\\xff\\xfe\\x80\");", Verdict.WA),
                        arguments(
                                workspace,
                                "volatile char big[20 << 20]; big[0] = big[sizeof big - 1] = 0; printf(\"%d\", deep(400000) + big[0]);",
                                Verdict.AC),
                        arguments(workspace, "for (;;) puts(\"endless\");", Verdict.OLE),
                        arguments(workspace, "printf(\"6\"); fflush(stdout); sleep(100);", Verdict.TLE),
                        arguments(
                                workspace,
                                "for (;;) { volatile char *p = malloc(1 << 20); for (int i = 0; i < 1 << 20; i += 4096) p[i] = 1; }",
                                Verdict.MLE),
                        arguments(workspace, "printf(\"6\"); return 1;", Verdict.RE)));
    }

    @ParameterizedTest(autoCloseArguments = false)
    @MethodSource("reports")
    void getsItsVerdict(Workspace workspace, String body, Verdict verdict) {
        assertThat(Judging.onOneCase(c(body), workspace, Format.SINGLE).verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest(autoCloseArguments = false)
    @MethodSource("workspaces")
    void aCrashKeepsItsAssertionAndLine(Workspace workspace) {
        ProgramError fault = Judging.onOneCase(c("int n = 2;\nassert(n == 3);"), workspace, Format.SINGLE)
                .fault()
                .orElseThrow();

        assertThat(fault.cause().in(Language.ENGLISH)).contains("n == 3");
        assertThat(fault.line()).isEqualTo(9);
        assertThat(fault.details()).contains("a.c:9").doesNotContain("main.c");
    }

    @ParameterizedTest(autoCloseArguments = false)
    @MethodSource("workspaces")
    void aLongStandardErrorKeepsItsStartAndItsEnd(Workspace workspace) {
        Source source = c("for (int i = 0; i < 20000; i++) fprintf(stderr, \"line %d\\n\", i);");
        SubmissionRules rules = new SubmissionRules(source.language().resourceLimits(1, 512), false);

        try (Program program = new Program(workspace, source, rules.forAnExperiment())) {
            assertThat(program.compile()).isEmpty();
            String errors = program.run("", rules.resourceLimits().time()).errors();

            assertThat(errors).startsWith("line 0\n").contains("\n...\n").endsWith("line 19999\n");
            assertThat(errors).hasSizeLessThan(33 << 10);
        }
    }

    @Test
    void onlyAWorstCaseOrASlowMachineMayRunOver() {
        SurveillanceProblem problem = new SurveillanceProblem();
        Case<Office> plain = Case.of(problem, Office.of(new int[3], new int[3]));
        Case<Office> worst = new Case<>("slowest", true, plain.instance(), plain.input(), plain.answer());
        Source source = c("extern long clock(void); while (clock() < 1200000) {} puts(\"6\");");

        try (Program program = new Program(
                Judging.WORKSPACE, source, new SubmissionRules(source.language().resourceLimits(1, 512), false))) {
            assertThat(program.compile()).isEmpty();
            TimeLimits limits = new TimeLimits(program.resourceLimits().time(), () -> 1.5);
            CaseRunner<Office> runner =
                    new CaseRunner<>(program, Suite.of(new SurveillanceProblem(), 1, Format.SINGLE), limits);
            RunResult timedOut = runner.fresh(List.of(plain));
            assertThat(timedOut.verdict()).isEqualTo(Verdict.TLE);
            assertThat(runner.fresh(List.of(worst)).verdict()).isEqualTo(Verdict.AC);
            // The machine turns out to be slower, so the plain case gets a second try with more time.
            assertThat(runner.retriedIfTooSlow(List.of(plain), timedOut).verdict())
                    .isEqualTo(Verdict.AC);
        }
    }

    @Test
    void timeEarnedByMemoryIsKeptWhenTheMemoryIsFreed() {
        Source source = c("""
                extern long clock(void);
                volatile char *p = malloc(200 << 20);
                for (int i = 0; i < 200 << 20; i += 4096) p[i] = 1;
                while (clock() < 1100000) {}
                free((void *) p);
                while (clock() < 1250000) {}
                puts("6");""");

        assertThat(Judging.onOneCase(source).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void exitCode139IsNotASegmentationFault() {
        assertThat(Judging.onOneCase(c("return 139;"))
                        .fault()
                        .orElseThrow()
                        .cause()
                        .in(Language.ENGLISH))
                .startsWith("exit code 139");
    }

    @Test
    void endlessRecursionIsACrashAtItsLine() {
        ProgramError fault =
                Judging.onOneCase(c("printf(\"%d\", deep(-1));")).fault().orElseThrow();

        assertThat(fault.cause().in(Language.ENGLISH)).startsWith("SIGSEGV");
        assertThat(fault.line()).isEqualTo(6);
    }

    @Test
    void aMissingReturnIsNamedWhateverItLeadsTo() {
        Source source = Judging.source("a.cpp", "int n;\nint count() { n++; }\nint main() { count(); }");
        ProgramError fault = Judging.onOneCase(source).fault().orElseThrow();

        assertThat(fault.cause().in(Language.ENGLISH)).contains("without returning its value");
        assertThat(fault.line()).isEqualTo(2);
    }

    @Test
    void theExamsStackIsOneMegabyte() {
        Source deep = c("printf(\"#1 %d\", deep(40000));");

        assertThat(Judging.onOneCase(deep, Judging.WORKSPACE, Format.EXAM).verdict())
                .isEqualTo(Verdict.RE);
    }

    @ParameterizedTest(autoCloseArguments = false)
    @MethodSource("workspaces")
    void memoryIsTheProgramsOwn(Workspace workspace) {
        Source source = c(
                "volatile char *p = malloc(60 << 20); for (int i = 0; i < 60 << 20; i += 4096) p[i] = 1; usleep(200000); puts(\"6\");");
        Run.Usage usage =
                Judging.onOneCase(source, workspace, Format.SINGLE).slowest().orElseThrow();

        assertThat(usage.peakKilobytes() / 1024).isBetween(60L, 70L);
        assertThat(usage.sampled()).isEqualTo(!workspace.measuresExactly());
    }

    @ParameterizedTest(autoCloseArguments = false)
    @MethodSource("workspaces")
    void anOrphanThatHoldsTheOutputNeitherHangsTheJudgeNorSurvives(Workspace workspace) {
        String mark = "987." + System.nanoTime();
        Source source = c("if (!fork()) { setsid(); execlp(\"sleep\", \"sleep\", \"" + mark
                + "\", NULL); }\nusleep(300000); puts(\"6\");");

        assertThat(Judging.onOneCase(source, workspace, Format.SINGLE).verdict())
                .isEqualTo(Verdict.AC);
        assertThat(Processes.mentioning(mark)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A.java | class Main { static int f() { return f() + 1; }/public static void main(String[] a) { f(); } }    | RE  | StackOverflowError | 1
        A.java | class Main {/static int[] a = new int[-1];/public static void main(String[] a) {} }               | RE  | NegativeArraySize  | 2
        A.java | class Main {/public static void main(String[] a) { int x = y; } }                                  | CE  | cannot find symbol | 2
        A.java | class Main { public static void main(String[] a) { System.out.print(new long[1 << 30].length); } } | MLE | |
        a.py   | def f(n):/    return f(n + 1)/f(0)                                                                 | RE  | RecursionError     | 2
        a.py   | import threading/threading.Thread(target=lambda: [][0]).start()                                  | WA  | IndexError         | 2
        a.py   | x = 1/if x/    pass                                                                                | CE  | SyntaxError        | 2
        a.cpp  | #include <vector>/int main() {/return std::vector<int>(1).at(5); }                                 | RE  | std::out_of_range  | 3
        a.cpp  | #include <cmath>/int y1[3];/int main() {}                                                          | CE  | uses the name y1   | 2
        a.cpp  | void solve();/int main() { solve(); }                                                              | CE  | undefined reference | 0
        """)
    void errorsComeWithTheirCauseAndLine(String name, String text, Verdict verdict, String cause, Integer line) {
        Judgement judgement = Judging.onOneCase(Judging.source(name, text.replace('/', '\n')));

        assertThat(judgement.verdict()).isEqualTo(verdict);
        if (cause != null) {
            assertThat(judgement.fault().orElseThrow().cause().in(Language.ENGLISH))
                    .contains(cause);
            assertThat(judgement.fault().orElseThrow().line()).isEqualTo(line);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void findsAPythonThatIsOnlyCalledPython(@TempDir Path bin) throws IOException {
        Source source = Judging.source("a.py", "print(6)");
        Files.writeString(bin.resolve("python3"), "#!/bin/sh\nexit 49\n")
                .toFile()
                .setExecutable(true);
        Files.createSymbolicLink(
                bin.resolve("python"), Judging.WORKSPACE.tools().require(Tool.PYTHON));

        try (Workspace workspace = Workspace.open(new Toolbox(Map.of("PATH", bin.toString())), Protection.OWN_CODE)) {
            assertThat(Judging.onOneCase(source, workspace, Format.SINGLE).verdict())
                    .isEqualTo(Verdict.AC);
            assertThatThrownBy(() -> Judging.onOneCase(c(""), workspace, Format.SINGLE))
                    .isInstanceOf(MachineFault.class)
                    .hasMessageContaining("install");
        }
    }

    @Test
    void aBrokenCompilerIsNotTheLearnersFault() {
        try (Workspace workspace = Workspace.open(
                new Toolbox(environmentWith("GICHUL_C", Needs.program("false").toString())), Protection.OWN_CODE)) {
            assertThatThrownBy(() -> Judging.onOneCase(c(""), workspace, Format.SINGLE))
                    .isInstanceOf(MachineFault.class)
                    .hasMessageContaining("does not work");
        }
    }
}
