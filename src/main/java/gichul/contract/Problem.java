package gichul.contract;

import gichul.description.Description;
import gichul.input.Tokens;
import gichul.picture.Story;
import gichul.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the commands need from a problem. They know nothing else about any of them.
 *
 * @param <I> the problem's instance: one input, as an immutable value
 */
public interface Problem<I> {
    Facts facts();

    default Policies policies() {
        return Policies.OF_THE_CATALOGUE;
    }

    /**
     * Returns whether its own input is a count T and then T cases, and its own answer a line {@code #t ...} for each. The
     * exam's format then adds nothing to either.
     */
    default boolean hasTheExamsFormat() {
        return false;
    }

    /** Reads any well-formed instance within the program's own limits, which are wider than the contest's. */
    I read(Tokens tokens);

    /** Returns the instance as an online judge would feed it to a program. */
    String write(I instance);

    Description description();

    /** Returns every contest limit that the instance breaks. */
    List<Message> brokenLimits(I instance);

    /** Says why right programs may differ on this legal instance, if the statement is silent or read in two ways. */
    default Optional<Message> dispute(I instance) {
        return Optional.empty();
    }

    /** Returns whether a program may be judged on the instance. */
    default boolean isFair(I instance) {
        return brokenLimits(instance).isEmpty() && dispute(instance).isEmpty();
    }

    Answer solve(I instance, SolveOptions options);

    /** Solves the instance and draws it. Refuses one that is too large to draw. */
    Story story(I instance, SolveOptions options);

    /** Returns the right run's steps. Refuses at once an instance that is too large to trace. */
    Trace trace(I instance);

    /** Returns whether a legal instance has steps, rules and mistakes to show. A long stream of commands has only its answer. */
    default boolean canTrace(I instance) {
        return true;
    }

    /** Returns the lines of the input, counted from 1, that each print one line of the answer, where it is made of commands or queries. */
    default List<Integer> linesThatPrint(I instance) {
        return List.of();
    }

    /**
     * Returns about how many steps a learner's plain solution takes on a legal instance. The judge counts its work in
     * these, so the order of magnitude is what matters.
     */
    long steps(I instance);

    /** Returns the judge's inputs: at least 300 distinct legal ones, which reach every limit and the extreme answers. */
    List<Family<I>> familiesBesideTraps();

    /** Returns {@link #familiesBesideTraps} and a family of the problem's traps. */
    default List<Family<I>> families() {
        Family<I> traps = Family.listed(
                "traps",
                chance -> Trap.of(this).stream()
                        .map(trap -> Tokens.read(trap.input(), this::read))
                        .toList());
        return Stream.concat(familiesBesideTraps().stream(), Stream.of(traps)).toList();
    }

    /** Is given the quick cases once they are made. A user's own problem throws if they can judge nothing. */
    default void checkCases(List<Case<I>> cases) {}

    /** Returns a warning for each source of inputs that gave fewer than usual for this seed. */
    default List<Message> cuts(long seed) {
        return List.of();
    }

    default Checker checker() {
        return Checker.NONE;
    }

    /** Says where a failing input came from and how far to trust it, for a problem that is not gichul's own work. */
    default Optional<Message> remarkOn(I instance) {
        return Optional.empty();
    }

    Shrinking<I> shrinking();

    /**
     * Returns an input of the same kind with about this share of the size, to see how a slow program's time grows. The
     * share lies between 1/1024 and 1, and the judge drops a result that breaks a limit.
     */
    default Optional<ScaledDown<I>> scaledDown(I instance, double share) {
        return Optional.empty();
    }

    /** Says in a sentence or two how large an input is. That is shown in place of a long input on which a program is slow. */
    default Optional<Message> summaryOf(I instance) {
        return Optional.empty();
    }

    /**
     * Returns a copy of the input for each kind of command, with the commands of that kind taken out. The judge times a
     * slow program on each copy that breaks no limit, and names the kinds whose removal makes it quick.
     */
    default List<WithoutAKind<I>> withoutEachKind(I instance) {
        return List.of();
    }

    /** Returns the right program of which each mistake changes one step. */
    Mistake.Form<I> plainProgram();

    List<Mistake<I>> mistakes();

    /** Returns the rules in the task's order. Nobody has listed those of a user's own problem. */
    default List<TaskRule> rules() {
        return facts().isInCatalogue() ? TaskRule.of(facts()) : List.of();
    }

    /** Returns the events of the right run, each with how many values had been printed before it first happened. */
    default Map<String, Long> events(I instance) {
        Map<String, Long> events = new HashMap<>();
        long[] printed = {0};
        trace(instance).replay(0, step -> {
            step.events().forEach(event -> events.putIfAbsent(event, printed[0]));
            printed[0] = step.printed();
            return true;
        });
        return events;
    }

    default boolean happens(String event, I instance) {
        return events(instance).containsKey(event);
    }
}
