package gichul.kit;

import gichul.contract.Answer;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Mistake;
import gichul.contract.SolveOptions;
import gichul.contract.State;
import gichul.contract.Trace;
import gichul.description.BrokenLimits;
import gichul.description.Field;
import gichul.description.Input;
import gichul.kit.board.GridView;
import gichul.kit.cases.BaseFamilies;
import gichul.kit.cases.DrawnProblem;
import gichul.kit.cases.ListedFamilies;
import gichul.kit.lists.Lists;
import gichul.picture.Story;
import gichul.text.Message;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A problem made of a description and one {@link Simulation}. It adds its own rare cases and mistakes, and says how its
 * state is printed and drawn. Everything else follows from those.
 */
public abstract class SimulatedProblem<S extends Simulation> extends DescribedProblem<Input> implements DrawnProblem {
    static final Texts TEXTS = new Texts("kit/messages");
    /** The one cap on inputs past the contest's limits. It keeps a solve to seconds. */
    private static final long MAX_STEPS = 1_000_000_000;

    private static final long MAX_STEPS_TO_COUNT_TURNS = 200_000;
    private static final int VALUES_PER_TURN = 3;

    protected SimulatedProblem(Facts facts, String description) {
        super(facts, description);
    }

    /** Returns the right simulation, before its first turn. */
    protected abstract S start(Input input);

    /**
     * Returns the right simulation with every event. Where noticing that a rule applies takes work of its own, a subclass
     * does that, so the solver stays plain and quick.
     */
    protected S startWithEvents(Input input) {
        return start(input);
    }

    /** Returns what the simulation holds now. It is asked for only when a step is shown or compared. */
    protected abstract State state(S simulation);

    /** Draws the state with its notes, and reads nothing else. Most views start from {@link #emptyView}. */
    protected abstract GridView view(State state);

    final GridView view(S simulation) {
        return view(state(simulation));
    }

    /** Returns the state's first grid with nothing on it yet, so that every picture of that grid has the same axes. */
    protected static GridView emptyView(State state) {
        return GridView.of(state.grids().get(0));
    }

    protected abstract void addMistakes(MistakeList<S> mistakes);

    /** Returns the cases that must be built, since neither the base families nor {@code cases.txt} can draw them. */
    protected List<Family<Input>> builtFamilies() {
        return List.of();
    }

    /** Returns whether moving every coordinate by one can change the answer. On a board with no edges it may not. */
    protected boolean originMatters() {
        return true;
    }

    /** Returns the input changed to start where this simulation ended, if an input can say that. */
    protected Optional<Input> startingAt(S simulation, Input input) {
        return Optional.empty();
    }

    @Override
    protected final Input instanceOf(Input input) {
        return input;
    }

    @Override
    protected final Input inputOf(Input input) {
        return input;
    }

    @Override
    public final Answer solve(Input input, SolveOptions options) {
        requireSolvable(input);
        return new Answer(answerOf(input));
    }

    /** The simulation is the solver, unless it is too slow for the largest inputs. */
    protected String answerOf(Input input) {
        return start(input).play();
    }

    @Override
    public final Trace trace(Input input) {
        requireTraceable(input);
        return new SimulationTrace<>(this, input).trace();
    }

    @Override
    public final Story story(Input input, SolveOptions options) {
        requireTraceable(input);
        return new SimulationTrace<>(this, input).story();
    }

    private void requireTraceable(Input input) {
        requireSolvable(input);
        if (!canTrace(input)) {
            throw new UserError(TEXTS.message("too-long-to-trace"));
        }
    }

    private void requireSolvable(Input input) {
        BrokenLimits limits = limitsOf(input);
        Optional<Message> meaningless = limits.firstThatLeavesNoAnswer();
        if (meaningless.isPresent()) {
            throw new UserError(TEXTS.message("no-answer", meaningless.get()));
        }
        if (steps(input) > MAX_STEPS) {
            throw new UserError(TEXTS.message("too-much-work", steps(input), MAX_STEPS));
        }
    }

    @Override
    public final List<Family<Input>> familiesBesideTraps() {
        return Stream.of(
                        BaseFamilies.of(this),
                        ListedFamilies.of(this),
                        builtFamilies(),
                        List.of(BaseFamilies.exposingMistakes(this)))
                .flatMap(List::stream)
                .toList();
    }

    /** Thousands of inputs are asked about, so this plays the run without making its steps. */
    @Override
    public final Map<String, Long> events(Input input) {
        Map<String, Long> events = new HashMap<>();
        if (!canTrace(input)) {
            return events;
        }
        startWithEvents(input).play(new Simulation.Watcher() {
            private long printed;
            private long aboutToBePrinted;

            @Override
            public void phase(long turn, String name, Object[] details) {
                printed += aboutToBePrinted;
                aboutToBePrinted = 0;
            }

            @Override
            public void event(String name) {
                events.putIfAbsent(name, printed);
            }

            @Override
            public void prints(int values) {
                aboutToBePrinted += values;
            }
        });
        return events;
    }

    /**
     * Where the input does not say how many turns the run takes, a longer run counts as a larger input: each turn
     * weighs as much as a few values.
     */
    @Override
    final long unseenClutter(Input input) {
        if (turnsField().isPresent()
                || description().commands().isPresent()
                || !brokenLimits(input).isEmpty()
                || steps(input) > MAX_STEPS_TO_COUNT_TURNS
                || dispute(input).isPresent()) {
            return 0;
        }
        S simulation = start(input);
        simulation.play();
        return VALUES_PER_TURN * simulation.turn();
    }

    private Optional<Field> turnsField() {
        return description().fields().stream()
                .filter(field -> field.role() == Field.Role.TURNS)
                .findFirst();
    }

    /** Returns inputs with fewer turns, which start where this one's run is after its first turns. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        Optional<Field> turns = turnsField();
        if (turns.isEmpty()) {
            return List.of();
        }
        int all = input.number(turns.get().key());
        List<Input> laterStarts = new ArrayList<>();
        for (int left : Lists.lower(all, 1)) {
            S simulation = start(input.with(turns.get().key(), all - left));
            simulation.play();
            startingAt(simulation, input.with(turns.get().key(), left)).ifPresent(laterStarts::add);
        }
        return laterStarts;
    }

    @Override
    public final Mistake.Form<Input> plainProgram() {
        return MistakenRun.of(this, this::start);
    }

    @Override
    public final List<Mistake<Input>> mistakes() {
        MistakeList<S> own = new MistakeList<>(this);
        addMistakes(own);
        return own.all();
    }
}
