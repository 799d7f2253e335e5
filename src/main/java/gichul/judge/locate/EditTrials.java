package gichul.judge.locate;

import gichul.judge.run.Evidence;
import gichul.judge.run.WorkerPool;
import gichul.runner.language.Source;
import gichul.source.Edit;
import gichul.source.ParsedProgram;
import gichul.trial.Variants;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tries one program's ranked edits, a round at a time. Each round's edits are compiled together. */
final class EditTrials {
    /**
     * The most that one round may cost. An edit behind a switch costs 1, and one that needs its own compile costs more.
     */
    private static final int ROUND = 700;

    private static final int COST_OF_A_COMPILE = 80;

    private final FixCheck<?> check;
    private final ParsedProgram program;
    private final Survey survey;
    private final List<Edit> edits;
    private final WorkerPool workers;
    private final BooleanSupplier isSpent;
    private final Collection<HalfCure> halfCures = new ConcurrentLinkedQueue<>();
    private int tried;

    /** An edited program that passes some examples which the original fails, and breaks none. */
    record HalfCure(Source source, int mended, int rank) {}

    EditTrials(
            FixCheck<?> check,
            ParsedProgram program,
            Survey survey,
            List<Edit> edits,
            WorkerPool workers,
            BooleanSupplier isSpent) {
        this.isSpent = isSpent;
        this.check = check;
        this.program = program;
        this.survey = survey;
        this.edits = edits;
        this.workers = workers;
    }

    boolean hasMore() {
        return tried < edits.size() && !isSpent.getAsBoolean();
    }

    boolean hasAPromisingHalfCure() {
        return halfCures.stream().anyMatch(half -> half.mended() >= Math.min(Evidence.SEVERAL, survey.failures() - 1));
    }

    /** Returns the half cures, the best first. */
    List<HalfCure> halfCures() {
        return halfCures.stream()
                .sorted(Comparator.comparingInt((HalfCure half) -> -half.mended())
                        .thenComparingLong(this::equalsInItsPlace)
                        .thenComparingInt(HalfCure::rank))
                .toList();
    }

    /**
     * Counts the half cures at the same place that mend as many failures. If many different edits of one place do
     * equally well, they probably only disable its statement, so they are ranked lower.
     */
    private long equalsInItsPlace(HalfCure half) {
        return halfCures.stream()
                .filter(other -> other.mended() == half.mended()
                        && edits.get(other.rank()).isAtTheSamePlaceAs(edits.get(half.rank())))
                .count();
    }

    /** Returns the program with the first edit of the round that passes every case. */
    Optional<Source> nextRound(BiConsumer<Integer, Integer> progress) {
        List<Integer> switched = new ArrayList<>();
        List<Integer> alone = new ArrayList<>();
        for (; hasMore() && switched.size() + COST_OF_A_COMPILE * alone.size() < ROUND; tried++) {
            (program.canSwitch(edits.get(tried)) ? switched : alone).add(tried);
        }
        // Edits that are likelier than all the switched ones need not wait until those are compiled.
        Map<Boolean, List<Integer>> leading =
                alone.stream().collect(Collectors.partitioningBy(rank -> switched.isEmpty() || rank < switched.get(0)));
        return tryTogether(List.of(), leading.getOrDefault(true, List.of()), progress)
                .or(() -> tryTogether(switched, leading.getOrDefault(false, List.of()), progress));
    }

    private Optional<Source> tryTogether(
            List<Integer> switched, List<Integer> alone, BiConsumer<Integer, Integer> progress) {
        List<Variants> built = new CopyOnWriteArrayList<>();
        try {
            List<Edit> all = switched.stream().map(edits::get).toList();
            // Two halves compile side by side, and keep a Java method below the size that a class file allows.
            List<List<Edit>> halves = List.of(all.subList(0, all.size() / 2), all.subList(all.size() / 2, all.size()));
            workers.map(halves, half -> half.isEmpty() || built.add(check.trialsOf(program, half)));
            List<Integer> ranks =
                    Stream.concat(switched.stream(), alone.stream()).toList();
            return firstCure(ranks, rank -> {
                progress.accept(rank, edits.size());
                return !isSpent.getAsBoolean() && passesTheExamples(rank, built);
            });
        } finally {
            built.forEach(Variants::close);
        }
    }

    private Optional<Source> firstCure(List<Integer> ranks, Predicate<Integer> passesTheExamples) {
        List<Integer> left = ranks;
        for (OptionalInt hit = workers.first(left, passesTheExamples);
                hit.isPresent();
                hit = workers.first(left, passesTheExamples)) {
            int rank = left.get(hit.getAsInt());
            Source edited = program.with(edits.get(rank));
            FixCheck.Result result = check.of(program, edits.get(rank), workers);
            if (result.passed()) {
                return Optional.of(edited);
            }
            int mended = survey.failures();
            if (result.failure().filter(survey::add).isPresent()) {
                halfCures.add(new HalfCure(edited, mended, rank));
            }
            left = left.subList(hit.getAsInt() + 1, left.size());
        }
        return Optional.empty();
    }

    private boolean passesTheExamples(int rank, List<Variants> built) {
        Survey.Result result = tryOut(edits.get(rank), built);
        if (result.mended() > 0 && !result.passesAll()) {
            halfCures.add(new HalfCure(program.with(edits.get(rank)), result.mended(), rank));
        }
        return result.passesAll();
    }

    private Survey.Result tryOut(Edit edit, List<Variants> built) {
        if (program.canSwitch(edit)) {
            return built.stream()
                    .filter(variants -> variants.holds(edit))
                    .findFirst()
                    .map(variants -> survey.tryOut((input, budget) -> variants.run(edit, input, budget)))
                    .orElse(Survey.Result.USELESS);
        }
        try (Variants alone = check.trialsOf(new ParsedProgram(program.with(edit)), List.of())) {
            return alone.isBuilt() ? survey.tryOut(alone::runUnedited) : Survey.Result.USELESS;
        }
    }
}
