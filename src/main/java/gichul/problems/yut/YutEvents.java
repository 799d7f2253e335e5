package gichul.problems.yut;

import gichul.description.Input;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The right search, which also notices what the best game is like, and which forbidden moves would beat it. */
final class YutEvents extends Yut {
    private static final int HIGHEST_SCORE = 40;
    private static final int LAST_JUNCTION = 30;

    /** The rule that a search is allowed to break. */
    private enum Leniency {
        SHARING_ACROSS_ROUTES,
        SKIPPING_A_ROLL
    }

    YutEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        Object answer = super.run();
        eventIf(isBeatenBy(Leniency.SHARING_ACROSS_ROUTES), "routes-meet");
        eventIf(isBeatenBy(Leniency.SKIPPING_A_ROLL), "must-move");
        return answer;
    }

    @Override
    void replay(int which, int roll) {
        Piece from = pieces[which];
        Piece to = advance(from, roll);
        Spot landing = to.spot();
        eventIf(to.route() != from.route(), "shortcut-" + from.spot().score);
        eventIf(to.route() == OUTER && passesJunction(from, to), "passes-junction");
        eventIf(from.route() != OUTER && from.spot().score == LAST_JUNCTION, "inner-30");
        eventIf(landing == Spot.FINISH, "finishes");
        for (Piece other : pieces) {
            eventIf(landing.score > 0 && other.spot() != landing && other.spot().score == landing.score, "same-score");
        }
        super.replay(which, roll);
    }

    private static boolean passesJunction(Piece from, Piece to) {
        return IntStream.range(1, Spot.ROUTES.size())
                .map(route -> route * STEPS_BETWEEN_JUNCTIONS)
                .anyMatch(junction -> from.steps() < junction && junction < to.steps());
    }

    private boolean isBeatenBy(Leniency leniency) {
        Piece[] standing = new Piece[pieces.length];
        Arrays.fill(standing, new Piece(OUTER, 0));
        return canScore(total + 1, 0, standing, leniency);
    }

    /** Returns whether the rolls from this turn on can score {@code needed} points. */
    private boolean canScore(int needed, int turn, Piece[] standing, Leniency leniency) {
        if (needed <= 0 || needed > HIGHEST_SCORE * (rolls.length - turn)) {
            return needed <= 0;
        }
        boolean someoneIsStuck = false;
        for (int which = 0; which < standing.length; which++) {
            Piece from = standing[which];
            Piece to = advance(from, rolls[turn]);
            if (from.spot() == Spot.FINISH || isTaken(to, standing, leniency)) {
                someoneIsStuck = true;
            } else {
                standing[which] = to;
                if (canScore(needed - to.spot().score, turn + 1, standing, leniency)) {
                    return true;
                }
                standing[which] = from;
            }
            if (from.spot() == Spot.START) {
                break;
            }
        }
        return someoneIsStuck && leniency == Leniency.SKIPPING_A_ROLL && canScore(needed, turn + 1, standing, leniency);
    }

    private boolean isTaken(Piece arriving, Piece[] standing, Leniency leniency) {
        for (Piece other : standing) {
            boolean excused = leniency == Leniency.SHARING_ACROSS_ROUTES && arriving.route() != other.route();
            if (!excused && isBlockedBy(arriving, other)) {
                return true;
            }
        }
        return false;
    }
}
