package gichul.kit.stream;

import gichul.contract.Chance;
import gichul.contract.Deadline;
import gichul.contract.Facts;
import gichul.description.BrokenLimits;
import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Promises;
import gichul.description.Table;
import gichul.kit.SimulatedProblem;
import gichul.kit.cases.Guide;
import gichul.kit.cases.InputDraw;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * A problem whose input ends in commands. Its simulation gives the steps, the rules and the mistakes of short inputs. Its
 * solver gives every answer, and guides the drawing and the shrinking of commands.
 *
 * @param <S> the plain reading of the rules
 * @param <V> the efficient solution
 */
public abstract class StreamProblem<S extends StreamSimulation, V extends StreamSolver> extends SimulatedProblem<S> {
    /** Each mistake is run on each case, so the plain reading gets only this much work. */
    private static final long MAX_PLAIN_STEPS = 5_000_000;

    private static final long STEPS_PER_VALUE = 20;

    protected StreamProblem(Facts facts, String description) {
        super(facts, description);
    }

    /** Returns the solver before the first command. It may read only the lines above the commands. */
    protected abstract V solver(Input header);

    /**
     * Says why a command may not come now, where the description cannot know. It is asked only about commands that keep
     * the description's promises.
     */
    protected Optional<Message> objection(V solver, Command command) {
        return Optional.empty();
    }

    /** Changes a drawn command so that it is legal now, or so that it touches something, where chance alone seldom would. */
    protected Command aim(V solver, Command drawn, Chance chance) {
        return drawn;
    }

    /** Makes a command of the description, for a case that is built and not drawn. A number must be a {@code Long}. */
    public final Command command(String code, Object... values) {
        return new Command(description().commands().orElseThrow().shape(code), List.of(values));
    }

    /** Returns the plain reading's work. By default each command looks once at everything that the input has set up. */
    protected long plainSteps(Input input) {
        return input.commands().size() * valuesIn(input);
    }

    /** Returns the work of the intended method. */
    @Override
    public long steps(Input input) {
        return STEPS_PER_VALUE * valuesIn(input);
    }

    private static long valuesIn(Input input) {
        long values = 0;
        for (Command command : input.commands()) {
            values++;
            for (Object value : command.values()) {
                values += value instanceof Table list ? list.rows() : 0;
            }
        }
        return values;
    }

    @Override
    public final boolean canTrace(Input input) {
        return plainSteps(input) <= MAX_PLAIN_STEPS;
    }

    @Override
    protected final String answerOf(Input input) {
        V solver = solver(input);
        StringJoiner output = new StringJoiner("\n");
        Consumer<Object> printer = line -> output.add(line.toString());
        for (Command command : input.commands()) {
            Deadline.stopIfInterrupted();
            solver.obey(command, printer);
        }
        return output.toString();
    }

    /** Checks each command with the solver. An override for a promise about the whole stream calls this first. */
    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.firstThatLeavesNoAnswer().isPresent()) {
            return;
        }
        V solver = solver(input);
        for (int index = 0; index < input.commands().size(); index++) {
            Command command = input.commands().get(index);
            Optional<Message> objection = objection(solver, command);
            if (objection.isPresent()) {
                limits.objectTo(index, objection.get());
                return;
            }
            solver.obey(command, line -> {});
        }
    }

    @Override
    public final InputDraw draw(Chance chance) {
        return super.draw(chance).guidedBy(header -> guide(header, chance));
    }

    private Guide guide(Input header, Chance chance) {
        V solver = solver(header);
        return new Guide() {
            @Override
            public Command aimed(Command drawn) {
                return aim(solver, drawn, chance);
            }

            @Override
            public boolean take(Command command) {
                return obeyIfLegal(solver, command);
            }
        };
    }

    /** Drops the commands that the solver objects to, and with them those that depend on them. */
    @Override
    protected Input mendedCut(Input cut) {
        if (BrokenLimits.of(cut).firstThatLeavesNoAnswer().isPresent()) {
            return cut;
        }
        V solver = solver(cut);
        Promises promises = new Promises(cut);
        List<Command> kept = new ArrayList<>();
        for (int index = 0; index < cut.commands().size(); index++) {
            Command command = cut.commands().get(index);
            if (promises.brokenBy(command, index == cut.commands().size() - 1).isEmpty()
                    && obeyIfLegal(solver, command)) {
                promises.keep(command);
                kept.add(command);
            } else if (index == 0) {
                return cut;
            }
        }
        return cut.withCommands(kept);
    }

    private boolean obeyIfLegal(V solver, Command command) {
        boolean isLegal = objection(solver, command).isEmpty();
        if (isLegal) {
            solver.obey(command, line -> {});
        }
        return isLegal;
    }
}
