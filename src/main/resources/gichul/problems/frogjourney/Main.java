import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static final int TOP_POWER = 5;
    static final int INFINITY = 1_000_000_000;
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COLUMN_STEP = {0, 0, -1, 1};

    static class State {
        int row;
        int column;
        int power;
        int time;
    }

    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");
    static PriorityQueue<State> heap = new PriorityQueue<>((one, other) -> one.time - other.time);
    static int side;
    static String[] lake;
    // The least time found so far for each power, row and column.
    static int[][][] best;

    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) {
            tokens = new StringTokenizer(reader.readLine());
        }
        return tokens.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static void reach(int row, int column, int power, int time) {
        if (time < best[power][row][column]) {
            best[power][row][column] = time;
            State state = new State();
            state.row = row;
            state.column = column;
            state.power = power;
            state.time = time;
            heap.add(state);
        }
    }

    static void jump(State from, int way) {
        int row = from.row;
        int column = from.column;
        for (int step = 0; step < from.power; step++) {
            row += ROW_STEP[way];
            column += COLUMN_STEP[way];
            if (row < 0 || row >= side || column < 0 || column >= side || lake[row].charAt(column) == '#') {
                return;
            }
        }
        if (lake[row].charAt(column) == '.') {
            reach(row, column, from.power, from.time + 1);
        }
    }

    // Moves take different times, so this is Dijkstra's algorithm and not a breadth-first search.
    static int leastTime(int startRow, int startColumn, int goalRow, int goalColumn) {
        for (int[][] ofOnePower : best) {
            for (int[] row : ofOnePower) {
                Arrays.fill(row, INFINITY);
            }
        }
        heap.clear();
        reach(startRow, startColumn, 1, 0);
        while (!heap.isEmpty()) {
            State now = heap.poll();
            if (now.row == goalRow && now.column == goalColumn) {
                return now.time;
            }
            // Skip an old heap entry: a faster way to this state has been found since it was added.
            if (now.time > best[now.power][now.row][now.column]) {
                continue;
            }
            for (int way = 0; way < 4; way++) {
                jump(now, way);
            }
            int higher = now.power + 1;
            if (higher <= TOP_POWER) {
                reach(now.row, now.column, higher, now.time + higher * higher);
            }
            for (int lower = 1; lower < now.power; lower++) {
                reach(now.row, now.column, lower, now.time + 1);
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        side = nextInt();
        lake = new String[side];
        for (int row = 0; row < side; row++) {
            lake[row] = next();
        }
        best = new int[TOP_POWER + 1][side][side];
        StringBuilder output = new StringBuilder();
        int trips = nextInt();
        for (int trip = 0; trip < trips; trip++) {
            int startRow = nextInt() - 1;
            int startColumn = nextInt() - 1;
            int goalRow = nextInt() - 1;
            int goalColumn = nextInt() - 1;
            output.append(leastTime(startRow, startColumn, goalRow, goalColumn)).append('\n');
        }
        System.out.print(output);
    }
}
