package gichul.judge.locate;

import gichul.fix.PossibleEdits;
import gichul.judge.run.WorkerPool;
import gichul.source.Edit;
import gichul.source.ParsedProgram;
import gichul.trial.TrialBuild;
import gichul.trial.TrialRun;
import gichul.trial.Variants;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a program does on a few examples, line by line. It ranks the edits, and tries each on those examples. */
final class Survey {
    /** An edit that is right may still break an example that passed only because two mistakes cancelled out. */
    private static final int TOLERATED_BREAKS = 1;

    private static final int WEIGHT_OF_THE_BROKEN_RULE = 3;

    private static final int FUEL_PER_MILLISECOND = 12_000;

    private final ParsedProgram program;
    private final Variants unedited;
    private final List<Example> examples;
    private final List<Surveyed> failing = new CopyOnWriteArrayList<>();
    private final List<Surveyed> passing = new ArrayList<>();

    private record Surveyed(Example example, TrialRun run) {}

    /** How an edit fares. {@code mended} counts the failures that it cures, and is 0 if it does harm. */
    record Result(int mended, boolean passesAll) {
        static final Result USELESS = new Result(0, false);
    }

    Survey(ParsedProgram program, Variants unedited, List<Example> examples, WorkerPool workers) {
        this.program = program;
        this.unedited = unedited;
        this.examples = examples;
        workers.map(examples, this::surveyed).forEach(this::file);
    }

    /** Adds an example, and returns whether the unedited program fails it. */
    boolean add(Example example) {
        examples.add(example);
        return file(surveyed(example));
    }

    private Surveyed surveyed(Example example) {
        return new Surveyed(
                example,
                unedited.survey(
                        example.input(), example.ampleBudget(program.source().language())));
    }

    private synchronized boolean file(Surveyed one) {
        boolean fails = !one.example().isPassedBy(one.run());
        (fails ? failing : passing).add(one);
        return fails;
    }

    int failures() {
        return failing.size();
    }

    boolean fails(Example example) {
        return failing.stream().anyMatch(one -> one.example().equals(example));
    }

    /**
     * Returns the edits on lines that the first failing example runs. Those that are most likely for their cost come
     * first.
     */
    List<Edit> rankedEdits(
            Set<Integer> suspectLines, FixCheck.Sanitized sanitized, Map<Example, Boolean> hasTheBrokenRule) {
        if (failing.isEmpty()) {
            return List.of();
        }
        List<Edit> edits = PossibleEdits.of(program);
        TrialRun first = failing.get(0).run();
        Map<Integer, Double> suspicions = new HashMap<>();
        Map<Edit, Double> scores = new HashMap<>();
        for (Edit edit : edits) {
            // An edit that cannot be switched is mostly in a declaration, whose line a trial build does not report.
            if (!program.canSwitch(edit)) {
                boolean isSuspect = sanitized == FixCheck.Sanitized.UNDEFINED_BEHAVIOUR
                        && program.declaresWhatIsUsedOn(edit, suspectLines);
                scores.put(edit, edit.likelihood() * (isSuspect ? 6 : 1.0 / 3));
            } else if (first.lines().isEmpty()) {
                // A trial build that had to be killed may have lost its report.
                scores.put(edit, edit.likelihood());
            } else if (edit.lines().anyMatch(first.lines()::contains)) {
                double suspicion = edit.lines()
                        .mapToDouble(line -> suspicions.computeIfAbsent(
                                line, unseen -> suspicion(line) * weightByRule(line, hasTheBrokenRule)))
                        .max()
                        .orElseThrow();
                boolean isSuspect = edit.lines()
                        .anyMatch(line ->
                                suspectLines.contains(line) || first.lateLines().contains(line));
                scores.put(edit, edit.likelihood() * suspicion * (isSuspect ? 3 : 1));
            }
        }
        return edits.stream()
                .filter(scores::containsKey)
                .sorted(Comparator.comparing(edit -> -scores.getOrDefault(edit, 0.0)))
                .toList();
    }

