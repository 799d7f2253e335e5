package gichul.problems.rabbitrace;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Cells;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The same run, which also notices when each rule of the task applies. */
final class RabbitRaceEvents extends RabbitRace {
    private final Set<Rabbit> lengthened = new HashSet<>();

    RabbitRaceEvents(Input input) {
        super(input);
    }

    @Override
    void race(int turns, int bonus) {
        eventIf(rabbits.stream().anyMatch(rabbit -> rabbit.jumps != rabbits.get(0).jumps), "jumps-carry-over");
        super.race(turns, bonus);
    }

    @Override
    Rabbit nextToJump() {
        Rabbit jumper = choose(rabbits, NEXT_TO_JUMP).value();
        eventIf(
                rabbits.stream().anyMatch(other -> NEXT_TO_JUMP.without("jumps").compare(other, jumper) < 0),
                "fewest-jumps");
        eventIf(rabbits.size() > 1, "others-gain");
        eventIf(lengthened.contains(jumper), "longer-jump");
        return jumper;
    }

    @Override
    Cell bestOf(List<Cell> landings, Rabbit jumper) {
        Cell from = jumper.cell;
        Cell best = choose(landings, BEST_CELL).value();
        int moved = Cells.manhattan(from, best);
        boolean isSideways = landings.indexOf(best) >= 2;
        eventIf(moved != jumper.distance, "turns-round");
        eventIf(jumper.distance > 2L * ((isSideways ? columns : rows) - 1), "laps");
        eventIf(isSideways && moved != jumper.distance && rows != columns, "own-width");
        eventIf(landings.stream().anyMatch(other -> other.row() > best.row()), "largest-sum");
        eventIf(BEST_CELL.compare(from, best) < 0, "must-jump");
        return best;
    }

    @Override
    Rabbit bonusWinner() {
        List<Rabbit> jumpers = jumpers();
        Rabbit winner = choose(jumpers, BEST_FOR_BONUS).value();
        eventIf(jumpers.stream().anyMatch(other -> other.sum() < winner.sum()), "bonus-sum");
        eventIf(!jumpers.contains(Collections.min(rabbits, BEST_FOR_BONUS)), "only-jumpers");
        eventIf(!bestJumper(this, Jump::to).equals(winner), "last-cell-counts");
        return winner;
    }

    /**
     * Returns the rabbit whose jump in this race has the best cell, wherever the rabbit stands afterwards. {@code end}
     * picks a jump's first cell or its last.
     */
    static Rabbit bestJumper(RabbitRace race, Function<Jump, Cell> end) {
        return Collections.min(
                        race.jumps, Comparator.comparing(end, BEST_CELL).thenComparingInt(jump -> -jump.rabbit().id))
                .rabbit();
    }

    @Override
    long multiplied(Rabbit rabbit, long factor) {
        if (factor > 1) {
            lengthened.add(rabbit);
        }
        return super.multiplied(rabbit, factor);
    }

    @Override
    long bestScore() {
        eventIf(rabbits.stream().allMatch(rabbit -> rabbit.jumps == 0), "no-race");
        return super.bestScore();
    }
}
