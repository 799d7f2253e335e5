package gichul.problems.surveillance.pieces;

import java.util.Arrays;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * Plans an {@link Elimination}: the next camera to remove is always the one whose table is smallest. Removing a camera
 * makes its neighbours neighbours of each other, so the plan shows what the tables will cost before any is filled.
 */
final class EliminationOrder {
    /** The table entries that a piece may take in all. Past this, {@link CuttingPlanes} is quicker. */
    private static final int MAX_ENTRIES = 1 << 17;

    /** A target with more watchers needs a table past the limit by itself. */
    private static final int MAX_WATCHERS = Integer.numberOfTrailingZeros(MAX_ENTRIES);

    /** The cameras, in the order of their removal. */
    final int[] cameras;

    /** For each camera, the cameras of its table in rising order: itself and its neighbours when it is removed. */
    final int[][] scopes;

    private final Piece piece;

    private EliminationOrder(Piece piece) {
        this.piece = piece;
        cameras = new int[piece.cameras()];
        scopes = new int[piece.cameras()][];
    }

    /** Returns nothing if the tables would be too large. */
    static Optional<EliminationOrder> of(Piece piece) {
        EliminationOrder order = new EliminationOrder(piece);
        return order.findNeighbours() && order.plan() ? Optional.of(order) : Optional.empty();
    }

    private boolean findNeighbours() {
        int[] listedFor = new int[cameras.length];
        int[] scope = new int[cameras.length];
        long pairs = 0;
        for (int camera = 0; camera < cameras.length; camera++) {
            int size = 0;
            scope[size++] = camera;
            listedFor[camera] = camera + 1;
            for (int i = piece.firstSight[camera]; i < piece.firstSight[camera + 1]; i++) {
                int target = Piece.end(piece.sights[i]);
                for (int j = piece.firstWatcher[target]; j < piece.firstWatcher[target + 1]; j++) {
                    int other = Piece.end(piece.watchers[j]);
                    if (listedFor[other] != camera + 1) {
                        listedFor[other] = camera + 1;
                        scope[size++] = other;
                    }
                }
            }
            // A camera must have fewer than MAX_WATCHERS neighbours when it is removed. With more pairs of neighbours
            // than this, no order can remove them all.
            pairs += size;
            if (pairs > Math.min(MAX_ENTRIES, 2L * MAX_WATCHERS * cameras.length)) {
                return false;
            }
            scopes[camera] = Arrays.copyOf(scope, size);
            Arrays.sort(scopes[camera]);
        }
        return true;
    }

    private boolean plan() {
        PriorityQueue<Long> smallest = new PriorityQueue<>();
        boolean[] removed = new boolean[cameras.length];
        for (int camera = 0; camera < cameras.length; camera++) {
            smallest.add(entries(camera) << 32 | camera);
        }
        long total = 0;
        for (int count = 0; count < cameras.length && total <= MAX_ENTRIES; ) {
            long next = smallest.remove();
            int camera = (int) next;
            if (!removed[camera] && next >> 32 == entries(camera)) {
                removed[camera] = true;
                cameras[count++] = camera;
                total += next >> 32;
                for (int neighbour : scopes[camera]) {
                    if (neighbour != camera) {
                        scopes[neighbour] = join(scopes[neighbour], scopes[camera], camera);
                        smallest.add(entries(neighbour) << 32 | neighbour);
                    }
                }
            }
        }
        return total <= MAX_ENTRIES;
    }

    /** Returns the size of the camera's table. It stops counting past the limit, so the product cannot overflow. */
    private long entries(int camera) {
        long entries = 1;
        for (int i = 0; i < scopes[camera].length && entries <= MAX_ENTRIES; i++) {
            entries *= Integer.bitCount(piece.allowed[scopes[camera][i]]);
        }
        return entries;
    }

    private static int[] join(int[] one, int[] other, int without) {
        int[] both = new int[one.length + other.length];
        int size = 0;
        for (int i = 0, j = 0; i < one.length || j < other.length; ) {
            int next = j == other.length || (i < one.length && one[i] < other[j]) ? one[i++] : other[j++];
            if (next != without && (size == 0 || both[size - 1] != next)) {
                both[size++] = next;
            }
        }
        return Arrays.copyOf(both, size);
    }
}
