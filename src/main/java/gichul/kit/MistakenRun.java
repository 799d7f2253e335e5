package gichul.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.description.Input;
import gichul.kit.board.GridView;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A mistaken simulation as a form of a mistake. Its picture is the first phase in which it differs from the right one.
 *
 * @param start gives nothing for an input on which the mistake leaves its arrays at once
 * @param printing turns the simulation's answer into what is printed
 */
record MistakenRun<S extends Simulation>(
        SimulatedProblem<S> problem, Function<Input, Optional<S>> start, UnaryOperator<String> printing)
        implements Mistake.Form<Input> {
    /** A run with more phases than this, and over ten times as many as the right one, is taken never to end. */
    private static final long SPARE_PHASES = 2000;

    private static final Texts TEXTS = SimulatedProblem.TEXTS;

    static <S extends Simulation> MistakenRun<S> of(SimulatedProblem<S> problem, Function<Input, S> start) {
        return new MistakenRun<>(problem, start.andThen(Optional::of), UnaryOperator.identity());
    }

    @Override
    public Behaviour run(Input input) {
        if (!problem.canTrace(input)) {
            return Behaviour.UNDEFINED;
        }
        try {
            return start.apply(input)
                    .map(simulation -> Behaviour.prints(printing.apply(simulation.play(new Fuel(input)))))
                    .orElse(Behaviour.UNDEFINED);
        } catch (Simulation.Stopped outOfFuel) {
            return Behaviour.CRASHES;
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            return Behaviour.UNDEFINED;
        }
    }

    @Override
    public Optional<Scene> picture(Input input) {
        Behaviour outcome = run(input);
        if (outcome.equals(Behaviour.UNDEFINED)) {
            return Optional.empty();
        }
        List<UUID> rightStates = new ArrayList<>();
        S right = problem.start(input);
        String answer = right.play((turn, name, details) -> rightStates.add(fingerprint(right)));
        S mistaken = start.apply(input).orElseThrow();
        UUID rightEnd = rightStates.isEmpty() ? fingerprint(right) : rightStates.get(rightStates.size() - 1);
        int agreeing = phasesThatAgree(mistaken, rightStates, rightEnd);
        boolean partsOnTheWay = agreeing < rightStates.size();
        S shown = partsOnTheWay ? problem.start(input) : right;
        Message caption = partsOnTheWay
                ? TEXTS.message("first-difference", agreeing + 1, stopAfter(shown, agreeing + 1))
                : TEXTS.message(fingerprint(right).equals(fingerprint(mistaken)) ? "only-the-answer" : "goes-on");
        GridView rightView = problem.view(shown);
        return Optional.of(Scene.contrast(
                caption,
                rightView.panel(),
                SimulationTrace.shown(answer),
                problem.view(mistaken).panelAgainst(rightView),
                outcome.kind() == Behaviour.Kind.PRINTS ? SimulationTrace.shown(outcome.output()) : outcome.outcome()));
    }

    /** Counts the phases before the first one that differs, and stops the mistaken run after that one. */
    private int phasesThatAgree(S mistaken, List<UUID> rightStates, UUID rightEnd) {
        AtomicInteger agreeing = new AtomicInteger();
        try {
            mistaken.play((turn, name, details) -> {
                // A run that goes on past the right one's end is compared with that end.
                UUID right = agreeing.get() < rightStates.size() ? rightStates.get(agreeing.get()) : rightEnd;
                if (!fingerprint(mistaken).equals(right) || agreeing.get() > rightStates.size() + SPARE_PHASES) {
                    throw new Simulation.Stopped();
                }
                agreeing.incrementAndGet();
            });
        } catch (Simulation.Stopped differs) {
            // That is the phase to draw.
        }
        return agreeing.get();
    }

    /** Runs that many phases, and returns the caption of the last. */
    private Message stopAfter(S simulation, int phases) {
        List<Message> last = new ArrayList<>();
        AtomicInteger made = new AtomicInteger();
        try {
            simulation.play((turn, name, details) -> {
                if (made.incrementAndGet() == phases) {
                    last.add(new Captions(problem).of(turn, name, details));
                    throw new Simulation.Stopped();
                }
            });
        } catch (Simulation.Stopped reached) {
            // The simulation now stands where it is to be drawn.
        }
        return last.get(0);
    }

    private UUID fingerprint(S simulation) {
        return UUID.nameUUIDFromBytes(problem.state(simulation).text().getBytes(UTF_8));
    }

    /** Stops a run that never ends. The right run is counted only if this one gets long. */
    private final class Fuel implements Simulation.Watcher {
        private final Input input;
        private long phases;
        private long limit = Long.MAX_VALUE;

        Fuel(Input input) {
            this.input = input;
        }

        @Override
        public void phase(long turn, String name, Object[] details) {
            if (++phases == SPARE_PHASES) {
                limit = 10 * new SimulationTrace<>(problem, input).trace().count();
            }
            if (phases > limit) {
                throw new Simulation.Stopped();
            }
        }
    }
}
