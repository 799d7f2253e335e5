package gichul.judge.rules;

import gichul.contract.Problem;
import gichul.contract.Study;
import gichul.contract.TaskRule;
import gichul.contract.Trace;
import gichul.judge.run.Evidence;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The part of the right run on a counterexample that the learner should look at.
 *
 * @param step its last step in the trace
 * @param lead says why it is this part
 * @param picture before and after; it is drawn on request
 * @param used the rules that apply on the input, in the order in which they first do; empty where one is named as broken
 * @param replacesTheEnd whether a picture of the run's end would add nothing; that of a search shows its best answer
 */
public record Moment(long step, Message lead, Supplier<Scene> picture, List<Use> used, boolean replacesTheEnd) {
    /** A rule, and the step at which it first applies. */
    public record Use(TaskRule rule, long step) {}

    /** What is kept of a step, whose picture can only be drawn during a replay. */
    private record Mark(long number, long turn, String phase, List<String> events, long printed, boolean inSearch) {}

    /** Returns the step at which the rule first applies. */
    public static <I> Moment of(Problem<I> problem, I instance, TaskRule rule) {
        Trace trace = problem.trace(instance);
        List<Mark> marks = marksOf(trace);
        Mark at = marks.stream()
                .filter(mark -> mark.events().contains(rule.id()))
                .findFirst()
                .orElseThrow();
        long before = lastBefore(at, marks, mark -> true);
        return new Moment(
                at.number(),
                RuleFindings.TEXTS.message("moment.rule", at.number()),
                () -> beforeAndAfter(trace, before, at.number()),
                List.of(),
                at.equals(marks.get(marks.size() - 1)) || marks.stream().noneMatch(Mark::inSearch));
    }

    /** Returns the turn that produces the first wrong value. Where all is printed at the end, that is the last turn. */
    public static <I> Moment ofFirstWrongValue(Problem<I> problem, Evidence<I> failure) {
        Trace trace = problem.trace(failure.tried().instance());
        List<Mark> marks = marksOf(trace);
        int wrong = Observation.firstWrongValue(failure);
        Optional<Mark> printing =
                marks.stream().filter(mark -> mark.printed() > wrong).findFirst();
        Mark at = printing.orElse(marks.get(marks.size() - 1));
        boolean isASearch = printing.isEmpty() && marks.stream().anyMatch(Mark::inSearch);
        long before = isASearch ? 0 : lastBefore(at, marks, mark -> mark.turn() < at.turn());
        String key = printing.isPresent()
                ? problem.facts().study().stage() == Study.Stage.SECOND_PROBLEMS ? "moment.command" : "moment.value"
                : before == 0 ? "moment.whole" : failure.result().answered() ? "moment.answer" : "moment.last-turn";
        return new Moment(
                at.number(),
                RuleFindings.TEXTS.message(key, at.turn(), before + 1, at.number(), wrong + 1),
                () -> beforeAndAfter(trace, before, at.number()),
                uses(problem.rules(), marks.subList(0, marks.indexOf(at) + 1)),
                true);
    }

    private static List<Mark> marksOf(Trace trace) {
        List<Mark> marks = new ArrayList<>();
        trace.replay(
                0,
                step -> marks.add(new Mark(
                        step.number(), step.turn(), step.phase(), step.events(), step.printed(), step.inSearch())));
        return marks;
    }

    /**
     * Returns the last wanted step before this one. Within a search, a step of another phase may belong to a candidate
     * that was given up, so it is not used as the state before.
     */
    private static long lastBefore(Mark at, List<Mark> marks, Predicate<Mark> wanted) {
        return marks.stream()
                .filter(mark -> mark.number() < at.number()
                        && (!mark.inSearch() || (at.inSearch() && mark.phase().equals(at.phase()))))
                .filter(wanted)
                .mapToLong(Mark::number)
                .max()
                .orElse(0);
    }

    private static List<Use> uses(List<TaskRule> rules, List<Mark> marks) {
        return rules.stream()
                .flatMap(rule -> marks.stream()
                        .filter(mark -> mark.events().contains(rule.id()))
                        .limit(1)
                        .map(mark -> new Use(rule, mark.number())))
                .sorted(Comparator.comparingLong(Use::step))
                .toList();
    }

    private static Scene beforeAndAfter(Trace trace, long before, long after) {
        Scene last = trace.require(after, step -> step.picture().get());
        if (before == after) {
            return last;
        }
        Scene first = trace.require(before, step -> step.picture().get());
        return new Scene(
                last.caption(),
                Stream.concat(titled(first, "before", before), titled(last, "after", after))
                        .toList());
    }

    private static Stream<Panel> titled(Scene scene, String key, long step) {
        Message when = RuleFindings.TEXTS.message(key, step);
        return scene.panels().stream()
                .map(panel -> panel.titled(panel.title()
                        .map(own -> RuleFindings.TEXTS.message("titled", when, own))
                        .orElse(when)));
    }
}
