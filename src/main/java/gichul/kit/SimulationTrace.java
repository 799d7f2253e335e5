package gichul.kit;

import gichul.contract.Replay;
import gichul.contract.Trace;
import gichul.description.Input;
import gichul.kit.board.GridView;
import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.text.Printable;
import gichul.text.UserError;
import java.util.List;
import java.util.Optional;

/** The trace and the story of a simulation: the start, each of its phases, and the end with the answer. */
record SimulationTrace<S extends Simulation>(SimulatedProblem<S> problem, Input input) {
    /** A story holds all its pictures at once, so their cells are limited. A trace has no such limit. */
    private static final long MAX_CELLS_IN_A_STORY = 100_000;

    private static final int MAX_ANSWER_SHOWN = 60;

    Trace trace() {
        return Replay.of(problem.facts().texts().message("state"), replay -> {
            Reporter reporter = new Reporter(replay);
            reporter.phase(0, "start", new Object[0]);
            String answer = reporter.simulation.play(reporter);
            reporter.phase(reporter.simulation.turn(), "end", new Object[] {shown(answer)});
        });
    }

    Story story() {
        S simulation = problem.start(input);
        String answer = simulation.play();
        GridView end = problem.view(simulation);
        Scene solution = new Scene(
                new Captions(problem).of(simulation.turn(), "end", new Object[] {shown(answer)}), end.panel());
        return new Story(solution, () -> {
            long count = trace().count();
            if (count * end.cells() > MAX_CELLS_IN_A_STORY) {
                throw new UserError(SimulatedProblem.TEXTS.message("too-many-steps", count, count - 1));
            }
            return trace().pictures(step -> true);
        });
    }

    static String shown(String answer) {
        return Printable.shortened(answer.replace("\n", ", "), MAX_ANSWER_SHOWN);
    }

    private final class Reporter implements Simulation.Watcher {
        private final S simulation = problem.startWithEvents(input);
        private final Replay replay;
        /** The view of the latest step, if it was drawn or the next step is the first to be listened to. */
        private Optional<GridView> latest = Optional.empty();

        Reporter(Replay replay) {
            this.replay = replay;
        }

        @Override
        public void phase(long turn, String name, Object[] details) {
            Optional<GridView> before = latest;
            latest = Optional.empty();
            replay.step(
                    turn,
                    name,
                    () -> new Captions(problem).of(turn, name, details),
                    () -> problem.state(simulation),
                    state -> {
                        GridView view = problem.view(state);
                        latest = Optional.of(view);
                        return List.of(before.map(view::panelSince).orElseGet(view::panel));
                    });
            if (replay.isAboutToBeHeard()) {
                latest = Optional.of(problem.view(simulation));
            }
        }

        @Override
        public void event(String name) {
            replay.event(name);
        }

        @Override
        public void prints(int values) {
            replay.prints(values);
        }

        @Override
        public void searching(boolean begins) {
            replay.searching(begins);
        }
    }
}
