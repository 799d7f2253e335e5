package gichul.problems.adultshark;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The sharks avoid scent and leave their own, until only the first is left. O(M) for each second. */
class AdultSharks extends Simulation {
    static final int TIME_LIMIT = 1000;
    static final List<Direction> CODES = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    private final Table orders;
    private final int duration;
    private final Board owner;
    /** For each cell, the last second in which its scent is there. With this, no scent needs a countdown. */
    final Board lastSeen;

    int now;
    /** The sharks that are still in the game, in the order of their numbers. */
    List<Shark> sharks = new ArrayList<>();

    record Shark(int number, Cell cell, Direction facing) {}

    AdultSharks(Input input) {
        orders = input.table("orders");
        duration = input.number("k");
        owner = Board.of(input.table("sea"));
        lastSeen = new Board(owner.rows(), owner.columns());
        Shark[] byNumber = new Shark[input.number("M")];
        for (Cell cell : owner.cellsWhere(number -> number > 0)) {
            int number = owner.get(cell);
            byNumber[number - 1] =
                    new Shark(number, cell, CODES.get(input.table("facing").getInt(number - 1, 0)));
            lastSeen.set(cell, duration);
        }
        Collections.addAll(sharks, byNumber);
    }

    @Override
    protected Object run() {
        while (now < timeLimit()) {
            nextTurn();
            passSecond();
            if (sharks.size() == 1) {
                return now;
            }
        }
        return -1;
    }

    int timeLimit() {
        return TIME_LIMIT;
    }

    void passSecond() {
        List<Shark> moved = new ArrayList<>();
        List<Integer> returning = new ArrayList<>();
        for (Shark shark : sharks) {
            Shark next = move(shark);
            moved.add(next);
            if (ownerAt(next.cell()) == shark.number()) {
                returning.add(shark.number());
            }
        }
        now++;
        sharks = new ArrayList<>();
        Set<Cell> taken = new HashSet<>();
        List<Integer> expelled = new ArrayList<>();
        for (Shark shark : moved) {
            if (taken.add(shark.cell())) {
                sharks.add(shark);
                mark(shark);
            } else {
                expelled.add(shark.number());
                expel(shark);
            }
        }
        phase(
                "move",
                returning.isEmpty() ? Phrase.NONE : Phrase.of("returning", returning),
                expelled.isEmpty() ? Phrase.NONE : Phrase.of("expelled", expelled));
    }

    /** By the rules a shark always has a way to go. Only a mistake can leave it where it is. */
    Shark move(Shark shark) {
        List<Direction> ways = waysTo(shark, 0);
        ways = ways.isEmpty() ? waysBack(shark) : ways;
        return ways.isEmpty() ? shark : new Shark(shark.number(), shark.cell().step(ways.get(0)), ways.get(0));
    }

    List<Direction> waysBack(Shark shark) {
        return waysTo(shark, shark.number());
    }

    /** Returns the ways to cells with the scent of shark {@code wanted} (0 for no scent), the most preferred first. */
    final List<Direction> waysTo(Shark shark, int wanted) {
        List<Direction> ways = new ArrayList<>();
        for (Direction way : orderOf(shark)) {
            Cell next = shark.cell().step(way);
            if (owner.contains(next) && ownerAt(next) == wanted) {
                ways.add(way);
            }
        }
        return ways;
    }

    /** Returns the shark's order of preference for the way that it now faces. */
    final List<Direction> orderOf(Shark shark) {
        List<Direction> order = new ArrayList<>();
        for (int rank = 0; rank < CODES.size(); rank++) {
            order.add(CODES.get(orders.getInt(4 * (shark.number() - 1) + CODES.indexOf(shark.facing()), rank)));
        }
        return order;
    }

    void mark(Shark shark) {
        owner.set(shark.cell(), shark.number());
        lastSeen.set(shark.cell(), now + duration);
    }

    /** The loser leaves no scent. */
    void expel(Shark shark) {
        event("collision");
    }

    final int ownerAt(Cell cell) {
        return secondsLeft(cell) > 0 ? owner.get(cell) : 0;
    }

    final int secondsLeft(Cell cell) {
        return Math.max(0, lastSeen.get(cell) - now);
    }

    final int side() {
        return owner.rows();
    }
}
