package gichul.kit.cases;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.BrokenLimits;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.description.Rule;
import gichul.kit.cases.InputDraw.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs that follow from a description when nothing else is known of the problem: small ones, and every limit. */
public record DescribedCases(Description description) {
    private static final int TRIES_WHEN_LARGE = 3;
    private static final int DRAWS_A_MAGNITUDE = 6;

    /** A size that makes an input too large to hold is lowered to this, and then halved until the input fits. */
    private static final int FIRST_CUT = 1 << 20;

    /** Nobody knows how the work grows with a size, so only the families of the smallest inputs count as quick. */
    public List<Family<Input>> families() {
        List<Family<Input>> families = new ArrayList<>();
        for (Family<Input> family : BaseFamilies.ofValues(this::draw)) {
            families.add(family.name().equals(BaseFamilies.MIDDLING) ? family.thatIsSlow() : family);
        }
        families.addAll(BaseFamilies.ofCommands(description, this::draw));
        families.add(Family.listed(
                "limit-values", chance -> atTheLimits(chance, List.of()).toList()));
        families.add(Family.listed("near-zero", this::nearZero));
        List<String> sizes = BaseFamilies.sizesOf(description).distinct().toList();
        if (!sizes.isEmpty()) {
            families.add(BaseFamilies.oneSizeLonger(this::draw, sizes).thatIsSlow());
            families.add(Family.listed(
                            "one-size-largest",
                            chance -> sizes.stream()
                                    .flatMap(size -> Stream.of(Values.ANY, Values.SMALL)
                                            .flatMap(values ->
                                                    largest(chance, List.of(size), draw -> draw.values(values))))
                                    .toList())
                    .thatIsSlow());
            families.add(Family.listed(
                            "largest",
                            chance -> atTheLimits(chance, sizesOfOneCase(description))
                                    .toList())
                    .thatIsSlow());
        }
        BaseFamilies.streamOf(description).ifPresent(stream -> families.addAll(mostlyOneKind(stream)));
        return families;
    }

    /** Each kind of command gets a longest stream of its own, in which it works on a large structure. */
    private List<Family<Input>> mostlyOneKind(Part.Commands stream) {
        return Mix.free(stream).stream()
                .map(kind -> Family.listed(
                                "mostly-" + kind.code(),
                                chance -> largest(
                                                chance,
                                                sizesOfOneCase(description),
                                                draw -> draw.mix(Mix.filledThen(stream, kind)))
                                        .toList())
                        .thatIsSlow())
                .toList();
    }

    public InputDraw draw(Chance chance) {
        return new InputDraw(
                description,
                drawn -> drawn,
                input -> BrokenLimits.of(input).list().isEmpty(),
                chance);
    }

    /** Draws values near 0. Even draws from a wide range are nearly all large, and almost never 0 or small. */
    private List<Input> nearZero(Chance chance) {
        return Stream.of(1, 3, 30, 1000, 100_000)
                .flatMap(most -> Collections.nCopies(DRAWS_A_MAGNITUDE, most).stream())
                .flatMap(most ->
                        withAll(draw(chance), description, -most, most).until(input -> true, TRIES_WHEN_LARGE).stream())
                .toList();
    }

    /** Leaves out the number of cases, since a contest seldom has the most cases all at the largest size. */
    private static List<String> sizesOfOneCase(Description whole) {
        return whole.repeat()
                .map(repeat -> sizesOfOneCase(repeat.body()))
                .orElseGet(() -> BaseFamilies.sizesOf(whole).toList());
    }

    /** Every value is at its lowest, then at its highest, and then the values are mixed. */
    private Stream<Input> atTheLimits(Chance chance, List<String> sizes) {
        return Stream.<UnaryOperator<InputDraw>>of(
                        draw -> withAll(draw.filled(100), description, Long.MIN_VALUE, Long.MIN_VALUE),
                        draw -> withAll(draw.filled(100), description, Long.MAX_VALUE, Long.MAX_VALUE),
                        draw -> draw.filled(100),
                        draw -> draw.filled(8).values(Values.EXTREME),
                        draw -> draw.values(Values.FEW))
                .flatMap(shape -> largest(chance, sizes, shape));
    }

    /** Sets the amounts, and how many cells of a kind there are, as near to the range as is legal. */
    private static InputDraw withAll(InputDraw draw, Description within, long min, long max) {
        for (Part part : within.parts()) {
            boolean mustDiffer = within.rules().stream()
                    .anyMatch(rule -> rule instanceof Rule.Unique && rule.part().equals(part.name()));
            part.fields().stream()
                    .filter(field -> field.isAmount() && !mustDiffer)
                    .filter(field -> !within.isSize(field) && field.role() != Field.Role.TURNS)
                    .forEach(field -> draw.with(field.key(), min, max));
        }
        within.commands().stream()
                .flatMap(stream -> stream.fieldsOfItems().stream())
                .filter(field -> field.isAmount() && !within.isSize(field))
                .forEach(field -> draw.with(field.key(), min, max));
        within.repeat().ifPresent(repeat -> withAll(draw, repeat.body(), min, max));
        for (Rule rule : within.rules()) {
            if (rule instanceof Rule.Count count) {
                draw.with(count.name(), min, max);
            }
        }
        return draw;
    }

    private Stream<Input> largest(Chance chance, List<String> sizes, UnaryOperator<InputDraw> shape) {
        return IntStream.iterate(Integer.MAX_VALUE, most -> most > 0, most -> Math.min(FIRST_CUT, most / 2))
                .mapToObj(most -> {
                    InputDraw draw = shape.apply(draw(chance));
                    sizes.forEach(size -> draw.with(size, most));
                    return draw.until(input -> true, TRIES_WHEN_LARGE);
                })
                .flatMap(Optional::stream)
                .findFirst()
                .stream();
    }
}
