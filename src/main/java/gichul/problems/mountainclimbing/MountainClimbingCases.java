package gichul.problems.mountainclimbing;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Makes the cases of Mountain Climbing that chance alone would not, and its worst cases for time. */
final class MountainClimbingCases {
    private static final int MAX_HEIGHT = 999_999;
    private static final int MOST_AT_FIRST = 50_000;

    /** Two climbs over this many mountains give a score past 32 bits. */
    private static final int LONG_CLIMB = 1100;

    private MountainClimbingCases() {}

    /** The real tests are nearly as long as the task allows, but they have no long climb. */
    static List<Family<Input>> built(MountainClimbingProblem problem) {
        return List.of(
                Family.drawn("past-32-bits", 4, chance -> oneLongClimb(problem, chance)),
                Family.drawn("many-questions", 1, chance -> large(problem, chance, 100_000, anyHeight(chance)))
                        .thatIsFirm(),
                Family.drawn("largest", 1, chance -> large(problem, chance, 500_000, anyHeight(chance)))
                        .thatIsSlow(),
                Family.drawn(
                                "rising-heights",
                                1,
                                chance -> large(problem, chance, 60_000, place -> risingWithDips(chance, place)))
                        .thatIsSlow(),
                Family.drawn(
                                "falling-heights",
                                1,
                                chance -> large(problem, chance, 60_000, place -> MAX_HEIGHT - 9 * place))
                        .thatIsSlow());
    }

    private static LongUnaryOperator anyHeight(Chance chance) {
        return place -> chance.between(1, MAX_HEIGHT);
    }

    /**
     * Mixes low mountains among rising ones. In a table of the lowest height for each number of steps, a low mountain
     * overwrites an old entry, which a program must find again when that mountain is removed.
     */
    private static long risingWithDips(Chance chance, long place) {
        return place >= MOST_AT_FIRST && chance.percent(50) ? chance.between(1, MOST_AT_FIRST) : 1 + 9 * place;
    }

    private static Input oneLongClimb(MountainClimbingProblem problem, Chance chance) {
        long mountains = LONG_CLIMB + chance.betweenLongs(0, 50);
        return problem.draw(chance)
                .get()
                .withCommands(
                        List.of(setUp(problem, mountains, place -> place + 1), problem.command("400", mountains)));
    }

    private static Command setUp(MountainClimbingProblem problem, long mountains, LongUnaryOperator heightAt) {
        return problem.command(
                "100", mountains, Table.of((int) mountains, 1, (place, field) -> heightAt.applyAsLong(place)));
    }

    /**
     * Builds the commands directly, since {@code InputDraw} would take several times as long. Counting the mountains is
     * enough to keep them legal.
     */
    private static Input large(MountainClimbingProblem problem, Chance chance, int count, LongUnaryOperator heightAt) {
        List<Command> commands = new ArrayList<>(List.of(setUp(problem, MOST_AT_FIRST, heightAt)));
        Command removal = problem.command("300");
        long mountains = MOST_AT_FIRST;
        while (commands.size() < count) {
            if (chance.percent(40) || commands.size() == count - 1) {
                commands.add(problem.command("400", chance.betweenLongs(1, mountains)));
            } else if (chance.percent(70)) {
                commands.add(problem.command("200", heightAt.applyAsLong(mountains++)));
            } else {
                commands.add(removal);
                mountains--;
            }
        }
        return problem.draw(chance).get().withCommands(commands);
    }
}
