package gichul.problems.yut;

import gichul.description.Input;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import java.util.Arrays;
import java.util.List;

/** Tries every piece for every roll, and then plays the best game. O(4^10) at most. */
class Yut extends Simulation {
    static final String NAMES = "ABCD";
    static final int OUTER = 0;
    /** The junctions (10, 20 and 30) lie this many steps apart. A move from the n-th junction follows route n. */
    static final int STEPS_BETWEEN_JUNCTIONS = 5;

    final int[] rolls;
    private final int[] moved;
    private int[] bestMoves = {};
    private int best = -1;

    final Piece[] pieces = new Piece[NAMES.length()];
    int total;
    /** For the picture: the cells that the latest move of the best game went through. */
    List<Spot> walked = List.of();

    /** A piece that has come {@code steps} steps along one of {@link Spot#ROUTES}. */
    record Piece(int route, int steps) {
        Spot spot() {
            List<Spot> spots = Spot.ROUTES.get(route);
            return spots.get(Math.min(steps, spots.size() - 1));
        }

        List<Spot> spotsSince(int earlierSteps) {
            List<Spot> spots = Spot.ROUTES.get(route);
            int here = Math.min(steps, spots.size() - 1);
            return spots.subList(Math.min(earlierSteps, here), here + 1);
        }
    }

    Yut(Input input) {
        rolls = new int[input.table("rolls").rows()];
        Arrays.setAll(rolls, turn -> input.table("rolls").getInt(turn, 0));
        moved = new int[rolls.length];
        Arrays.fill(pieces, new Piece(OUTER, 0));
    }

    @Override
    protected Object run() {
        beginSearch();
        search(0);
        restartTurns();
        for (int turn = 0; turn < bestMoves.length; turn++) {
            replay(bestMoves[turn], rolls[turn]);
        }
        walked = List.of();
        return total;
    }

    void replay(int which, int roll) {
        nextTurn();
        Piece from = pieces[which];
        play(which, roll);
        Spot to = pieces[which].spot();
        walked = pieces[which].spotsSince(from.steps());
        phase(
                to == Spot.FINISH ? "finish" : "move",
                NAMES.charAt(which),
                roll,
                to.score,
                total,
                pieces[which].route() == from.route() ? Phrase.NONE : Phrase.of("shortcut", from.spot().score));
    }

    private void search(int turn) {
        if (turn == rolls.length) {
            nextTurn();
            if (total > best) {
                best = total;
                bestMoves = moved.clone();
                StringBuilder order = new StringBuilder();
                for (int which : moved) {
                    order.append(NAMES.charAt(which));
                }
                phase("better", order.toString(), total);
            }
            return;
        }
        int totalBefore = total;
        for (int which = 0; which < pieces.length; which++) {
            Piece from = pieces[which];
            if (play(which, rolls[turn])) {
                moved[turn] = which;
                search(turn + 1);
                pieces[which] = from;
                total = totalBefore;
            }
            // The pieces after this one are on the start too, so moving them would give the same games.
            if (from.spot() == Spot.START) {
                break;
            }
        }
    }

    /** Makes the move and returns true, if it is allowed. */
    boolean play(int which, int roll) {
        if (pieces[which].spot() == Spot.FINISH) {
            return false;
        }
        Piece to = advance(pieces[which], roll);
        for (int other = 0; other < pieces.length; other++) {
            if (other != which && isBlockedBy(to, pieces[other])) {
                return false;
            }
        }
        pieces[which] = to;
        total += to.spot().score;
        return true;
    }

    Piece advance(Piece piece, int roll) {
        boolean onJunction = piece.route() == OUTER
                && piece.steps() % STEPS_BETWEEN_JUNCTIONS == 0
                && piece.steps() / STEPS_BETWEEN_JUNCTIONS < Spot.ROUTES.size();
        return new Piece(onJunction ? piece.steps() / STEPS_BETWEEN_JUNCTIONS : piece.route(), piece.steps() + roll);
    }

    boolean isBlockedBy(Piece arriving, Piece other) {
        return arriving.spot() == other.spot() && arriving.spot() != Spot.FINISH;
    }
}
