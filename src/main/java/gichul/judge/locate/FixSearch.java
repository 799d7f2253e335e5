package gichul.judge.locate;

import gichul.contract.Progress;
import gichul.contract.TaskRule;
import gichul.fix.Fix;
import gichul.fix.PossibleEdits;
import gichul.judge.run.Evidence;
import gichul.judge.run.FailingInput;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.Suite;
import gichul.judge.run.WorkerPool;
import gichul.runner.language.Source;
import gichul.runner.platform.CpuAccount;
import gichul.source.Edit;
import gichul.source.ParsedProgram;
import gichul.text.Message;
import gichul.trial.Variants;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches for one or two small edits with which a failing program passes every case. Edits are tried on a few examples
 * in trial builds, the likeliest first, and one that passes those goes before {@link FixCheck}.
 */
public final class FixSearch<I> {
    /** About a minute on two idle cores. The check of an edit that was found always runs to its end. */
    static final Duration CPU_BUDGET = Duration.ofSeconds(100);

    private static final int FAILING_EXAMPLES = 12;
    private static final int OTHER_EXAMPLES = 24;
    private static final int CONTRASTS = 8;
    private static final int CONTRASTS_LOOKED_AT = 300;
    /**
     * Once an edit is known that mends some of the failures, the search for one that mends all ends after this many
     * rounds.
     */
    private static final int ROUNDS_BEFORE_A_SECOND_EDIT = 3;

    private static final int HALF_CURES_FOLLOWED = 3;

    private final Suite<I> suite;
    private final FixCheck<I> plainCheck;
    private final WorkerPool workers;
    private final Progress progress;
    private final BooleanSupplier isSpent = CpuAccount.budget(CPU_BUDGET);
    /** A case that an edit turns out to fail joins these, so that edits like it are ruled out sooner. */
    private final List<Example> examples = new ArrayList<>();

    /** Small examples with the broken rule and without it. The lines that tell them apart are tried first. */
    private final Map<Example, Boolean> hasTheBrokenRule = new LinkedHashMap<>();

    public FixSearch(FixCheck<I> check, WorkerPool workers) {
        plainCheck = check;
        this.workers = workers;
        suite = check.suite();
        progress = check.progress();
    }

    /** {@code suspectLines} are those at which the program is known to crash or to leave an array. */
    public FixOutcome run(
            Source source,
            FailingInput<I> shown,
            Collection<Evidence<I>> evidence,
            Set<Integer> suspectLines,
            Optional<TaskRule> broken) {
        if (!plainCheck.workspace().isConfined()) {
            OptionalInt line = new ParsedProgram(source).lineThatReachesOut();
            if (line.isPresent()) {
                return FixOutcome.unsafe(line.getAsInt());
            }
        }
        broken.ifPresent(rule -> hasTheBrokenRule.putAll(contrastsFor(rule, evidence)));
        Stream.concat(chooseExamples(shown, evidence).stream(), hasTheBrokenRule.keySet().stream())
                .distinct()
                .forEach(examples::add);
        return search(plainCheck, source, suspectLines, true)
                .map(edited -> FixOutcome.of(Fix.between(source, edited)))
                .orElseGet(() -> isSpent.getAsBoolean() ? FixOutcome.OUT_OF_TIME : FixOutcome.NONE_FOUND);
    }

    private List<Example> chooseExamples(FailingInput<I> shown, Collection<Evidence<I>> evidence) {
        Set<String> failed = evidence.stream()
                .filter(one -> one.result().failed())
                .map(one -> one.tried().input())
                .collect(Collectors.toSet());
        Map<Boolean, List<Example>> byFailure = suite.cases().stream()
                .collect(Collectors.partitioningBy(
                        one -> failed.contains(one.input()),
                        Collectors.mapping(one -> Example.of(suite, List.of(one)), Collectors.toList())));
        return Stream.of(
                        Stream.of(Example.of(suite, shown.cases())),
                        amongTheCheaper(byFailure.getOrDefault(true, List.of()), FAILING_EXAMPLES),
                        amongTheCheaper(byFailure.getOrDefault(false, List.of()), OTHER_EXAMPLES))
                .flatMap(part -> part)
                .distinct()
                .toList();
    }

