package gichul.problems.surveillance.pieces;

import gichul.kit.lists.Tuples;

/**
 * A piece as a linear program, in which a camera may be aimed partly one way and partly another.
 *
 * <p>A gap is the watchers that a target has in its row, or in its column; the cells between two neighbouring cameras
 * share one. The variables are: for each camera and aim, that it is so aimed; for each gap, that it is dark; and for
 * each crossing of two gaps, that it is blind. The rows come in the same order:
 *
 * <pre>
 * a camera has one aim at most             - aims                     &gt;= -1
 * a gap is dark unless an aim sees it      dark + aims that see it    &gt;=  1
 * a crossing of two dark gaps is blind     blind - dark - other dark  &gt;= -1
 * </pre>
 */
final class Relaxation {
    final LinearProgram program;
    final int cameras;
    final int gaps;
    final int crossings;

    Relaxation(Piece piece) {
        cameras = piece.cameras();
        // Two values are kept for each gap: its number, and how many cells lie in this gap and in no other.
        Tuples found = new Tuples(2);
        int[] pairs = new int[2 * piece.targets()];
        int[] weights = new int[piece.targets()];
        int[] links = new int[cameras];
        int crossed = 0;
        for (int target = 0; target < piece.targets(); target++) {
            int inRow = gap(piece, target, 0, found, links);
            int inColumn = gap(piece, target, Piece.IN_COLUMN, found, links);
            if (inRow == 0 || inColumn == 0) {
                found.set(inRow + inColumn, 1, found.get(inRow + inColumn, 1) + piece.weights[target]);
            } else {
                pairs[2 * crossed] = (int) found.get(inRow, 0);
                pairs[2 * crossed + 1] = (int) found.get(inColumn, 0);
                weights[crossed++] = piece.weights[target];
            }
        }
        gaps = found.size();
        crossings = crossed;
        int[] costs = new int[dark(gaps) + crossings];
        System.arraycopy(weights, 0, costs, dark(gaps), crossings);
        for (int gap = 0, id = Tuples.FIRST_ID; gap < gaps; gap++, id = found.after(id)) {
            costs[dark(gap)] = (int) found.get(id, 1);
        }
        program = new LinearProgram(costs);
        addRows(piece, found, pairs);
    }

    static int aimed(int camera, int aim) {
        return camera * Piece.AIMS + aim;
    }

    int dark(int gap) {
        return cameras * Piece.AIMS + gap;
    }

    /** Returns how much of the camera is aimed in one of these ways, from 0 to about 1. */
    double share(int camera, int aims) {
        double share = 0;
        for (int aim = 0; aim < Piece.AIMS; aim++) {
            share += Piece.has(aims, aim) ? program.value(aimed(camera, aim)) : 0;
        }
        return share;
    }

    /** Returns the one of these aims that has the largest share. */
    int favourite(int camera, int aims) {
        int best = Integer.numberOfTrailingZeros(aims);
        for (int aim = best + 1; aim < Piece.AIMS; aim++) {
            best = Piece.has(aims, aim) && share(camera, 1 << aim) > share(camera, 1 << best) ? aim : best;
        }
        return best;
    }

    /** Returns how many rows there are before any cut is added. */
    int ownRows() {
        return cameras + gaps + crossings;
    }

    /** Returns the id of the target's gap on one side, or 0 if it has no watcher there. */
    private static int gap(Piece piece, int target, int side, Tuples found, int[] links) {
        int count = 0;
        for (int i = piece.firstWatcher[target]; i < piece.firstWatcher[target + 1]; i++) {
            if ((piece.watchers[i] & Piece.IN_COLUMN) == side) {
                links[count++] = piece.watchers[i];
            }
        }
        if (count == 0) {
            return 0;
        }
        int fresh = found.end();
        int id = found.add(links, count);
        if (id == fresh) {
            found.set(id, 0, found.size() - 1);
        }
        return id;
    }

    private void addRows(Piece piece, Tuples found, int[] pairs) {
        for (int camera = 0; camera < cameras; camera++) {
            addAims(camera, piece.allowed[camera], -1);
            program.endRow(-1);
        }
        for (int gap = 0, id = Tuples.FIRST_ID; gap < gaps; gap++, id = found.after(id)) {
            program.addTerm(dark(gap), 1);
            for (int i = 0; i < found.length(id); i++) {
                addAims(Piece.end(found.item(id, i)), found.item(id, i), 1);
            }
            program.endRow(1);
        }
        for (int crossing = 0; crossing < crossings; crossing++) {
            program.addTerm(dark(gaps) + crossing, 1);
            program.addTerm(dark(pairs[2 * crossing]), -1);
            program.addTerm(dark(pairs[2 * crossing + 1]), -1);
            program.endRow(-1);
        }
    }

    private void addAims(int camera, int aims, int factor) {
        for (int aim = 0; aim < Piece.AIMS; aim++) {
            if (Piece.has(aims, aim)) {
                program.addTerm(aimed(camera, aim), factor);
            }
        }
    }
}
