package gichul.problems.fireballs;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Compass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The fireballs jump, and those that meet merge and split into four. O(K x fireballs). */
class Fireballs extends Simulation {
    static final int PIECES = 4;

    final int side;
    final int turns;
    /** Only cells that hold a fireball are keys. */
    Map<Cell, List<Ball>> balls = new LinkedHashMap<>();
    /**
     * For the picture: true if fireballs that share a cell have just met, and false if they are the pieces of a split.
     */
    boolean landed;

    int turn;

    record Ball(int mass, int speed, int direction) {
        Compass way() {
            return Compass.CLOCKWISE.get(direction);
        }
    }

    Fireballs(Input input) {
        side = input.number("N");
        turns = input.number("K");
        for (int[] line : input.array("balls")) {
            balls.put(new Cell(line[0] - 1, line[1] - 1), List.of(new Ball(line[2], line[3], line[4])));
        }
    }

    @Override
    protected Object run() {
        while (turn < turns) {
            turn++;
            nextTurn();
            Map<Cell, List<Ball>> before = balls;
            balls = new LinkedHashMap<>();
            before.forEach((cell, group) -> group.forEach(ball -> jump(cell, ball)));
            landed = true;
            phase("move");

            List<Phrase> splits = new ArrayList<>();
            balls.replaceAll((cell, group) -> merges(group) ? split(cell, group, splits) : group);
            balls.values().removeIf(List::isEmpty);
            landed = false;
            phase(splits.isEmpty() ? "apart" : "split", splits);
        }
        long total = 0;
        for (List<Ball> group : balls.values()) {
            total += sum(group, Ball::mass);
        }
        return total;
    }

    void jump(Cell from, Ball ball) {
        Cell far = ball.way().from(from, ball.speed());
        // Adding the side once before % is not enough here, which is why floorMod is used below.
        if ((far.row() + side) % side < 0 || (far.column() + side) % side < 0) {
            event("over-a-lap-backwards");
        }
        Cell to = new Cell(Math.floorMod(far.row(), side), Math.floorMod(far.column(), side));
        balls.computeIfAbsent(to, empty -> new ArrayList<>()).add(ball);
    }

    boolean merges(List<Ball> group) {
        return group.size() > 1;
    }

    private List<Ball> split(Cell cell, List<Ball> group, List<Phrase> told) {
        int total = sum(group, Ball::mass);
        int mass = total / 5;
        if (diesOut(mass)) {
            event("dies-out");
            told.add(Phrase.of("dies", cell, total));
            return List.of();
        }
        int speed = newSpeed(group);
        boolean straight = leavesStraight(group);
        told.add(Phrase.of(straight ? "straight" : "diagonal", cell, total, sum(group, Ball::speed), group.size()));
        List<Ball> pieces = new ArrayList<>();
        for (int piece = 0; piece < PIECES; piece++) {
            pieces.add(new Ball(mass, speed, 2 * piece + (straight ? 0 : 1)));
        }
        return pieces;
    }

    boolean diesOut(int mass) {
        return mass == 0;
    }

    int newSpeed(List<Ball> group) {
        return sum(group, Ball::speed) / group.size();
    }

    boolean leavesStraight(List<Ball> group) {
        int odd = sum(group, ball -> ball.direction() % 2);
        return odd == 0 || odd == group.size();
    }

    static int sum(List<Ball> group, ToIntFunction<Ball> value) {
        int sum = 0;
        for (Ball ball : group) {
            sum += value.applyAsInt(ball);
        }
        return sum;
    }
}
