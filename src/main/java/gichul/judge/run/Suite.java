package gichul.judge.run;

import gichul.contract.Case;
import gichul.contract.ContestLimits;
import gichul.contract.Counterpart;
import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.SubmissionRules;
import gichul.text.Message;
import gichul.text.UserError;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToLongFunction;

/** A problem's cases with their answers, in one format. */
public final class Suite<I> {
    private final Problem<I> problem;
    private final ContestLimits limits;
    private final long seed;
    private final Format format;
    private final boolean hasSlowCases;
    private final Optional<List<Case<I>>> given;
    private final Optional<Counterpart> counterpart;

    /**
     * These references are soft, since a folder may hold sources for every problem, and all their cases would not fit
     * in memory.
     */
    private SoftReference<Prepared<I>> prepared = new SoftReference<>(null);

    private SoftReference<Suite<I>> nextSeed = new SoftReference<>(null);

    /** The cases as they are being worked out. Most programs fail before they need the slow ones. */
    public record Prepared<I>(CompletableFuture<List<Case<I>>> quick, CompletableFuture<List<Case<I>>> slow) {}

    private Suite(
            Problem<I> problem,
            ContestLimits limits,
            long seed,
            Format format,
            Optional<List<Case<I>>> given,
            boolean hasSlowCases,
            Optional<Counterpart> counterpart) {
        this.counterpart = counterpart;
        this.limits = limits;
        this.hasSlowCases = hasSlowCases;
        this.problem = problem;
        this.seed = seed;
        this.format = format.fittedTo(problem);
        this.given = given;
    }

    public static <I> Suite<I> of(Problem<I> problem, long seed, Format format) {
        return new Suite<>(problem, problem.facts().limits(), seed, format, Optional.empty(), true, Optional.empty());
    }

    /**
     * Returns a suite of one input of the learner's own, which in the exam's format may hold several instances.
     *
     * @throws UserError if it is outside the contest limits or disputed, where a right program may do anything
     */
    public static <I> Suite<I> ofInput(Problem<I> problem, List<I> instances, long seed, Format format) {
        for (I instance : instances) {
            List<Message> broken = problem.brokenLimits(instance);
            if (!broken.isEmpty()) {
                throw new UserError(JudgeTexts.message("illegal-input", broken.get(0)));
            }
            Optional<Message> dispute = problem.dispute(instance);
            if (dispute.isPresent()) {
                throw new UserError(JudgeTexts.message("disputed-input", dispute.get()));
            }
        }
        return new Suite<>(
                problem,
                problem.facts().limits(),
                seed,
                format,
                Optional.of(instances.stream()
                        .map(instance -> Case.of(problem, instance))
                        .toList()),
                false,
                Optional.empty());
    }

    /** Returns the same cases under another site's time and memory. */
    public Suite<I> under(ContestLimits other) {
        return new Suite<>(problem, other, seed, format, given, hasSlowCases, counterpart);
    }

    /**
     * Returns the same cases with a counterpart: the other site's problem, on which a failing program is also tried.
     */
    public Suite<I> beside(Optional<Counterpart> other) {
        return new Suite<>(problem, limits, seed, format, given, hasSlowCases, other);
    }

    /** Returns nothing for the learner's own input, which is judged alone. */
    public Optional<Counterpart> counterpart() {
        return counterpart.filter(any -> !isOneInput());
    }

    /** Returns the problem's whole suite. That is this suite, unless this one holds the learner's own input. */
    public Suite<I> whole() {
        return given.isEmpty() ? this : of(problem, seed, format).under(limits);
    }

    /** Returns the quick cases of the next seed. */
    public synchronized Suite<I> withAnotherSeed() {
        Suite<I> known = nextSeed.get();
        if (known == null) {
            known = new Suite<>(problem, limits, seed + 1, format, Optional.empty(), false, Optional.empty());
            nextSeed = new SoftReference<>(known);
        }
        return known;
    }

    public Problem<I> problem() {
        return problem;
    }

