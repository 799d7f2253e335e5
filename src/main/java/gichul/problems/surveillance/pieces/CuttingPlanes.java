package gichul.problems.surveillance.pieces;

import gichul.contract.Deadline;
import java.util.Optional;

/**
 * Closes in on a piece's optimum from both sides. From below: the {@link Relaxation}, tightened round by round with
 * {@link OddCycles}. From above: the best aiming among the aims that the relaxation uses. When the two meet the aiming
 * is proved, and in open halls they nearly always do.
 */
final class CuttingPlanes {
    private static final int PASSES_PER_ROUND = 40;
    private static final int MAX_ROUNDS = 100;

    /** The search gives up after this many rounds in which the bound has risen by less than {@link #PROGRESS}. */
    private static final int PATIENCE = 8;

    private static final double PROGRESS = 0.05;

    /** An aim with a smaller share than this counts as unused. */
    private static final double USED = 0.05;

    private static final int SWEEPS_PER_ROUND = 30;

    private final Relaxation relaxation;
    private final Piece piece;
    private final Deadline deadline;

    CuttingPlanes(Piece piece, Deadline deadline) {
        this.piece = piece;
        this.deadline = deadline;
        relaxation = new Relaxation(piece);
    }

    /** Works until the aiming is proved, the bound reaches {@code useless} or stalls, or the time is up. */
    Solution solve(int useless) {
        LinearProgram program = relaxation.program;
        Solution best = Solution.first(piece);
        double before = 0;
        double lastProgress = 0;
        for (int round = 1, stalled = 0; round <= MAX_ROUNDS && stalled < PATIENCE; round++) {
            program.improve(PASSES_PER_ROUND, deadline);
            double bound = program.lowerBound();
            best = best.atLeast((int) Math.ceil(bound));
            boolean late = deadline.passed();
            // While the bound still climbs fast there is little hope of meeting it.
            boolean hopeful = bound - before < 1 || (round > 2 && Integer.bitCount(round) == 1);
            if (!best.isProved() && best.lowerBound() < useless && (hopeful || late)) {
                best = best.and(late ? favourites() : amongUsedAims(best.lowerBound(), SWEEPS_PER_ROUND * round));
            }
            if (best.isProved() || best.lowerBound() >= useless || late) {
                break;
            }
            stalled = bound < lastProgress + PROGRESS ? stalled + 1 : 0;
            lastProgress = stalled == 0 ? bound : lastProgress;
            before = bound;
            program.dropIdleRows(relaxation.ownRows());
            OddCycles.addCuts(relaxation, deadline);
        }
        return best;
    }

    /** Returns the camera to branch on: one that sees much, and that the relaxation divides between several aims. */
    int mostTorn() {
        int mostTorn = 0;
        for (int camera = 1; camera < piece.cameras(); camera++) {
            mostTorn = doubt(camera) > doubt(mostTorn) ? camera : mostTorn;
        }
        return mostTorn;
    }

    private double doubt(int camera) {
        double favoured = relaxation.share(camera, 1 << relaxation.favourite(camera, piece.allowed[camera]));
        return (1 - favoured) * (piece.firstSight[camera + 1] - piece.firstSight[camera]);
    }

    private Solution favourites() {
        int[] aims = new int[piece.cameras()];
        for (int camera = 0; camera < aims.length; camera++) {
            aims[camera] = relaxation.favourite(camera, piece.allowed[camera]);
        }
        return new Solution(aims, piece.blind(aims), 0);
    }

    /**
     * Searches only the aims that the relaxation uses. Most cameras have just one, so the others split into small
     * pieces.
     */
    private Solution amongUsedAims(int goal, int sweeps) {
        int[] used = new int[piece.cameras()];
        for (int camera = 0; camera < used.length; camera++) {
            used[camera] = 1 << relaxation.favourite(camera, piece.allowed[camera]);
            for (int aim = 0; aim < Piece.AIMS; aim++) {
                used[camera] |= relaxation.share(camera, 1 << aim) > USED ? 1 << aim : 0;
            }
        }
        Split split = new Split(piece, used);
        int blind = split.blind;
        for (Piece part : split.pieces) {
            Optional<Solution> narrow = deadline.passed() ? Optional.empty() : Elimination.solve(part);
            Solution solution = narrow.isPresent() ? narrow.get() : anneal(part, goal - blind, sweeps);
            split.adopt(part, solution.aims());
            blind += solution.blind();
        }
        return new Solution(split.aims, piece.blind(split.aims), 0);
    }

    private Solution anneal(Piece part, int goal, int sweeps) {
        int[] aims = new int[part.cameras()];
        for (int camera = 0; camera < aims.length; camera++) {
            aims[camera] = relaxation.favourite(part.origins[camera], part.allowed[camera]);
        }
        return Annealing.improve(part, aims, goal, sweeps, deadline);
    }
}
