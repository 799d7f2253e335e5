import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

public class Main {
    static class Rabbit {
        int id;
        int distance;
        int row = 1;
        int column = 1;
        int jumps;
        // The rabbit's score is ownPoints + sharedPoints.
        long ownPoints;
    }

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static Map<Integer, Rabbit> rabbitById = new HashMap<>();
    static PriorityQueue<Rabbit> waiting = new PriorityQueue<>(
            (one, other) -> one.jumps != other.jumps ? one.jumps - other.jumps : compareCellsThenIds(one, other));
    static int rows;
    static int columns;
    static long sharedPoints;

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    // Two cells with the same sum and the same row are the same cell, so the column never decides.
    static int compareCells(int row, int column, int otherRow, int otherColumn) {
        if (row + column != otherRow + otherColumn) {
            return (row + column) - (otherRow + otherColumn);
        }
        return row - otherRow;
    }

    static int compareCellsThenIds(Rabbit one, Rabbit other) {
        int byCell = compareCells(one.row, one.column, other.row, other.column);
        return byCell != 0 ? byCell : one.id - other.id;
    }

    // Returns the row or column after these steps, turning round at the edges.
    // The positions repeat every 2 * (size - 1) steps. In the second half of that period the rabbit is on its way back.
    static int walk(int from, int steps, int size) {
        int period = 2 * (size - 1);
        int place = Math.floorMod(from - 1 + steps, period);
        return Math.min(place, period - place) + 1;
    }

    static void jump(Rabbit rabbit) {
        int steps = rabbit.distance;
        // Find the better vertical jump (larger row) and the better sideways jump (larger column), then compare them.
        int row = Math.max(walk(rabbit.row, -steps, rows), walk(rabbit.row, steps, rows));
        int column = Math.max(walk(rabbit.column, -steps, columns), walk(rabbit.column, steps, columns));
        if (compareCells(row, rabbit.column, rabbit.row, column) > 0) {
            rabbit.row = row;
        } else {
            rabbit.column = column;
        }
        rabbit.jumps++;
    }

    static void race(int turns, int bonus) {
        Rabbit[] jumpers = new Rabbit[turns];
        for (int turn = 0; turn < turns; turn++) {
            Rabbit rabbit = waiting.poll();
            jump(rabbit);
            waiting.add(rabbit);
            // All rabbits gain the points at once through sharedPoints, and the jumper gives them back.
            sharedPoints += rabbit.row + rabbit.column;
            rabbit.ownPoints -= rabbit.row + rabbit.column;
            jumpers[turn] = rabbit;
        }
        Rabbit winner = jumpers[0];
        for (Rabbit rabbit : jumpers) {
            if (compareCellsThenIds(rabbit, winner) > 0) {
                winner = rabbit;
            }
        }
        winner.ownPoints += bonus;
    }

    static void setUp() throws IOException {
        rows = nextInt();
        columns = nextInt();
        int count = nextInt();
        for (int made = 0; made < count; made++) {
            Rabbit rabbit = new Rabbit();
            rabbit.id = nextInt();
            rabbit.distance = nextInt();
            rabbitById.put(rabbit.id, rabbit);
            waiting.add(rabbit);
        }
    }

    public static void main(String[] args) throws IOException {
        int commands = nextInt();
        for (int done = 0; done < commands; done++) {
            int code = nextInt();
            if (code == 100) {
                setUp();
            } else if (code == 200) {
                race(nextInt(), nextInt());
            } else if (code == 300) {
                Rabbit rabbit = rabbitById.get(nextInt());
                rabbit.distance *= nextInt();
            }
        }
        long best = 0;
        for (Rabbit rabbit : waiting) {
            best = Math.max(best, sharedPoints + rabbit.ownPoints);
        }
        System.out.println(best);
    }
}
