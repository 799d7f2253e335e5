package gichul.kit.shrink;

import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import gichul.input.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Things whose numbers do not stand in the input: those in the first command's list are 1, 2, 3, and each later one gets the
 * next number. Dropping one changes the numbers of all that follow, which the description cannot know.
 *
 * @param size the name of the list's length
 * @param adding the code of the command that adds a thing
 * @param naming the code of the command that names one
 * @param number the name of the value by which it does so
 */
public record Numbering(String size, String list, String adding, String naming, String number) {
    /** The candidates are all made at once, so a large input gets only the boldest. */
    private static final int FEW_THINGS = 40;

    private static final int BOLDEST = 6;

    /** Returns the input without each run of things. */
    public List<Input> withFewerThings(Input input) {
        int things = thingsIn(input);
        List<Range> runs = InputMoves.runs(things, things / 2);
        return runs.stream()
                .limit(things <= FEW_THINGS ? runs.size() : BOLDEST)
                .map(run -> keeping(input, thing -> !run.contains(thing - 1L), index -> true))
                .toList();
    }

    /**
     * Keeps that share of the things, and of the commands that are about no thing. If the last command is about no
     * thing, it stays.
     */
    public Input thinned(Input input, double share) {
        IntPredicate stays = key -> new SplittableRandom(key).nextDouble() < share;
        return keeping(input, stays, index -> index == input.commands().size() - 1 || stays.test(index));
    }

    private int thingsIn(Input input) {
        long added =
                input.commands().stream().filter(command -> command.is(adding)).count();
        return input.commands().get(0).number(size) + (int) added;
    }

    /** The commands about a dropped thing go with it, and the others go on naming the things that they named. */
    private Input keeping(Input input, IntPredicate thingStays, IntPredicate otherCommandStays) {
        int[] staying =
                IntStream.rangeClosed(1, thingsIn(input)).filter(thingStays).toArray();
        Command setUp = input.commands().get(0);
        Table all = setUp.table(list);
        int listed =
                (int) IntStream.of(staying).filter(thing -> thing <= all.rows()).count();
        Table fewer = Table.of(listed, all.columns(), (row, column) -> all.get(staying[row] - 1, column));
        List<Command> kept = new ArrayList<>();
        kept.add(setUp.with(size, listed).with(list, fewer));
        int newest = all.rows();
        for (int index = 1; index < input.commands().size(); index++) {
            Command command = input.commands().get(index);
            if (command.is(naming)) {
                int place = Arrays.binarySearch(staying, command.number(number));
                if (place >= 0) {
                    kept.add(command.with(number, place + 1L));
                }
            } else if (command.is(adding) ? thingStays.test(++newest) : otherCommandStays.test(index)) {
                kept.add(command);
            }
        }
        return input.withCommands(kept);
    }
}
