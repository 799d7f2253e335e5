package gichul.contract;

import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One pass through a {@link Trace}. It numbers the steps, and works out nothing for those that nobody listens to. */
public final class Replay {
    private final long first;
    private final Predicate<Step> listener;
    private final List<String> events = new ArrayList<>();
    private long made;
    private long printed;
    private boolean inSearch;

    private Replay(long first, Predicate<Step> listener) {
        this.first = first;
        this.listener = listener;
    }

    /** Returns the trace of a run that reports each of its steps, beginning with the start. */
    public static Trace of(Message layout, Consumer<Replay> run) {
        return new Trace() {
            @Override
            public long replay(long first, Predicate<Step> listener) {
                Replay replay = new Replay(first, listener);
                try {
                    run.accept(replay);
                    return replay.made;
                } catch (HeardEnough e) {
                    return replay.made;
                }
            }

            @Override
            public Optional<Message> layout() {
                return Optional.of(layout);
            }
        };
    }

    /**
     * Reports the next step, whose panels are drawn from its state. If the listener wants no more steps, this ends the
     * run by throwing, so the run need not check for that.
     */
    public void step(
            long turn,
            String phase,
            Supplier<Message> caption,
            Supplier<State> state,
            Function<State, List<Panel>> panels) {
        Deadline.stopIfInterrupted();
        long number = made++;
        if (number >= first) {
            Message text = caption.get();
            Supplier<Scene> picture = () -> new Scene(text, panels.apply(state.get()));
            Step step = new Step(number, turn, phase, List.copyOf(events), printed, inSearch, text, state, picture);
            if (!listener.test(step)) {
                throw new HeardEnough();
            }
        }
        events.clear();
    }

    /** Reports an event of the next step. */
    public void event(String name) {
        events.add(name);
    }

    /** Says that the next step adds so many values to the output. */
    public void prints(int values) {
        printed += values;
    }

    /** Says whether the steps from here on belong to a search. */
    public void searching(boolean begins) {
        inSearch = begins;
    }

    /** Returns whether the next step is the first that the listener hears. */
    public boolean isAboutToBeHeard() {
        return made == first;
    }

    private static final class HeardEnough extends RuntimeException {}
}
