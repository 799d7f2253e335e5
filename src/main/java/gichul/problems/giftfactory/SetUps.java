package gichul.problems.giftfactory;

import gichul.contract.Chance;
import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** Reshapes the first command for drawing and shrinking, so that every belt still gets the same number of boxes. */
final class SetUps {
    private static final int FEW_BOXES = 40;
    private static final int MOST_CUTS = 6;

    private SetUps() {}

    /**
     * Makes the number of boxes a multiple of the number of belts. A small number becomes the number on each belt, and
     * a large one is rounded down.
     */
    static Command evened(Command drawn, Chance chance) {
        int belts = drawn.number("m");
        List<Box> boxes = new ArrayList<>(Box.allOf(drawn));
        if (boxes.size() % belts == 0) {
            return drawn;
        }
        int wanted = belts * (boxes.size() * belts <= FEW_BOXES ? boxes.size() : Math.max(1, boxes.size() / belts));
        Set<Integer> ids = new HashSet<>(boxes.stream().map(Box::id).toList());
        while (boxes.size() < wanted) {
            int id = near(chance.pick(boxes).id(), chance);
            if (ids.add(id)) {
                boxes.add(new Box(id, near(chance.pick(boxes).weight(), chance)));
            }
        }
        return holding(drawn, chance.shuffled(boxes).subList(0, wanted), belts);
    }

    private static int near(int value, Chance chance) {
        return Math.max(1, Math.min(GiftFactoryCases.LARGEST_VALUE, value + chance.between(-3, 3)));
    }

    /**
     * Drops a belt with its boxes, or the same places from every belt. The caller must drop any break that becomes
     * illegal.
     */
    static List<Input> smaller(Input input) {
        Command setUp = input.commands().get(0);
        int belts = setUp.number("m");
        int each = setUp.number("n") / belts;
        List<Input> smaller = new ArrayList<>();
        int width = (each + MOST_CUTS - 1) / MOST_CUTS;
        for (int cut = 0; each > 1 && cut * width < each; cut++) {
            int dropped = cut;
            Command fewer = keeping(setUp, box -> box % each / width != dropped, belts);
            smaller.add(input.withCommands(Lists.with(input.commands(), 0, fewer)));
        }
        for (int belt = belts; belts > 1 && belt >= 1; belt--) {
            smaller.add(withoutBelt(input, belt, each));
        }
        return smaller;
    }

    private static Input withoutBelt(Input input, int belt, int each) {
        List<Command> kept = new ArrayList<>();
        for (Command command : input.commands()) {
            if (command.is("100")) {
                kept.add(keeping(command, box -> box / each + 1 != belt, command.number("m") - 1));
            } else if (!command.is("500") || command.number("belt") < belt) {
                kept.add(command);
            } else if (command.number("belt") > belt) {
                kept.add(command.with("belt", command.number("belt") - 1));
            }
        }
        return input.withCommands(kept);
    }

    private static Command keeping(Command setUp, IntPredicate stays, int belts) {
        List<Box> boxes = Box.allOf(setUp);
        return holding(
                setUp,
                Lists.indices(boxes.size()).stream()
                        .filter(stays::test)
                        .map(boxes::get)
                        .toList(),
                belts);
    }

    private static Command holding(Command setUp, List<Box> boxes, int belts) {
        return setUp.shape()
                .of(boxes.size(), belts, Table.of(boxes, 1, box -> new long[] {box.id()}), Table.of(boxes, 1, box ->
                        new long[] {box.weight()}));
    }
}
