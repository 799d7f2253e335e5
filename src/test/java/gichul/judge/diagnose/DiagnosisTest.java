package gichul.judge.diagnose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import gichul.Depth;
import gichul.contract.Behaviour;
import gichul.contract.Case;
import gichul.contract.Mistake;
import gichul.contract.Problem;
import gichul.description.Input;
import gichul.judge.run.Evidence;
import gichul.judge.run.RunResult;
import gichul.judge.run.Verdict;
import gichul.judge.run.WorkerPool;
import gichul.judge.shrink.Shrinker;
import gichul.kit.SimulatedProblem;
import gichul.problems.Cases;
import gichul.problems.ProblemNames;
import gichul.problems.heaters.HeatersProblem;
import gichul.problems.surveillance.Office;
import gichul.problems.surveillance.SurveillanceProblem;
import gichul.text.Language;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Diagnosis and shrinking, on programs that are functions. */
class DiagnosisTest {
    private static final List<Case<Office>> OFFICES = Cases.all(new SurveillanceProblem(), 1);
    private static final int FEW_CASES = 200;

    private static <I> Evidence<I> evidence(Case<I> one, Behaviour behaviour) {
        String output = behaviour.equals(Behaviour.PRINTS_INITIAL_VALUE) ? "987654321" : behaviour.output();
        boolean crashes = behaviour.equals(Behaviour.CRASHES) || behaviour.equals(Behaviour.UNDEFINED);
        Verdict verdict =
                behaviour.isOnlySlow() ? Verdict.TLE : crashes ? Verdict.RE : Verdict.of(output, one.answer());
        return new Evidence<>(
                one,
                new RunResult(one.input(), one.answer(), verdict, output, Optional.empty(), 0, Optional.empty()),
                output);
    }

    static <I> List<Evidence<I>> evidence(List<Case<I>> cases, Function<Case<I>, Behaviour> program) {
        return cases.stream()
                .filter(one -> !one.slow())
                .map(one -> evidence(one, program.apply(one)))
                .sorted(Comparator.comparing(one -> !one.result().failed()))
                .toList();
    }

    private static <I> Optional<String> named(Problem<I> problem, List<Evidence<I>> evidence) {
        try (WorkerPool workers = new WorkerPool(2)) {
            List<MistakeMatcher.Match<I>> matches = new MistakeMatcher<>(problem, workers).matches(evidence);
            return matches.stream().map(match -> match.mistake().id()).reduce((one, other) -> one + " and " + other);
        }
    }

    static List<Problem<?>> problems() {
        return Cases.problems();
    }

    static List<Problem<?>> someProblems() {
        return Depth.oneIn(7, problems());
    }

