package gichul.problems.surveillance.pieces;

import gichul.contract.Deadline;
import java.util.Random;

/**
 * Improves an aiming by simulated annealing: it turns one camera at a time, at first also for the worse. It proves
 * nothing, so it only has to reach a bound that is already known. Its random numbers are seeded.
 */
final class Annealing {
    /**
     * The first temperature. A turn that loses one cell is made once in 28 tries at {@code HOT}, and almost never at
     * {@code COLD}, the last temperature.
     */
    private static final double HOT = 0.3;

    private static final double COLD = 0.08;

    private final Piece piece;
    private final int[] aims;

    /** For each target, how many cameras see it. */
    private final int[] seenBy;

    private final Random random;
    private int blind;

    private Annealing(Piece piece, int[] start, int seed) {
        this.piece = piece;
        aims = start.clone();
        random = new Random(seed);
        blind = piece.blind(aims);
        seenBy = new int[piece.targets()];
        for (int camera = 0; camera < aims.length; camera++) {
            for (int i = piece.firstSight[camera]; i < piece.firstSight[camera + 1]; i++) {
                seenBy[Piece.end(piece.sights[i])] += sees(piece.sights[i], aims[camera]);
            }
        }
    }

    /** Stops early once no more than {@code goal} cells are blind. */
    static Solution improve(Piece piece, int[] start, int goal, int sweeps, Deadline deadline) {
        Annealing annealing = new Annealing(piece, start, sweeps);
        Solution best = new Solution(start, annealing.blind, 0);
        for (int sweep = 0; sweep < sweeps && best.blind() > Math.max(0, goal) && !deadline.passed(); sweep++) {
            double temperature = HOT + (COLD - HOT) * sweep / sweeps;
            for (int camera = 0; camera < start.length; camera++) {
                annealing.tryTurning(camera, temperature);
            }
            if (annealing.blind < best.blind()) {
                best = new Solution(annealing.aims.clone(), annealing.blind, 0);
            }
        }
        return best;
    }

    private static int sees(int sight, int aim) {
        return (sight >> aim) & 1;
    }

    private void tryTurning(int camera, double temperature) {
        int from = aims[camera];
        int to = random.nextInt(Piece.AIMS);
        while (!Piece.has(piece.allowed[camera], to)) {
            to = random.nextInt(Piece.AIMS);
        }
        if (to == from) {
            return;
        }
        int worse = 0;
        for (int i = piece.firstSight[camera]; i < piece.firstSight[camera + 1]; i++) {
            int sight = piece.sights[i];
            int before = sees(sight, from);
            if (seenBy[Piece.end(sight)] == before) {
                worse += (before - sees(sight, to)) * piece.weights[Piece.end(sight)];
            }
        }
        if (worse <= 0 || random.nextDouble() < StrictMath.exp(-worse / temperature)) {
            for (int i = piece.firstSight[camera]; i < piece.firstSight[camera + 1]; i++) {
                seenBy[Piece.end(piece.sights[i])] += sees(piece.sights[i], to) - sees(piece.sights[i], from);
            }
            aims[camera] = to;
            blind += worse;
        }
    }
}
