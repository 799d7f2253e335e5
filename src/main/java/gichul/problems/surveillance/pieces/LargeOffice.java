package gichul.problems.surveillance.pieces;

import gichul.contract.Deadline;
import gichul.contract.SolveOptions;
import gichul.problems.surveillance.Aiming;
import gichul.problems.surveillance.Office;
import gichul.text.Message;
import gichul.text.Texts;
import java.time.Duration;

/** The whole method: make a piece of the floor, solve it, and count on the floor itself what its aims leave blind. */
public final class LargeOffice {
    static final Texts TEXTS = new Texts("problems/surveillance/pieces/messages");

    /** The most links that are taken in at one time. With all their copies they fill about 500 MB. */
    private static final int LINKS_AT_ONCE = 12_000_000;

    /** Even after the time limit, this much time is spent on turning single cameras to better aims. */
    private static final Duration TIDYING = Duration.ofMillis(500);

    private LargeOffice() {}

    public static Aiming solve(Office office, SolveOptions options) {
        return solve(office, options, LINKS_AT_ONCE);
    }

    public static Message unproved(Aiming aiming) {
        return TEXTS.message("unproved", aiming.blindCells(), aiming.lowerBound());
    }

    static Aiming solve(Office office, SolveOptions options, int linksAtOnce) {
        Deadline deadline = new Deadline(options.timeLimit());
        options.progress().report(TEXTS.message("reducing"), 0, 1);
        Floor floor = new Floor(office);
        Targets targets = new Targets(floor, linksAtOnce);
        targets.takeLeastCrowded(deadline);
        ParallelSolver solver = new ParallelSolver(deadline, options.progress());
        Solution best = new Solution(new int[floor.cameras.length], Integer.MAX_VALUE, 0);
        do {
            Solution solved =
                    deadline.passed() ? new Solution(best.aims(), best.blind(), 0) : solver.solve(targets.piece());
            int lowerBound = Math.max(best.lowerBound(), targets.neverSeen() + solved.lowerBound());
            Sight sight = new Sight(floor, solved.aims());
            if (sight.blind() > lowerBound) {
                Duration left = Duration.ofMillis((long) (1000 * Math.max(0, deadline.secondsLeft())));
                sight.improve(lowerBound, new Deadline(left.plus(TIDYING)));
            }
            best = best.and(new Solution(sight.aims(), sight.blind(), lowerBound));
            if (!best.isProved() && !deadline.passed() && !targets.takeBlind(sight)) {
                // The tidied aims leave no left-out cell blind, since the tidying only traded one blind cell for
                // another. The aims from before the tidying show which cells the piece lacks.
                targets.takeBlind(new Sight(floor, solved.aims()));
            }
        } while (!best.isProved() && !deadline.passed());
        return new Aiming(new AimedCameras(floor, best.aims()), best.blind(), best.lowerBound());
    }
}
