package gichul.kit;

import gichul.contract.Deadline;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * A problem's rules as plain Java, in the statement's order. It is the solver. Its phases are the trace and the story,
 * and a mistake is a subclass that overrides one step. An object is made for one run.
 */
public abstract class Simulation {
    /** Hears how a run goes. It stops the run by throwing. */
    interface Watcher {
        void phase(long turn, String name, Object[] details);

        default void event(String name) {}

        default void prints(int values) {}

        default void searching(boolean begins) {}
    }

    private Watcher watcher = (turn, name, details) -> {};
    private long turn;

    /** Plays the rules to the end, and returns what is printed, without the last line break. */
    protected abstract Object run();

    /** Starts the next second, move or whatever the problem counts. */
    protected final void nextTurn() {
        turn++;
    }

    /**
     * Says that the phases from here on show candidates, which another right program may try in another order. If any
     * best candidate will do, the run of the chosen one belongs to the search too.
     */
    protected final void beginSearch() {
        watcher.searching(true);
    }

    protected final void endSearch() {
        watcher.searching(false);
    }

    /** Ends a search's candidates, so that the turns of the best one's run count from 1 again. */
    protected final void restartTurns() {
        turn = 0;
    }

    /** Says that a phase is over. {@link Captions} says how its name and its details become a caption. */
    protected final void phase(String name, Object... details) {
        Deadline.stopIfInterrupted();
        watcher.phase(turn, name, details);
    }

    /** Says that a rule of the task applies now. It belongs to the step of the next phase. */
    protected final void event(String name) {
        watcher.event(name);
    }

    protected final void eventIf(boolean happens, String name) {
        if (happens) {
            event(name);
        }
    }

    /** Says that the next phase adds so many values to the output, where that is not all printed at the end. */
    protected final void prints(int values) {
        watcher.prints(values);
    }

    /**
     * Returns the best candidate, of which there must be one. Each rule NAME that breaks a tie raises the event
     * {@code tie-NAME}, and the choice's phrase is the text {@code tie.NAME} of the last one.
     */
    protected final <T> Choice<T> choose(Collection<T> candidates, Ranking<T> ranking) {
        T best = Collections.min(candidates, ranking);
        List<String> rules = ranking.tieBreaks(best, candidates);
        rules.forEach(rule -> event("tie-" + rule));
        return new Choice<>(best, rules.isEmpty() ? Phrase.NONE : Phrase.of("tie." + rules.get(rules.size() - 1)));
    }

    final String play(Watcher heard) {
        watcher = heard;
        return play();
    }

    final String play() {
        return run().toString();
    }

    final long turn() {
        return turn;
    }

    /** Ends a run early. It carries no stack trace, since it is no error. */
    static final class Stopped extends RuntimeException {
        Stopped() {
            super(null, null, false, false);
        }
    }
}
