package gichul.problems.rudolph;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Ranking;
import gichul.kit.board.Cells;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The right simulation, which also notices when each rule of the task applies. */
final class RudolphEvents extends Rudolph {
    private final boolean listedInOrder;
    /**
     * The cells from which Santas were thrown out. For a Santa who ran into Rudolph, the cell that he came from is kept
     * too, since a program may forget to clear it.
     */
    private final Set<Cell> freed = new HashSet<>();

    private boolean santasAreMoving;

    RudolphEvents(Input input) {
        super(input);
        Table lines = input.table("santas");
        listedInOrder = IntStream.range(0, lines.rows()).allMatch(line -> lines.getInt(line, 0) == line + 1);
    }

    @Override
    protected Object run() {
        eventIf(!listedInOrder, "out-of-order");
        eventIf(santas.size() > grid.height(), "more-santas-than-rows");
        Object scores = super.run();
        eventIf(turn < turns, "everyone-out");
        return scores;
    }

    @Override
    void charge() {
        Santa target = Collections.min(targets(), nearestFirst());
        int steps = Cells.manhattan(target.cell, rudolph);
        int distance = distance(target.cell, rudolph);
        eventIf(inPlay().size() < santas.size(), "plays-on");
        eventIf(distance >= grid.height() * grid.height(), "far-target");
        eventIf(isStunned(target), "stunned-target");
        eventIf(
                targets().stream()
                        .anyMatch(other -> Cells.manhattan(other.cell, rudolph) <= steps
                                && distance(other.cell, rudolph) > distance),
                "squared-distance");
        eventIf(
                targets().stream()
                        .anyMatch(other -> chargesBetween(other.cell, rudolph) < chargesBetween(target.cell, rudolph)),
                "fewer-charges");
        santasAreMoving = false;
        super.charge();
        santasAreMoving = true;
    }

    static int chargesBetween(Cell one, Cell other) {
        return Math.max(Math.abs(one.row() - other.row()), Math.abs(one.column() - other.column()));
    }

    @Override
    void act(Santa santa) {
        Cell from = santa.cell;
        List<Direction> ways = waysOpenTo(santa);
        if (!isStunned(santa) && !ways.isEmpty()) {
            Ranking<Direction> bestFirst = bestStepFirst(from);
            eventIf(turn == santa.wakesOn, "wakes");
            eventIf(!ways.contains(Collections.min(stepOrder(), bestFirst)), "best-cell-taken");
            eventIf(ways.get(0) != Collections.min(ways, bestFirst), "later-step-nearer");
            eventIf(freed.contains(from.step(Collections.min(ways, bestFirst))), "freed-cell");
        }
        super.act(santa);
        if (!isInPlay(santa)) {
            freed.add(from);
        }
    }

    @Override
    void collide(Santa santa, Heading heading, int strength) {
        event(santasAreMoving ? "santa-hits" : "rudolph-hits");
        eventIf(santasAreMoving && strength == 1, "lands-where-he-stood");
        eventIf(isStunned(santa), "hit-again");
        eventIf(
                IntStream.range(1, strength)
                        .anyMatch(cells -> santaAt(heading.from(rudolph, cells)).isPresent()),
                "flies-over");
        eventIf(freed.contains(landing(heading, strength)), "freed-cell");
        super.collide(santa, heading, strength);
        if (!isInPlay(santa)) {
            freed.add(rudolph);
        }
    }

    @Override
    void push(Santa first, Heading heading) {
        int pushed = chain(first, heading).size();
        boolean diagonal = heading.down() != 0 && heading.right() != 0;
        eventIf(pushed > 1, "chain");
        eventIf(pushed > 2, "long-chain");
        eventIf(diagonal, "diagonal-push");
        eventIf(diagonal && pushed > 1, "diagonal-chain");
        super.push(first, heading);
    }
}