    /**
     * Returns the squared Ochiai measure, scaled to be 1 for a line that every run executes, and more for a line that
     * only failing runs execute.
     */
    private double suspicion(int line) {
        double failures =
                failing.stream().filter(one -> one.run().lines().contains(line)).count();
        double successes =
                passing.stream().filter(one -> one.run().lines().contains(line)).count();
        double share = failures / failing.size();
        return failures == 0 ? 0 : share * share * (failing.size() + passing.size()) / (failures + successes);
    }

    /**
     * Returns 1 for a line that has nothing to do with the broken rule, and more for a line that runs mainly on the
     * examples with that rule.
     */
    private double weightByRule(int line, Map<Example, Boolean> hasTheBrokenRule) {
        Map<Boolean, Double> shareReaching = Stream.concat(failing.stream(), passing.stream())
                .filter(one -> hasTheBrokenRule.containsKey(one.example()))
                .collect(Collectors.partitioningBy(
                        one -> hasTheBrokenRule.getOrDefault(one.example(), false),
                        Collectors.averagingInt(one -> one.run().lines().contains(line) ? 1 : 0)));
        double lead = shareReaching.getOrDefault(true, 0.0) - shareReaching.getOrDefault(false, 0.0);
        return 1 + WEIGHT_OF_THE_BROKEN_RULE * Math.max(0, lead);
    }

    Result tryOut(BiFunction<String, TrialBuild.Budget, TrialRun> edited) {
        Predicate<Surveyed> passes =
                one -> one.example().isPassedBy(edited.apply(one.example().input(), budgetFor(one)));
        if (!passes.test(failing.get(0))) {
            return Result.USELESS;
        }
        int broken = 0;
        for (Surveyed one : inOrderOfUse()) {
            if (!passes.test(one)) {
                moveToFront(one);
                if (++broken > TOLERATED_BREAKS) {
                    return Result.USELESS;
                }
            }
        }
        List<Surveyed> left = failing.stream().skip(1).filter(passes.negate()).toList();
        // The budgets come from runs that the fault may have cut short, so the right program may need more.
        if (broken == 0 && left.stream().allMatch(one -> passesWithAmpleBudget(one.example(), edited))) {
            return new Result(failing.size(), true);
        }
        int mended = failing.size() - left.size();
        return new Result(Math.max(0, mended - 2 * broken), false);
    }

    private boolean passesWithAmpleBudget(Example example, BiFunction<String, TrialBuild.Budget, TrialRun> edited) {
        return example.isPassedBy(edited.apply(
                example.input(), example.ampleBudget(program.source().language())));
    }

    private synchronized List<Surveyed> inOrderOfUse() {
        return List.copyOf(passing);
    }

    /** The example that rules out one edit mostly rules out the next. */
    private synchronized void moveToFront(Surveyed one) {
        passing.remove(one);
        passing.add(0, one);
    }

    /** Many edits never end, so each gets only a few times what the program needed on this example or on ones like it. */
    private TrialBuild.Budget budgetFor(Surveyed wanted) {
        long steps = wanted.example().steps();
        List<TrialRun> alike = Stream.concat(failing.stream(), inOrderOfUse().stream())
                .filter(one -> one.run().succeeded() && one.example().steps() <= 2 * steps)
                .map(Surveyed::run)
                .toList();
        long burnt = alike.stream().mapToLong(TrialRun::burnt).max().orElse(20_000);
        long fuel = 30_000 + 12 * burnt + (program.source().language().isPython() ? 10 : 30) * steps;
        long leastMillis = alike.stream().mapToLong(TrialRun::millis).min().orElse(20);
        return new TrialBuild.Budget(fuel, 10 + leastMillis + fuel / FUEL_PER_MILLISECOND);
    }
}