    /** Picks failing cases on which the rule applies, and passing cases on which it does not. */
    private Map<Example, Boolean> contrastsFor(TaskRule rule, Collection<Evidence<I>> evidence) {
        Map<Example, Boolean> contrasts = new LinkedHashMap<>();
        for (boolean applies : List.of(true, false)) {
            Set<Set<String>> kinds = new HashSet<>();
            evidence.stream()
                    .filter(one ->
                            one.result().failed() == applies && !one.result().wasCutShort())
                    .map(Evidence::tried)
                    .sorted(Comparator.comparingLong(one -> suite.problem().steps(one.instance())))
                    .limit(CONTRASTS_LOOKED_AT)
                    .filter(one -> {
                        Set<String> events =
                                suite.problem().events(one.instance()).keySet();
                        return events.contains(rule.id()) == applies && kinds.add(events);
                    })
                    .limit(applies ? CONTRASTS / 2 : CONTRASTS)
                    .forEach(one -> contrasts.put(Example.of(suite, List.of(one)), applies));
        }
        return contrasts;
    }

    private static Stream<Example> amongTheCheaper(List<Example> all, int count) {
        List<Example> cheapestFirst =
                all.stream().sorted(Comparator.comparingLong(Example::steps)).toList();
        int among = Math.max(Math.min(count, all.size()), all.size() * 2 / 3);
        return IntStream.range(0, Math.min(count, among))
                .mapToObj(index -> cheapestFirst.get(index * among / Math.min(count, among)));
    }

    private Optional<Source> search(FixCheck<I> check, Source source, Set<Integer> suspectLines, boolean isFirstEdit) {
        Message stage = JudgeTexts.message(isFirstEdit ? "stage.fix" : "stage.second-fix");
        progress.report(stage, 0, Progress.UNKNOWN);
        ParsedProgram program = new ParsedProgram(source);
        List<EditTrials.HalfCure> halfCures;
        try (Variants unedited = check.trialsOf(program, List.of())) {
            if (!unedited.isBuilt()) {
                return Optional.empty();
            }
            Survey survey = new Survey(program, unedited, examples, workers);
            // A trial build is built differently, so undefined behaviour that broke the program may do no harm there.
            if (isFirstEdit && !survey.fails(examples.get(0)) && check.canCheckTrials()) {
                return search(check.withCheckedTrials(), source, suspectLines, true);
            }
            if (isFirstEdit && survey.failures() == 0) {
                return searchWithoutTrials(program);
            }
            List<Edit> edits =
                    survey.rankedEdits(suspectLines, check.sanitized(), isFirstEdit ? hasTheBrokenRule : Map.of());
            EditTrials trials = new EditTrials(check, program, survey, edits, workers, isSpent);
            for (int round = 0; trials.hasMore(); round++) {
                if (round >= ROUNDS_BEFORE_A_SECOND_EDIT && (!isFirstEdit || trials.hasAPromisingHalfCure())) {
                    break;
                }
                Optional<Source> cure = trials.nextRound((done, total) -> progress.report(stage, done, total));
                if (cure.isPresent()) {
                    return cure;
                }
            }
            halfCures = isFirstEdit ? trials.halfCures() : List.of();
        }
        return halfCures.stream()
                .limit(HALF_CURES_FOLLOWED)
                .takeWhile(any -> !isSpent.getAsBoolean())
                .flatMap(half -> search(check, half.source(), Set.of(), false).stream())
                .findFirst();
    }

    /**
     * A program that reads an unset value may pass in every trial build by luck. Only a real build can then tell edits
     * apart, and that is slow, so only the edits that set such a value are tried.
     */
    private Optional<Source> searchWithoutTrials(ParsedProgram program) {
        return PossibleEdits.ofWhatIsUnset(program).stream()
                .takeWhile(any -> !isSpent.getAsBoolean())
                .filter(edit -> plainCheck.of(program, edit, workers).passed())
                .findFirst()
                .map(program::with);
    }
}
