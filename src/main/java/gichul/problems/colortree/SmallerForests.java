package gichul.problems.colortree;

import gichul.description.Command;
import gichul.description.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Removes nodes from a forest but keeps their descendants. The kit's own shrinking would drop those too. */
final class SmallerForests {
    private static final int FEW_NODES = 12;

    private SmallerForests() {}

    /** Takes out the later half of the nodes, every other one, or where there are few each one alone. */
    static List<Input> of(Input input) {
        int nodes = additionsIn(input);
        List<Input> smaller = new ArrayList<>();
        smaller.add(withNodes(input, place -> place <= nodes / 2));
        smaller.add(withNodes(input, place -> place % 2 == 0));
        IntStream.range(0, nodes <= FEW_NODES ? nodes : 0)
                .forEach(gone -> smaller.add(withNodes(input, place -> place != gone)));
        return smaller;
    }

    /** Keeps the first nodes, and the same share of each other kind of command. */
    static Input scaled(Input input, double share) {
        double nodes = share * additionsIn(input);
        Map<String, Integer> counts = new HashMap<>();
        List<Command> kept = new ArrayList<>();
        for (Command command : withNodes(input, place -> place < nodes).commands()) {
            int count = counts.merge(command.code(), 1, Integer::sum);
            if (command.is("100") || Math.ceil(share * count) > Math.ceil(share * (count - 1))) {
                kept.add(command);
            }
        }
        return input.withCommands(kept);
    }

    private static int additionsIn(Input input) {
        return (int)
                input.commands().stream().filter(command -> command.is("100")).count();
    }

    /**
     * Keeps the additions whose index, from 0, passes the test. A command that named a removed node names its nearest
     * remaining ancestor instead.
     */
    private static Input withNodes(Input input, IntPredicate stays) {
        Map<Long, Long> heirs = new HashMap<>();
        List<Command> kept = new ArrayList<>();
        int place = 0;
        for (Command command : input.commands()) {
            Command renamed =
                    command.map((field, value) -> field.isAmount() ? value : heirs.getOrDefault(value, value));
            if (command.is("100") && !stays.test(place++)) {
                heirs.put(command.value("id"), renamed.value("parent"));
            } else if (command.is("400") || renamed.value("id") != Node.NO_PARENT) {
                kept.add(renamed);
            }
        }
        return input.withCommands(kept);
    }
}
