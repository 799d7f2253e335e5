package gichul.problems.surveillance.pieces;

import gichul.contract.Deadline;
import gichul.kit.lists.Tuples;
import java.util.Arrays;

/**
 * Finds cuts. The relaxation cheats by aiming cameras half one way and half another around a ring of rows that no real
 * aiming can all meet for free. Such a ring is an odd cycle of {@link TightRows} shorter than 1, and Dijkstra's search
 * from each node finds the nearest.
 */
final class OddCycles {
    /** Lengths are whole multiples of 1 / UNIT, so that an array of lists serves as the priority queue. */
    private static final int UNIT = 128;

    /** Added to every edge, so that among equal cycles the one with fewest rows wins. */
    private static final int PER_EDGE = 1;

    /** Added to the edges of each cut, so that the next cut goes another way. */
    private static final double USED = 0.03;

    private static final int MAX_VISITS = 300;

    private final TightRows graph;
    private final HalfCut cut;
    private final Tuples tried = new Tuples(0);

    /** For each node, the source whose search reached it last, plus 1. The next three arrays belong to that search. */
    private final int[] reachedFrom;

    private final int[] distances;
    private final int[] arrivedBy;
    private final boolean[] oddPath;

    private final int[] firstWaiting = new int[UNIT];
    private final int[] nextWaiting = new int[16 * MAX_VISITS];
    private final int[] waiting = new int[nextWaiting.length];
    private int queued;

    private int shortest;
    private int closingEdge;
    private final int[] rows = new int[2 * MAX_VISITS + 3];

    private OddCycles(Relaxation relaxation) {
        graph = new TightRows(relaxation);
        cut = new HalfCut(relaxation);
        reachedFrom = new int[graph.firstEdge.length];
        distances = new int[reachedFrom.length];
        arrivedBy = new int[reachedFrom.length];
        oddPath = new boolean[reachedFrom.length];
    }

    /** Adds cuts to the relaxation's program. */
    static void addCuts(Relaxation relaxation, Deadline deadline) {
        OddCycles cycles = new OddCycles(relaxation);
        for (int source = 0; source < cycles.reachedFrom.length; source++) {
            if (cycles.graph.firstEdge[source] != 0 && !deadline.passed() && cycles.search(source)) {
                cycles.addCut();
            }
        }
    }

    private boolean search(int source) {
        Arrays.fill(firstWaiting, 0);
        queued = 1;
        shortest = UNIT;
        reach(source, source + 1, 0, 0, false);
        int visits = 0;
        for (int distance = 0; 2 * distance < shortest && visits < MAX_VISITS; distance++) {
            for (int entry = firstWaiting[distance]; entry != 0 && visits < MAX_VISITS; entry = nextWaiting[entry]) {
                if (distances[waiting[entry]] == distance) {
                    visit(waiting[entry]);
                    visits++;
                }
            }
        }
        return shortest < UNIT;
    }

    private void visit(int node) {
        for (int edge = graph.firstEdge[node]; edge != 0; edge = graph.nextEdge[edge]) {
            int next = graph.to[edge];
            int distance = distances[node] + PER_EDGE + (int) (graph.lengths[edge] * UNIT);
            boolean odd = oddPath[node] ^ graph.odd[edge];
            boolean known = reachedFrom[next] == reachedFrom[node];
            if (known && distances[next] <= distances[node]) {
                if (odd != oddPath[next] && distance + distances[next] < shortest) {
                    shortest = distance + distances[next];
                    closingEdge = edge;
                }
            } else if ((!known || distance < distances[next]) && 2 * distance < shortest && queued < waiting.length) {
                reach(next, reachedFrom[node], distance, edge, odd);
            }
        }
    }

    private void reach(int node, int search, int distance, int edge, boolean odd) {
        reachedFrom[node] = search;
        distances[node] = distance;
        arrivedBy[node] = edge;
        oddPath[node] = odd;
        waiting[queued] = node;
        nextWaiting[queued] = firstWaiting[distance];
        firstWaiting[distance] = queued++;
    }

    /** Follows both ends of the closing edge back until they meet. */
    private void addCut() {
        int count = take(closingEdge, 0);
        int one = graph.to[closingEdge];
        int other = graph.to[closingEdge ^ 1];
        while (one != other) {
            int farther = distances[one] > distances[other] ? one : other;
            other = one + other - farther;
            count = take(arrivedBy[farther], count);
            one = graph.to[arrivedBy[farther] ^ 1];
        }
        Arrays.sort(rows, 0, count);
        int fresh = tried.end();
        if (count > 0 && tried.add(rows, count) == fresh) {
            cut.add(rows, count);
        }
    }

    private int take(int edge, int count) {
        if (graph.rows[edge] == TightRows.NO_ROW) {
            return count;
        }
        graph.lengths[edge] += USED;
        graph.lengths[edge ^ 1] += USED;
        rows[count] = graph.rows[edge];
        return count + 1;
    }
}
