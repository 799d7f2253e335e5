package gichul.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import gichul.judge.run.Verdict;
import gichul.problems.Catalogue;
import gichul.text.Language;
import gichul.text.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a learner's attempts add up to. */
public final class History {
    /** These diagnoses mean that the program was judged in the wrong way, and not that its author made a mistake. */
    private static final Set<String> NOT_MISTAKES = Set.of("exam-format", "single-case-format", "other-site");

    /** A pass this long after the last failure shows that the problem was learnt, and not just mended. */
    private static final Duration TIME_TO_FORGET = Duration.ofDays(1);

    private static final int MANY_FAILURES = 3;

    /** Older stores keep all the learner's problems without a folder under this name, so it points to none of them. */
    private static final String NAMELESS = "own";

    /** A mistake that was made in more than one program. */
    public record Habit(Attempt.Mistake mistake, int times, List<String> problems) {}

    /** A problem that is worth doing again, and why. */
    public record Redo(String problem, Message reason) {}

    private final Map<String, List<Attempt>> byProblem;

    /** Takes the attempts oldest first. */
    public History(List<Attempt> attempts) {
        byProblem = attempts.stream().collect(groupingBy(Attempt::problem, LinkedHashMap::new, toList()));
    }

    /** Returns the problems with an attempt, the one that was tried last at the end. */
    public List<String> problems() {
        return byProblem.keySet().stream()
                .sorted(Comparator.comparing(
                        this::last, Comparator.comparing(Attempt::time).thenComparingLong(Attempt::id)))
                .toList();
    }

    public List<Attempt> of(String problem) {
        return byProblem.getOrDefault(problem, List.of());
    }

    public Attempt last(String problem) {
        return of(problem).get(of(problem).size() - 1);
    }

    public Standing standing(String problem) {
        if (of(problem).isEmpty()) {
            return Standing.UNTRIED;
        }
        return of(problem).stream().anyMatch(Attempt::passed) ? Standing.SOLVED : Standing.TRIED;
    }

    /** Says how many of the catalogue's problems are solved, tried and untried. */
    public Message totals() {
        List<Standing> all = Catalogue.PROBLEMS.stream()
                .map(problem -> standing(problem.facts().id()))
                .toList();
        return Store.TEXTS.message(
                "totals",
                Collections.frequency(all, Standing.SOLVED),
                Collections.frequency(all, Standing.TRIED),
                Collections.frequency(all, Standing.UNTRIED));
    }

    /** Returns the mistakes and the broken rules that keep coming back, the commonest first. */
    public List<Habit> habits() {
        Map<Attempt.Mistake, List<Attempt>> made = new LinkedHashMap<>();
        for (String problem : byProblem.keySet()) {
            for (Attempt failure : failures(problem)) {
                Stream.concat(mistakeIn(failure).stream(), failure.rule().stream())
                        .forEach(mistake -> made.computeIfAbsent(mistake, key -> new ArrayList<>())
                                .add(failure));
            }
        }
        return made.entrySet().stream()
                .filter(entry -> entry.getValue().size() > 1 && !onlyRepeatsAMistake(entry.getKey(), entry.getValue()))
                .map(entry -> new Habit(
                        entry.getKey(),
                        entry.getValue().size(),
                        entry.getValue().stream()
                                .map(Attempt::problem)
                                .distinct()
                                .toList()))
                .sorted(Comparator.comparingInt(Habit::times).reversed())
                .toList();
    }

    /** A rule that was always broken by one named mistake adds nothing to that name. */
    private static boolean onlyRepeatsAMistake(Attempt.Mistake counted, List<Attempt> failures) {
        Optional<Attempt.Mistake> named = failures.get(0).mistake();
        return named.isPresent()
                && !named.get().equals(counted)
                && failures.stream().allMatch(failure -> failure.mistake().equals(named));
    }

    /** Returns the unsolved problems, and then those that were solved only with trouble. */
    public List<Redo> worthRedoing() {
        Set<String> withAHabit = new HashSet<>();
        habits().forEach(habit -> withAHabit.addAll(habit.problems()));
        List<Redo> unsolved = new ArrayList<>();
        List<Redo> shaky = new ArrayList<>();
        for (String problem : problems()) {
            if (problem.equals(NAMELESS)) {
                continue;
            }
            List<Attempt> failures = failures(problem);
            if (standing(problem) == Standing.TRIED) {
                unsolved.add(new Redo(problem, Store.TEXTS.message("redo.unsolved")));
            } else if (failures.size() >= MANY_FAILURES && !wasSolvedAgain(problem, failures)) {
                shaky.add(new Redo(problem, Store.TEXTS.message("redo.failures", failures.size())));
            } else if (withAHabit.contains(problem) && !wasSolvedAgain(problem, failures)) {
                shaky.add(new Redo(problem, Store.TEXTS.message("redo.habit")));
            }
        }
        unsolved.addAll(shaky);
        return unsolved;
    }

    private boolean wasSolvedAgain(String problem, List<Attempt> failures) {
        Instant forgotten = failures.get(failures.size() - 1).time().plus(TIME_TO_FORGET);
        return of(problem).stream()
                .anyMatch(attempt -> attempt.passed() && attempt.time().isAfter(forgotten));
    }

    /** Judging the same code again is no new failure, and neither is a compile error. */
    private List<Attempt> failures(String problem) {
        Set<String> seen = new HashSet<>();
        return of(problem).stream()
                .filter(attempt -> !attempt.passed() && attempt.verdict() != Verdict.CE)
                .filter(attempt -> attempt.mistake()
                        .filter(mistake -> NOT_MISTAKES.contains(mistake.id()))
                        .isEmpty())
                .filter(attempt -> seen.add(attempt.fingerprint()))
                .toList();
    }

    /** Crashes and time-outs are habits too, though they have no diagnosis. A bare wrong answer says too little. */
    private static Optional<Attempt.Mistake> mistakeIn(Attempt failure) {
        Verdict verdict = failure.verdict();
        if (failure.mistake().isPresent() || verdict == Verdict.WA) {
            return failure.mistake();
        }
        return Optional.of(new Attempt.Mistake(
                verdict.name(),
                verdict.text().in(Language.ENGLISH),
                verdict.text().in(Language.KOREAN)));
    }
}
