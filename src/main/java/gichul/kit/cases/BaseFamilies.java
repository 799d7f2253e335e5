package gichul.kit.cases;

import gichul.contract.Case;
import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.kit.cases.InputDraw.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The families of cases that follow from a description alone. */
public final class BaseFamilies {
    static final String MIDDLING = "middling";

    /** An input with more steps would hold up a plain Python solution. A problem lists such slow cases itself. */
    private static final long MAX_QUICK_STEPS = 500_000;

    private static final int MAX_QUICK_SIZE = 5000;

    private static final int TRIES_PER_FORM = 40;
    private static final int FORMS_PER_MISTAKE = 4;

    private BaseFamilies() {}

    public static List<Family<Input>> of(DrawnProblem problem) {
        List<String> sizes = sizesOf(problem.description()).toList();
        List<Family<Input>> families = new ArrayList<>(ofValues(problem::draw));
        families.addAll(ofCommands(problem.description(), problem::draw));
        if (!sizes.isEmpty()) {
            families.addAll(ofSizes(problem, sizes));
        }
        return families;
    }

    static List<Family<Input>> ofValues(Function<Chance, InputDraw> draws) {
        return List.of(
                drawn(draws, "smallest", 25, draw -> draw.spread(0)),
                drawn(draws, "small-values", 50, draw -> draw.values(Values.SMALL)),
                drawn(draws, "small", 50, draw -> draw),
                drawn(draws, "few-values", 30, draw -> draw.spread(5).values(Values.FEW)),
                drawn(draws, "extreme-values", 25, draw -> draw.spread(4).values(Values.EXTREME)),
                drawn(draws, "sparse", 25, draw -> draw.spread(6).filled(8)),
                drawn(draws, "dense", 25, draw -> draw.spread(4).filled(100)),
                drawn(draws, MIDDLING, 15, draw -> draw.spread(12)));
    }

    /** Returns none unless the input has commands that may come in any order. */
    static List<Family<Input>> ofCommands(Description description, Function<Chance, InputDraw> draws) {
        return streamOf(description).stream()
                .flatMap(stream -> Stream.of(
                        drawn(
                                "query-after-each",
                                30,
                                chance -> draws.apply(chance)
                                        .spread(6)
                                        .values(chance.pick(List.of(Values.SMALL, Values.FEW)))
                                        .mix(Mix.queryAfterEach(stream, chance))),
                        drawn(
                                "bursts",
                                25,
                                chance -> draws.apply(chance)
                                        .spread(8)
                                        .values(chance.pick(List.of(Values.values())))
                                        .mix(Mix.bursts(stream, chance))),
                        drawn(
                                "long-streams",
                                12,
                                chance -> draws.apply(chance)
                                        .spread(chance.pick(List.of(3, 12, 30)))
                                        .values(chance.pick(List.of(Values.values())))
                                        .with(stream.count().left(), 100, 300))))
                .toList();
    }

    static Optional<Part.Commands> streamOf(Description description) {
        return description
                .commands()
                .filter(stream -> !Mix.free(stream).isEmpty())
                .or(() -> description.repeat().flatMap(repeat -> streamOf(repeat.body())));
    }

    private static List<Family<Input>> ofSizes(DrawnProblem problem, List<String> sizes) {
        return List.of(
                oneSizeLonger(problem::draw, sizes),
                Family.listed(
                        "one-size-largest",
                        chance -> sizes.stream()
                                .flatMap(size -> Stream.of(Values.ANY, Values.SMALL, Values.EXTREME)
                                        .flatMap(values -> largest(problem, chance, size, values)))
                                .toList()));
    }

    /** Where the largest size alone is too slow, it is halved until it is not. */
    private static Stream<Input> largest(DrawnProblem problem, Chance chance, String size, Values values) {
        return Stream.iterate(MAX_QUICK_SIZE, wanted -> wanted > 0, wanted -> wanted / 2)
                .map(wanted -> problem.draw(chance)
                        .spread(1)
                        .values(values)
                        .with(size, wanted)
                        .get())
                .filter(input -> problem.steps(input) <= MAX_QUICK_STEPS && problem.canTrace(input))
                .limit(1);
    }

    /** Returns small inputs on which the mistakes go wrong, so that each is both caught and told from the others. */
    public static Family<Input> exposingMistakes(DrawnProblem problem) {
        return Family.listed(
                "exposing-mistakes",
                chance -> problem.mistakes().stream()
                        .flatMap(mistake -> IntStream.range(0, FORMS_PER_MISTAKE)
                                .mapToObj(index -> mistake.forms()
                                        .get(index * mistake.forms().size() / FORMS_PER_MISTAKE)))
                        .flatMap(form ->
                                problem
                                        .draw(chance)
                                        .until(input -> form.failsOn(Case.of(problem, input)), TRIES_PER_FORM)
                                        .stream())
                        .toList());
    }

    static Family<Input> oneSizeLonger(Function<Chance, InputDraw> draws, List<String> sizes) {
        return drawn(
                "one-size-longer", 25, chance -> draws.apply(chance).spread(1).with(chance.pick(sizes), 9, 20));
    }

    private static Family<Input> drawn(
            Function<Chance, InputDraw> draws, String name, int count, UnaryOperator<InputDraw> shape) {
        return drawn(name, count, draws.andThen(shape));
    }

    private static Family<Input> drawn(String name, int count, Function<Chance, InputDraw> draws) {
        return Family.listed(
                name,
                chance -> IntStream.range(0, count)
                        .boxed()
                        .flatMap(index -> draws.apply(chance).ifPossible())
                        .toList());
    }

    static Stream<String> sizesOf(Description description) {
        return Stream.concat(
                Stream.concat(
                                description.fields().stream(),
                                description.commands().stream().flatMap(stream -> stream.fieldsOfItems().stream()))
                        .filter(field -> description.isSize(field) || field.role() == Field.Role.TURNS)
                        .map(Field::key),
                description.repeat().stream().flatMap(repeat -> sizesOf(repeat.body())));
    }
}
