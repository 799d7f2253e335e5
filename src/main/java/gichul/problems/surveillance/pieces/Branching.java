package gichul.problems.surveillance.pieces;

import gichul.problem.Deadline;
import java.util.Optional;

/**
 * Branch and bound, for when CP-SAT cannot be had. It tries each aim of the busiest camera, and reduces and splits again
 * after each, until the pieces are narrow enough for {@link Elimination}.
 */
final class Branching {
    private final Deadline deadline;

    Branching(Deadline deadline) {
        this.deadline = deadline;
    }

    Solution improve(Piece piece, Solution known) {
        return known.and(branch(piece, known, known.blind()));
    }

    /** Returns the optimum, or else a lower bound of at least {@code useless}, unless the time runs out. */
    private Solution solve(Piece piece, int useless) {
        Optional<Solution> narrow = Elimination.solve(piece);
        return narrow.isPresent() ? narrow.get() : branch(piece, Solution.first(piece), useless);
    }

    private Solution branch(Piece piece, Solution known, int useless) {
        if (known.isProved() || known.lowerBound() >= useless || deadline.passed()) {
            return known;
        }
        int camera = busiest(piece);
        Solution best = known;
        int lowerBound = Integer.MAX_VALUE;
        for (int turn = 0; turn < Piece.AIMS; turn++) {
            int aim = (known.aims()[camera] + turn) % Piece.AIMS;
            if (Piece.has(piece.allowed[camera], aim)) {
                Solution turned = solveWith(piece, camera, aim, Math.min(useless, best.blind()));
                best = turned.blind() < best.blind() ? turned : best;
                lowerBound = Math.min(lowerBound, turned.lowerBound());
            }
        }
        return new Solution(best.aims(), best.blind(), Math.max(known.lowerBound(), lowerBound));
    }

    private Solution solveWith(Piece piece, int camera, int aim, int useless) {
        if (deadline.passed()) {
            return Solution.first(piece);
        }
        int[] only = piece.allowed.clone();
        only[camera] = 1 << aim;
        Split split = new Split(piece, only);
        int lowerBound = split.blind;
        for (Piece part : split.pieces) {
            if (lowerBound < useless) {
                Solution solution = solve(part, useless - lowerBound);
                split.adopt(part, solution.aims());
                lowerBound += solution.lowerBound();
            }
        }
        return new Solution(split.aims, piece.blind(split.aims), lowerBound);
    }

    private static int busiest(Piece piece) {
        int busiest = 0;
        for (int camera = 1; camera < piece.cameras(); camera++) {
            busiest = sights(piece, camera) > sights(piece, busiest) ? camera : busiest;
        }
        return busiest;
    }

    private static int sights(Piece piece, int camera) {
        return piece.firstSight[camera + 1] - piece.firstSight[camera];
    }
}