    @ParameterizedTest
    @MethodSource("someProblems")
    <I> void everyMistakeIsToldFromTheOthers(Problem<I> problem) {
        List<Case<I>> cases = Cases.quick(problem);
        for (Mistake<I> mistake : problem.mistakes()) {
            Mistake.Form<I> form = mistake.forms().get(mistake.forms().size() / 2);
            Function<Case<I>, Behaviour> program = one -> form.run(one.instance());
            Optional<String> id = Optional.of(mistake.id());
            // More cases only rule out more mistakes, so the large ones are needed only if the small ones leave doubt.
            if (!named(problem, evidence(cases.subList(0, FEW_CASES), program)).equals(id)) {
                assertThat(named(problem, evidence(cases, program))).isEqualTo(id);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("problems")
    <I> void aProgramThatAlwaysCrashesOrPrintsOneValueMatchesNoMistake(Problem<I> problem) {
        // Fewer cases leave more mistakes standing, so the smallest are the harder test.
        List<Case<I>> cases =
                Depth.THOROUGH ? Cases.quick(problem) : Cases.quick(problem).subList(0, 110);
        Map<String, Long> answers = cases.stream().collect(Collectors.groupingBy(Case::answer, Collectors.counting()));
        String commonest = Collections.max(answers.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        List<Behaviour> always = List.of(
                Behaviour.CRASHES, Behaviour.prints(""), Behaviour.prints(commonest), Behaviour.PRINTS_INITIAL_VALUE);

        assertThat(always)
                .allSatisfy(behaviour -> assertThat(named(problem, evidence(cases, one -> behaviour)))
                        .isEmpty());
    }

    @Test
    void aTimeOutIsNotExplainedByAMistakeThatOnlyPrintsWrongly() {
        Mistake<Office> mistake = new SurveillanceProblem().mistakes().get(0);
        MistakeMatcher.Match<Office> match = new MistakeMatcher.Match<>(mistake, mistake.forms(), true);
        Case<Office> fails =
                OFFICES.stream().filter(match.form()::failsOn).findFirst().orElseThrow();

        assertThat(match.explains(evidence(fails, match.form().run(fails.instance()))))
                .isTrue();
        assertThat(match.explains(evidence(fails, Behaviour.TOO_SLOW))).isFalse();
        assertThat(match.explains(evidence(OFFICES.get(0), Behaviour.CRASHES))).isFalse();
    }

    @Test
    void oneDifferingCaseOrTooFewFailuresNameNothing() {
        SurveillanceProblem problem = new SurveillanceProblem();
        Mistake.Form<Office> form = problem.mistakes().get(0).forms().get(0);
        Case<Office> odd = OFFICES.get(200);
        List<String> later = OFFICES.stream()
                .filter(one -> !one.slow() && form.failsOn(one))
                .skip(2)
                .map(Case::input)
                .toList();
        List<Case<Office>> twoFailures =
                OFFICES.stream().filter(one -> !later.contains(one.input())).toList();

        assertThat(named(
                        problem,
                        evidence(OFFICES, one -> one.equals(odd) ? Behaviour.prints(99) : form.run(one.instance()))))
                .isEmpty();
        assertThat(named(problem, evidence(twoFailures, one -> form.run(one.instance()))))
                .isEmpty();
    }

    static Stream<Arguments> patterns() {
        return Stream.of(
                pattern("capped", "30", answer -> Math.min(answer, 30)),
                pattern("capped", "2", answer -> Math.max(answer, 2)),
                pattern("initial-value", "2147483647", answer -> answer % 5 == 0 ? Integer.MAX_VALUE : answer),
                pattern("capped", "one branch", answer -> answer > 30 && answer % 2 == 0 ? 30 : answer),
                pattern("debug-output", "before", answer -> answer % 2 + "" + answer),
                pattern("off-by-one", "1 less", answer -> answer - 1),
                pattern("float-output", ".0", answer -> answer > 9 ? answer + ".0" : answer),
                pattern("debug-output", "before", answer -> "0 0 1\nanswer=" + answer),
                pattern("extra-output", "after", answer -> answer + "\nPress any key"),
                pattern("no-output", "nothing", answer -> answer == 0 ? "" : answer),
                pattern(null, null, answer -> answer % 2 == 0 ? answer + 1 : answer),
                pattern(null, null, answer -> answer % 5 == 0 ? 7 : answer),
                pattern(null, null, answer -> answer == 0 ? 1 : answer),
                pattern(null, null, answer -> -answer),
                pattern(null, null, answer -> answer % 2 == 0 ? 0 : answer),
                pattern(null, null, answer -> 100 + answer));
    }

    private static Arguments pattern(String id, String detail, IntFunction<Object> program) {
        return Arguments.of(id, detail, program);
    }

    @Test
    void aFewCasesAreNoEvidenceOfACap() {
        List<? extends Evidence<?>> capped =
                evidence(OFFICES, one -> Behaviour.prints(Math.min(1, Integer.parseInt(one.answer()))));

        assertThat(OutputPatterns.match(capped).map(Diagnosis::id)).contains("capped");
        assertThat(OutputPatterns.match(capped.subList(0, 40))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("patterns")
    void generalMistakesAreNamedOnlyWhenTheyFit(String id, String detail, IntFunction<Object> program) {
        Optional<Diagnosis> diagnosis = OutputPatterns.match(
                evidence(OFFICES, one -> Behaviour.prints(program.apply(Integer.parseInt(one.answer())))));

        assertThat(diagnosis.map(Diagnosis::id).orElse(null)).isEqualTo(id);
        diagnosis.ifPresent(
                named -> assertThat(named.text().in(Language.ENGLISH)).contains(detail));
    }

    @ParameterizedTest
    @CsvSource({
        "surveillance, cameras-block-rays, 7",
        "surveillance, walls-ignored, 5",
        "surveillance, ray-origin-not-reset, 6",
        "robot-vacuum, turns-right, 25",
        "gears, spins-not-cleared, 9",
        "operator-insertion, floor-division, 8",
        "chicken-delivery, greedy-shops, 11",
        "team-split, splits-missed, 17",
        "resignation, no-idle-days, 7",
        "fine-dust, spreads-in-place, 39",
        "fishing-king, wrong-period, 13",
        "cubing, strip-reversed, 5",
        "dragon-curve, count-wraps-row, 9",
        "dragon-curve, last-line-skipped, 5",
        "dragon-curve, curves-counted-apart, 9"
    })
    void shrinksFromTheLargestFailureAlikeOnAnyNumberOfCores(String problem, String mistake, int numbers) {
        assertThat(shrunk(ProblemNames.named(problem), mistake)).isLessThanOrEqualTo(numbers);
    }

    static List<Problem<?>> simulations() {
        List<Problem<?>> simulations =
                problems().stream().filter(SimulatedProblem.class::isInstance).toList();
        assumeFalse(simulations.isEmpty() && System.getProperty("problems") != null, "-Dproblems names no simulation");
        return Depth.oneIn(16, simulations);
    }

    @ParameterizedTest
    @MethodSource("simulations")
    <I> void aMiddlingFailureIsHalvedOrComesNearTheSmallest(Problem<I> problem) {
        Mistake.Form<I> form = problem.mistakes().get(0).forms().get(0);
        List<Case<I>> failures =
                Cases.quick(problem).stream().filter(form::failsOn).limit(60).toList();
        Case<I> start = failures.get(failures.size() - 1);

        assertThat(shrunkFrom(start.instance(), problem, form, 1))
                .matches(form::failsOn)
                .matches(end -> end.numbers()
                        <= Math.max(start.numbers() / 2, 2 * failures.get(0).numbers()));
    }

    @Test
    @Tag("slow")
    void shrinksAMillionNumbersToTheFewestThatOverflow() {
        assertThat(shrunk(ProblemNames.named("exam-proctors"), "total-overflows"))
                .isLessThanOrEqualTo(2151);
    }

    private static <I> long shrunk(Problem<I> problem, String id) {
        Mistake.Form<I> form = problem.mistakes().stream()
                .filter(mistake -> mistake.id().equals(id))
                .findFirst()
                .orElseThrow()
                .forms()
                .get(0);
        Case<I> smallest = smallest(problem, form, 1);
        assertThat(smallest).matches(form::failsOn).isEqualTo(smallest(problem, form, 7));
        return smallest.numbers();
    }

    /** Shrinks the largest quick case that the form fails, with the form standing in for a program. */
    private static <I> Case<I> smallest(Problem<I> problem, Mistake.Form<I> form, int cores) {
        I largest = Cases.quick(problem).stream()
                .filter(form::failsOn)
                .reduce((one, next) -> next)
                .orElseThrow()
                .instance();
        return shrunkFrom(largest, problem, form, cores);
    }

    private static <I> Case<I> shrunkFrom(I start, Problem<I> problem, Mistake.Form<I> form, int cores) {
        Shrinker.Subject<I> subject = new Shrinker.Subject<>() {
            @Override
            public String write(I candidate) {
                return problem.write(candidate);
            }

            @Override
            public long micros(I candidate) {
                return 6000;
            }

            @Override
            public Shrinker.Outcome test(I candidate) {
                return problem.isFair(candidate) && form.failsOn(Case.of(problem, candidate))
                        ? Shrinker.Outcome.FAILS
                        : Shrinker.Outcome.SKIPPED;
            }
        };
        try (WorkerPool workers = new WorkerPool(cores)) {
            return Case.of(problem, new Shrinker<>(problem.shrinking(), subject, workers).shrink(List.of(start)));
        }
    }

    @Test
    void whereTheInputGivesNoTurnsAShortRunIsPreferred() {
        Problem<Input> problem = new HeatersProblem();
        Mistake.Form<Input> form = problem.mistakes().get(2).forms().get(0);
        Case<Input> start =
                Cases.quick(problem).stream().filter(form::failsOn).findFirst().orElseThrow();

        assertThat(problem.trace(shrunkFrom(start.instance(), problem, form, 1).instance())
                        .count())
                .isLessThan(40);
    }
}
