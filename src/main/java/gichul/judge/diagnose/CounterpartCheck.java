package gichul.judge.diagnose;

import gichul.contract.Case;
import gichul.contract.Counterpart;
import gichul.contract.Problem;
import gichul.contract.RuleCases;
import gichul.input.Tokens;
import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.Setup;
import gichul.judge.run.Suite;
import gichul.runner.language.Warning;
import gichul.text.Message;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Recognises a failing program that was written for the other site's version of its problem. */
public record CounterpartCheck(Setup<?> setup) {
    /** The id of both the warning and the diagnosis. */
    public static final String ID = "other-site";

    private static final Duration CPU_TIME = Duration.ofSeconds(6);

    /**
     * Tries the program as the other site's problem, where that has other answers. Returns a warning if it passes every
     * case that was tried.
     */
    public Optional<Warning> passesWithOtherAnswers() {
        return setup.suite()
                .counterpart()
                .filter(other -> !hasOurAnswers(other))
                .flatMap(other -> {
                    Message heading = other.problem().facts().heading();
                    return passed(other.problem())
                            .map(count -> new Warning(
                                    ID, JudgeTexts.message(ID, heading, count, other.difference(), other.name()), 0));
                });
    }

    /**
     * Returns a warning if the program fails only on inputs that the other site's variant leaves out. That needs no
     * more runs. The program is still wrong for our problem, so its diagnosis stands.
     */
    public Optional<Warning> failsOnlyPastTheVariant(Analysis<?> analysis) {
        Stream<Case<?>> failed = Stream.concat(
                analysis.explanation().failure().cases().stream(),
                analysis.evidence().stream()
                        .filter(one -> one.result().failed())
                        .map(Evidence::tried));
        return setup.suite()
                .counterpart()
                .filter(other -> hasOurAnswers(other) && failed.noneMatch(one -> isFair(other.problem(), one.input())))
                .map(other -> new Warning(ID, JudgeTexts.message(ID + ".fewer", other.difference(), other.name()), 0));
    }

    private boolean hasOurAnswers(Counterpart other) {
        return other.problem()
                .facts()
                .id()
                .equals(setup.suite().problem().facts().id());
    }

    private static <O> boolean isFair(Problem<O> problem, String input) {
        return problem.isFair(Tokens.read(input, problem::read));
    }

    /** The rules' own cases are stored, so most programs fail before any case has to be made. */
    private <O> Optional<Integer> passed(Problem<O> problem) {
        Suite<O> suite = Suite.of(problem, setup.suite().seed(), setup.suite().format());
        CaseRunner<O> runner =
                new CaseRunner<>(setup.program(), suite, setup.runner().limits());
        Set<String> passed = new HashSet<>();
        Predicate<Case<O>> passes =
                one -> !passed.add(one.input()) || !runner.probe(one).failed();
        if (!RuleCases.of(problem).values().stream()
                .flatMap(List::stream)
                .allMatch(instance -> passes.test(Case.of(problem, instance)))) {
            return Optional.empty();
        }
        List<Case<O>> small =
                suite.cases().stream().filter(one -> !suite.isLarge(one)).toList();
        BooleanSupplier isSpent = runner.guard(CPU_TIME);
        return small.stream().takeWhile(one -> !isSpent.getAsBoolean()).allMatch(passes)
                ? Optional.of(passed.size())
                : Optional.empty();
    }

    /**
     * Makes the other site's problem the diagnosis, unless one mistake fits every case. Naming a rule, or a mistake
     * that fits only in part, would make the learner look for a fault that the program does not have.
     */
    public static <I> Analysis<I> asTheCause(Analysis<I> analysis) {
        Explanation<I> found = analysis.explanation();
        boolean fitsOneMistake = found.form().isPresent()
                && found.diagnosis()
                        .filter(named -> !named.partial() && named.second().isEmpty())
                        .isPresent();
        return fitsOneMistake
                ? analysis
                : analysis.explainedBy(new Explanation<>(
                        found.failure(), found.shrunk(), Optional.of(Diagnosis.of(ID)), Optional.empty()));
    }
}