    public long seed() {
        return seed;
    }

    public Format format() {
        return format;
    }

    public SubmissionRules rulesFor(ProgrammingLanguage language) {
        return format.isExam()
                ? SubmissionRules.ofExam(language)
                : new SubmissionRules(language.resourceLimits(limits.secondsJudged(), limits.megabytesJudged()), false);
    }

    /** Returns the online judge's own time limit, which may be stricter than the one that gives the verdict. */
    public Duration onlineTimeFor(ProgrammingLanguage language) {
        if (format.isExam()) {
            return rulesFor(language).resourceLimits().time();
        }
        Double seconds = limits.secondsByLanguage().get(language.id());
        return seconds == null
                ? language.resourceLimits(limits.seconds(), limits.megabytes()).time()
                : Duration.ofMillis(Math.round(1000 * seconds));
    }

    /** Returns the online judge's own memory limit. On Codetree, Python gets the same extra memory as PyPy. */
    public int onlineMegabytesFor(ProgrammingLanguage language) {
        if (format.isExam() || !limits.ofCodetree()) {
            return rulesFor(language).resourceLimits().memoryMegabytes();
        }
        return (language.isPython() ? ProgrammingLanguage.PYPY : language)
                .resourceLimits(limits.seconds(), limits.megabytes())
                .memoryMegabytes();
    }

    /** Returns whether the case may be harder than any real test, so that passing a limit on it proves nothing. */
    public boolean mayBeHarsh(Case<I> one) {
        return limits.ofCodetree() && !isOneInput() && isLarge(one);
    }

    /** Returns whether the case is large, and yet no harder than the real tests. In the exam's batches that is not known. */
    public boolean isFirm(Case<I> one) {
        return one.slow()
                && !format.isExam()
                && problem.families().stream()
                        .anyMatch(family -> family.firm() && family.name().equals(one.family()));
    }

    /** Returns whether the case is past the first quarter of the way from the smallest to the largest, in length or work. */
    public boolean isLarge(Case<I> one) {
        return one.slow()
                || isPastAQuarter(one, Case::numbers)
                || isPastAQuarter(one, each -> problem.steps(each.instance()));
    }

    private boolean isPastAQuarter(Case<I> one, ToLongFunction<Case<I>> size) {
        LongSummaryStatistics all = cases().stream().mapToLong(size).summaryStatistics();
        return isOneInput() || size.applyAsLong(one) > all.getMin() + (all.getMax() - all.getMin()) / 4;
    }

    /** Nobody knows whether the exam rejects right values that are set out differently. */
    public boolean mindsLayout() {
        return format == Format.SINGLE && problem.policies().mindsLayout();
    }

    public boolean isOneInput() {
        return given.isPresent();
    }

    /** Starts to work out the cases, unless that is done. They stay in memory while the caller keeps the result. */
    public synchronized Prepared<I> prepare() {
        Prepared<I> known = prepared.get();
        if (known == null) {
            CompletableFuture<List<Case<I>>> quick = CompletableFuture.supplyAsync(
                    () -> given.orElseGet(() -> StoredCases.OF_THE_USER.of(problem, seed, false)));
            known = new Prepared<>(
                    quick,
                    quick.thenApplyAsync(first ->
                            hasSlowCases ? firmOnesFirst(StoredCases.OF_THE_USER.of(problem, seed, true)) : List.of()));
            prepared = new SoftReference<>(known);
        }
        return known;
    }

    /**
     * Firm cases come first. Once a harsh case has been set aside, the later ones get too little time for a verdict.
     */
    private List<Case<I>> firmOnesFirst(List<Case<I>> slow) {
        return slow.stream().sorted(Comparator.comparing(one -> !isFirm(one))).toList();
    }

    /** Returns the cases that are not slow, or else the learner's own. */
    public List<Case<I>> cases() {
        return WorkerPool.await(prepare().quick());
    }

    public List<Case<I>> slowCases() {
        return WorkerPool.await(prepare().slow());
    }
}
