package gichul.problems.surveillance.pieces;

import gichul.contract.Deadline;
import java.util.Optional;

/**
 * Solves a piece by branch and bound. {@link Elimination} or {@link CuttingPlanes} nearly always settles it at once.
 * Otherwise it tries each aim of a camera that the relaxation cannot decide on, and reduces, splits and bounds again.
 */
final class Branching {
    /** Each level keeps a copy of its piece. A search that needs more than this could not finish in a lifetime. */
    private static final int MAX_HELD_LINKS = 20_000_000;

    /** Each level counts as this many more links, so that even small pieces cannot overflow the stack. */
    private static final int LINKS_PER_LEVEL = 40_000;

    private final Deadline deadline;
    private long heldLinks;

    Branching(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Returns the optimum, or else a lower bound of at least {@code useless}, unless the time runs out. */
    Solution solve(Piece piece, int useless) {
        Optional<Solution> narrow = Elimination.solve(piece);
        if (narrow.isPresent()) {
            return narrow.get();
        }
        Bounded bounded = bound(piece, useless);
        return branch(piece, bounded.known(), bounded.camera(), useless);
    }

    private record Bounded(Solution known, int camera) {}

    /** This is a method of its own, so that the relaxation's memory can be freed before the branching starts. */
    private Bounded bound(Piece piece, int useless) {
        CuttingPlanes planes = new CuttingPlanes(piece, deadline);
        return new Bounded(planes.solve(useless), planes.mostTorn());
    }

    /** Tries each aim of the camera, to close the gap that {@code known} leaves. */
    Solution branch(Piece piece, Solution known, int camera, int useless) {
        if (known.isProved() || known.lowerBound() >= useless || heldLinks > MAX_HELD_LINKS) {
            return known;
        }
        heldLinks += LINKS_PER_LEVEL + piece.watchers.length;
        Solution best = known;
        int lowerBound = Integer.MAX_VALUE;
        for (int turn = 0; turn < Piece.AIMS; turn++) {
            int aim = (known.aims()[camera] + turn) % Piece.AIMS;
            if (Piece.has(piece.allowed[camera], aim)) {
                boolean stop = best.blind() == known.lowerBound() || deadline.passed();
                Solution turned = stop ? known : solveWith(piece, camera, aim, Math.min(useless, best.blind()));
                best = turned.blind() < best.blind() ? turned : best;
                lowerBound = Math.min(lowerBound, turned.lowerBound());
            }
        }
        heldLinks -= LINKS_PER_LEVEL + piece.watchers.length;
        return new Solution(best.aims(), best.blind(), Math.max(known.lowerBound(), lowerBound));
    }

    private Solution solveWith(Piece piece, int camera, int aim, int useless) {
        int[] only = piece.allowed.clone();
        only[camera] = 1 << aim;
        Split split = new Split(piece, only);
        int lowerBound = split.blind;
        for (Piece part : split.pieces) {
            if (lowerBound < useless && !deadline.passed()) {
                Solution solution = solve(part, useless - lowerBound);
                split.adopt(part, solution.aims());
                lowerBound += solution.lowerBound();
            }
        }
        return new Solution(split.aims, piece.blind(split.aims), lowerBound);
    }
}
