package gichul.problems.rabbitrace;

import gichul.description.Command;
import gichul.grid.Cell;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Solves Rabbit Race with a heap of rabbits. A jump gives points to every rabbit except the jumper. To save time, they
 * are added once to a shared total, and subtracted from the jumper's own points.
 */
final class JumperHeap implements StreamSolver {
    private final Map<Integer, Rabbit> rabbitById = new HashMap<>();
    private final PriorityQueue<Rabbit> waiting = new PriorityQueue<>(RabbitRace.NEXT_TO_JUMP);
    private int rows;
    private int columns;
    private long shared;

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> {
                rows = command.number("N");
                columns = command.number("M");
                for (Rabbit rabbit : Rabbit.allOf(command)) {
                    rabbitById.put(rabbit.id, rabbit);
                    waiting.add(rabbit);
                }
            }
            case "200" -> race(command.number("K"), command.number("S"));
            case "300" -> named(command).distance *= command.value("L");
            default ->
                output.accept(shared
                        + waiting.stream()
                                .mapToLong(rabbit -> rabbit.points)
                                .max()
                                .orElseThrow());
        }
    }

    Rabbit named(Command command) {
        return Objects.requireNonNull(rabbitById.get(command.number("pid")));
    }

    int rabbits() {
        return waiting.size();
    }

    private void race(int turns, int bonus) {
        List<Rabbit> jumpers = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            Rabbit jumper = waiting.remove();
            Cell upOrDown = new Cell(farthest(jumper.cell.row(), jumper.distance, rows), jumper.cell.column());
            Cell sideways = new Cell(jumper.cell.row(), farthest(jumper.cell.column(), jumper.distance, columns));
            jumper.cell = RabbitRace.BEST_CELL.compare(upOrDown, sideways) <= 0 ? upOrDown : sideways;
            jumper.jumps++;
            shared += jumper.sum();
            jumper.points -= jumper.sum();
            waiting.add(jumper);
            jumpers.add(jumper);
        }
        Collections.min(jumpers, RabbitRace.BEST_FOR_BONUS).points += bonus;
    }

    private static int farthest(int from, long steps, int cells) {
        return Math.max(Rabbit.walked(from, steps, cells), Rabbit.walked(from, -steps, cells));
    }
}
