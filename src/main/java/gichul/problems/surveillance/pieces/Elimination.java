package gichul.problems.surveillance.pieces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Dynamic programming over the cameras. One camera at a time is replaced by a table: for each way to aim its
 * neighbours, the fewest blind cells that its own best aim leaves. The cost is exponential only in the number of
 * neighbours, which walls keep small however many cameras there are.
 *
 * <p>A table's index counts through the aims of its cameras, the first camera fastest.
 */
final class Elimination {
    private final Piece piece;
    private final boolean[] counted;

    /** Each camera's place in the order of removal. */
    private final int[] ranks;

    /** For each camera, the tables in which it is the next to be removed. */
    private final List<List<Table>> waiting = new ArrayList<>();

    /** A removed camera's best aim, and the blind cells with it, for each way to aim its neighbours. */
    private static final class Table {
        final int[] neighbours;
        final int[] blind;
        final byte[] bestAim;

        Table(int[] neighbours, int entries) {
            this.neighbours = neighbours;
            blind = new int[entries];
            bestAim = new byte[entries];
        }
    }

    private Elimination(Piece piece) {
        this.piece = piece;
        counted = new boolean[piece.targets()];
        ranks = new int[piece.cameras()];
    }

    /** Returns the optimum, or nothing if the tables would be too large. */
    static Optional<Solution> solve(Piece piece) {
        Optional<EliminationOrder> order = EliminationOrder.of(piece);
        return order.isEmpty() ? Optional.empty() : Optional.of(new Elimination(piece).follow(order.get()));
    }

    private Solution follow(EliminationOrder order) {
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[order.cameras[rank]] = rank;
            waiting.add(new ArrayList<>());
        }
        Table[] tables = new Table[ranks.length];
        int blind = 0;
        for (int camera : order.cameras) {
            tables[camera] = remove(camera, order.scopes[camera]);
            blind += passOn(tables[camera]);
        }
        int[] aims = new int[ranks.length];
        for (int rank = ranks.length - 1; rank >= 0; rank--) {
            Table table = tables[order.cameras[rank]];
            aims[order.cameras[rank]] = table.bestAim[index(table.neighbours, aims)];
        }
        return new Solution(aims, piece.blind(aims), blind);
    }

    /** Hands the table to the first of its cameras to be removed. If it has none, returns its one number. */
    private int passOn(Table table) {
        if (table.neighbours.length == 0) {
            return table.blind[0];
        }
        int next = table.neighbours[0];
        for (int neighbour : table.neighbours) {
            next = ranks[neighbour] < ranks[next] ? neighbour : next;
        }
        waiting.get(next).add(table);
        return 0;
    }

    private Table remove(int camera, int[] unordered) {
        // With the camera last, each of its aims has a block of its own.
        int[] scope = new int[unordered.length];
        int entries = 1;
        for (int i = 0, size = 0; i < scope.length; i++) {
            scope[unordered[i] == camera ? scope.length - 1 : size++] = unordered[i];
            entries *= choices(unordered[i]);
        }
        int[] blind = new int[entries];
        int[] scratch = new int[entries];
        for (int i = piece.firstSight[camera]; i < piece.firstSight[camera + 1]; i++) {
            int target = Piece.end(piece.sights[i]);
            if (!counted[target]) {
                counted[target] = true;
                addTarget(target, scope, blind, scratch);
            }
        }
        for (Table table : waiting.get(camera)) {
            addTable(table, scope, blind, scratch);
        }
        Table table = new Table(Arrays.copyOf(scope, scope.length - 1), entries / choices(camera));
        Arrays.fill(table.blind, Integer.MAX_VALUE);
        for (int aim = 0, block = 0; aim < Piece.AIMS; aim++) {
            if (Piece.has(piece.allowed[camera], aim)) {
                keepBetter(table, aim, blind, table.blind.length * block++);
            }
        }
        return table;
    }

    private static void keepBetter(Table table, int aim, int[] blind, int from) {
        for (int i = 0; i < table.blind.length; i++) {
            if (blind[from + i] < table.blind[i]) {
                table.blind[i] = blind[from + i];
                table.bestAim[i] = (byte) aim;
            }
        }
    }

    /** Lists the entries in which no watcher sees the target, a camera at a time, and adds its cells to them. */
    private void addTarget(int target, int[] scope, int[] blind, int[] entries) {
        entries[0] = 0;
        int count = 1;
        int stride = 1;
        for (int camera : scope) {
            int seeing = aimsSeeing(camera, target);
            int blocks = Integer.bitCount(piece.allowed[camera] & ~seeing);
            for (int aim = Piece.AIMS - 1, block = blocks; aim >= 0; aim--) {
                if (Piece.has(piece.allowed[camera] & ~seeing, aim)) {
                    copyShifted(entries, count, --block, choice(camera, aim) * stride);
                }
            }
            count *= blocks;
            stride *= choices(camera);
        }
        for (int i = 0; i < count; i++) {
            blind[entries[i]] += piece.weights[target];
        }
    }

    /** Lists, for each entry, the table's entry for the same aims, and adds that. */
    private void addTable(Table table, int[] scope, int[] blind, int[] entries) {
        entries[0] = 0;
        int count = 1;
        for (int camera : scope) {
            for (int choice = 1; choice < choices(camera); choice++) {
                copyShifted(entries, count, choice, choice * stride(table.neighbours, camera));
            }
            count *= choices(camera);
        }
        for (int i = 0; i < count; i++) {
            blind[i] += table.blind[entries[i]];
        }
    }

    private static void copyShifted(int[] entries, int count, int block, int shift) {
        for (int i = 0; i < count; i++) {
            entries[block * count + i] = entries[i] + shift;
        }
    }

    private int aimsSeeing(int camera, int target) {
        for (int i = piece.firstWatcher[target]; i < piece.firstWatcher[target + 1]; i++) {
            if (Piece.end(piece.watchers[i]) == camera) {
                return Piece.aims(piece.watchers[i]);
            }
        }
        return 0;
    }

    /** How far apart the table's entries for two aims of the camera are: 0 if the table does not depend on it. */
    private int stride(int[] scope, int camera) {
        int stride = 1;
        for (int member : scope) {
            if (member == camera) {
                return stride;
            }
            stride *= choices(member);
        }
        return 0;
    }

    private int index(int[] scope, int[] aims) {
        int index = 0;
        for (int camera : scope) {
            index += choice(camera, aims[camera]) * stride(scope, camera);
        }
        return index;
    }

    private int choices(int camera) {
        return Integer.bitCount(piece.allowed[camera]);
    }

    /** The aim's place among the camera's allowed ones. */
    private int choice(int camera, int aim) {
        return Integer.bitCount(piece.allowed[camera] & ((1 << aim) - 1));
    }
}
