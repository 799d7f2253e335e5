package gichul.kit.shrink;

import gichul.contract.ScaledDown;
import gichul.contract.WithoutAKind;
import gichul.description.Command;
import gichul.description.CommandShape;
import gichul.description.CommandShape.Place;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Part;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Thins a stream of commands out, to see what a slow program's time depends on, and says what a stream holds. */
public final class StreamScaling {
    private static final Texts TEXTS = new Texts("kit/messages");

    private StreamScaling() {}

    /** Thins out the commands and shrinks the set-up too, since a command's cost mostly grows with the set-up. */
    static Optional<ScaledDown<Input>> scaledDown(Input input, double share) {
        Input thinned = thinned(input, share);
        Optional<Input> withLessSetUp = SetUpScaling.scaledDown(input, thinned)
                .map(CommandEdits::mended)
                .filter(mended -> !mended.commands().isEmpty());
        Input smaller = withLessSetUp.orElseGet(() -> CommandEdits.mended(thinned));
        return asScaled(input, smaller, withLessSetUp.isPresent() ? "scaled.input" : "scaled.commands");
    }

    /** Says what share of the whole stream's commands a smaller one has. Returns nothing if that is none or all. */
    public static Optional<ScaledDown<Input>> asScaled(Input whole, Input smaller) {
        return asScaled(whole, smaller, "scaled.commands");
    }

    private static Optional<ScaledDown<Input>> asScaled(Input whole, Input smaller, String unit) {
        double kept = (double) smaller.commands().size() / whole.commands().size();
        return kept > 0 && kept < 1
                ? Optional.of(new ScaledDown<>(smaller, kept, TEXTS.message(unit)))
                : Optional.empty();
    }

    /**
     * Keeps that share of the commands from every stretch. Those about one id or one name stay or go together, so the mix is
     * kept. The caller mends what that breaks.
     */
    public static Input thinned(Input input, double share) {
        List<Command> all = input.commands();
        return input.withCommands(IntStream.range(0, all.size())
                .filter(index -> all.get(index).shape().place() != Place.ANYWHERE
                        || new SplittableRandom(idIn(all.get(index)).orElse(index)).nextDouble() < share)
                .mapToObj(all::get)
                .toList());
    }

    private static OptionalLong idIn(Command command) {
        List<Part> items = command.shape().items();
        return IntStream.range(0, items.size())
                .filter(item -> items.get(item).holdsSingleValues()
                        && Set.of(Field.Role.NEW, Field.Role.LIVE, Field.Role.TEXT)
                                .contains(items.get(item).fields().get(0).role()))
                .mapToObj(command.values()::get)
                .mapToLong(value -> value instanceof Long id ? id : value.hashCode())
                .findFirst();
    }

    /** Returns nothing unless the input ends in commands. The last of a kind stays, so that something is still printed. */
    public static List<WithoutAKind<Input>> withoutEachKind(Input input) {
        if (input.description().commands().isEmpty()) {
            return List.of();
        }
        return countsOf(input).entrySet().stream()
                .filter(kind -> kind.getValue() > 1)
                .map(kind -> new WithoutAKind<>(
                        Scene.literal(kind.getKey().code()), withOnlyTheLastOf(kind.getKey(), input)))
                .toList();
    }

    private static Input withOnlyTheLastOf(CommandShape kind, Input input) {
        List<Command> all = input.commands();
        int last = all.stream().map(Command::shape).toList().lastIndexOf(kind);
        return CommandEdits.mended(input.withCommands(IntStream.range(0, all.size())
                .filter(index -> index == last || !all.get(index).shape().equals(kind))
                .mapToObj(all::get)
                .toList()));
    }

    /** Gives the sizes, and then how many commands there are of each kind. */
    static Message summaryOf(Input input) {
        Description description = input.description();
        List<String> sizes = new ArrayList<>();
        description.singleValues().stream()
                .filter(Field::isAmount)
                .forEach(field -> sizes.add(field.key() + " = " + input.value(field.key())));
        input.commands().stream()
                .limit(1)
                .filter(first -> first.shape().place() == Place.FIRST)
                .forEach(first -> first.forEachNumber((field, value) -> {
                    if (description.isSize(field)) {
                        sizes.add(field.key() + " = " + value);
                    }
                }));
        Message kinds = countsOf(input).entrySet().stream()
                .map(kind -> TEXTS.message(
                        "scaled.of-a-kind", kind.getValue(), kind.getKey().code()))
                .reduce((one, next) -> TEXTS.message("list", one, next))
                .orElse(TEXTS.message("none"));
        return TEXTS.message("scaled.stream", String.join(", ", sizes), kinds);
    }

    /** Returns the kinds that come, in the description's order. */
    private static Map<CommandShape, Integer> countsOf(Input input) {
        Map<CommandShape, Integer> counts = new LinkedHashMap<>();
        input.description().commands().orElseThrow().shapes().forEach(shape -> counts.put(shape, 0));
        input.commands().forEach(command -> counts.merge(command.shape(), 1, Integer::sum));
        counts.entrySet().removeIf(kind -> kind.getValue() == 0 || kind.getKey().place() != Place.ANYWHERE);
        return counts;
    }
}
