package gichul.kit;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.description.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Collects a problem's own mistakes. Each takes its texts from the problem's {@code mistakes}, under its id. */
public final class MistakeList<S extends Simulation> {
    private final SimulatedProblem<S> problem;
    private final List<Mistake<Input>> mistakes = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    MistakeList(SimulatedProblem<S> problem) {
        this.problem = problem;
    }

    /** Adds a mistake with a form for each of the simulations. */
    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only read
    public final void add(String id, Function<Input, S>... simulations) {
        addEach(id, Stream.of(simulations), simulation -> simulation);
    }

    /** Adds a mistake with a form for each of the ways to make it. */
    public <T> void addEach(String id, Stream<T> ways, Function<T, Function<Input, S>> simulation) {
        addForms(
                id,
                ways.map(way -> MistakenRun.of(problem, simulation.apply(way))).toList());
    }

    /**
     * Adds a mistake that computes the right answer, but on some inputs crashes, is too slow or prints its starting
     * value.
     */
    public void addSymptom(String id, Predicate<Input> when, Function<String, Behaviour> outcome) {
        Mistake.Form<Input> form = input -> {
            String answer = problem.answerOf(input);
            return when.test(input) ? outcome.apply(answer) : Behaviour.prints(answer);
        };
        addForms(id, List.of(form));
    }

    /**
     * Takes out mistakes that cannot show within a variant's limits, or in an input that is short enough to trace. They
     * may also be those of {@link FreeMistakes}.
     */
    public void leaveOut(String... ids) {
        leftOut.addAll(List.of(ids));
    }

    private void addForms(String id, List<? extends Mistake.Form<Input>> forms) {
        mistakes.add(Mistake.of(problem.facts().beside("mistakes"), id, forms));
    }

    /** Returns the problem's own mistakes, and then those that follow from its description. */
    List<Mistake<Input>> all() {
        return Stream.concat(mistakes.stream(), new FreeMistakes<>(problem).all().stream())
                .filter(mistake -> !leftOut.contains(mistake.id()))
                .toList();
    }
}
