package gichul.kit.cases;

import gichul.contract.Chance;
import gichul.description.CommandShape;
import gichul.description.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Which commands a stream has, and how often.
 *
 * @param stretches the parts of the stream, of equal length and in this order
 */
record Mix(List<Stretch> stretches) {
    /**
     * Commands in one proportion.
     *
     * @param codes the codes to choose from, each repeated as often as its weight
     * @param inTurn whether they come round in this order, and not by chance
     */
    record Stretch(List<String> codes, boolean inTurn) {}

    /** Reads a text such as {@code 200*9 500 then cycle 300 400}: nine to one by chance, and in the second half in turn. */
    static Mix parse(String text) {
        List<Stretch> stretches = new ArrayList<>();
        for (String stretch : text.split(" then ", -1)) {
            List<String> codes = new ArrayList<>();
            for (String word : stretch.replaceFirst("^cycle ", "").split(" ", -1)) {
                String[] codeAndWeight = word.split("\\*", -1);
                int weight = codeAndWeight.length > 1 ? Integer.parseInt(codeAndWeight[1]) : 1;
                codes.addAll(Collections.nCopies(weight, codeAndWeight[0]));
            }
            stretches.add(new Stretch(codes, stretch.startsWith("cycle ")));
        }
        return new Mix(stretches);
    }

    /** Gives each kind a weight of its own, so that one input is mostly additions and the next mostly removals. */
    static Mix anyOf(Part.Commands stream, Chance chance) {
        return new Mix(List.of(weighted(stream, shape -> chance.between(1, 4))));
    }

    /** A query after every change shows a fault at once. */
    static Mix queryAfterEach(Part.Commands stream, Chance chance) {
        List<String> any = weighted(stream, shape -> chance.between(1, 4)).codes();
        List<String> queries = weighted(stream, shape -> shape.prints() ? 1 : 0).codes();
        List<String> pairs =
                chance
                        .list(64, () -> List.of(chance.pick(any), chance.pick(queries.isEmpty() ? any : queries)))
                        .stream()
                        .flatMap(List::stream)
                        .toList();
        return new Mix(List.of(new Stretch(pairs, true)));
    }

    /** Each stretch is mostly of one kind, so that a structure is filled, emptied and used again. */
    static Mix bursts(Part.Commands stream, Chance chance) {
        return new Mix(chance.list(chance.between(2, 4), () -> mostly(stream, chance.pick(free(stream)))));
    }

    /** First the structure grows as large as it can, and then one kind of command works on it. */
    static Mix filledThen(Part.Commands stream, CommandShape kind) {
        return new Mix(List.of(
                weighted(stream, shape -> shape.removes() ? 1 : shape.prints() ? 2 : 20), mostly(stream, kind)));
    }

    private static Stretch mostly(Part.Commands stream, CommandShape kind) {
        return weighted(
                stream, shape -> shape.equals(kind) ? 3 * stream.shapes().size() : 1);
    }

    private static Stretch weighted(Part.Commands stream, ToIntFunction<CommandShape> weight) {
        return new Stretch(
                free(stream).stream()
                        .flatMap(shape -> Collections.nCopies(weight.applyAsInt(shape), shape.code()).stream())
                        .toList(),
                false);
    }

    /** Returns the kinds that may come anywhere. */
    static List<CommandShape> free(Part.Commands stream) {
        return stream.shapes().stream()
                .filter(shape -> shape.place() == CommandShape.Place.ANYWHERE)
                .toList();
    }

    /** Returns the code for a place in a stream of {@code count} commands. */
    String codeAt(int place, int count, Chance chance) {
        Stretch stretch = stretches.get((int) ((long) place * stretches.size() / count));
        return stretch.inTurn() ? stretch.codes().get(place % stretch.codes().size()) : chance.pick(stretch.codes());
    }
}
