package gichul.problems.surveillance.pieces;

import gichul.contract.Deadline;
import gichul.kit.lists.Tuples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** What is left of a piece after its {@link Reduction}: smaller pieces that share no camera and no target. */
final class Split {
    /** The cells that are blind however the smaller pieces are aimed. */
    final int blind;

    /** Smallest first, so that a hard one cannot take the time of the easy ones. */
    final List<Piece> pieces = new ArrayList<>();

    /** An aim for each camera of the whole. It is final for those in no smaller piece. */
    final int[] aims;

    private final Piece whole;
    private final Reduction reduction;
    private final boolean[] reached;
    private final boolean[] taken;

    /** The cameras of the piece being gathered, and each one's place in that list. */
    private final int[] members;

    private final int[] places;
    private int count;
    private final int[] links;

    /** Splits the piece in which each camera has only these of its aims. */
    Split(Piece whole, int[] only) {
        this.whole = whole;
        reduction = new Reduction(whole, only);
        blind = reduction.blind();
        aims = new int[whole.cameras()];
        reached = new boolean[whole.cameras()];
        taken = new boolean[whole.targets()];
        members = new int[whole.cameras()];
        places = new int[whole.cameras()];
        links = new int[whole.cameras()];
        for (int camera = 0; camera < aims.length; camera++) {
            aims[camera] = Integer.numberOfTrailingZeros(reduction.allowed(camera));
            if (!reached[camera] && Integer.bitCount(reduction.allowed(camera)) > 1) {
                pieces.add(gather(camera));
            }
        }
        pieces.sort(new BySize());
    }

    /** This is not a lambda, since the JVM takes longer to set up its first lambda than to solve a small office. */
    private static final class BySize implements Comparator<Piece> {
        @Override
        public int compare(Piece one, Piece other) {
            return Integer.compare(one.cameras(), other.cameras());
        }
    }

    /** Writes a smaller piece's aims into those of the whole. */
    void adopt(Piece piece, int[] itsAims) {
        for (int camera = 0; camera < itsAims.length; camera++) {
            aims[piece.origins[camera]] = itsAims[camera];
        }
    }

    /** Searches breadth first. Targets left with the same watchers become one. */
    private Piece gather(int first) {
        count = 0;
        reach(first);
        Tuples targets = new Tuples(1);
        for (int member = 0; member < count; member++) {
            Deadline.stopIfInterrupted();
            takeTargetsOf(members[member], targets);
        }
        int[] allowed = new int[count];
        for (int member = 0; member < count; member++) {
            allowed[member] = reduction.allowed(members[member]);
        }
        return new Piece(Arrays.copyOf(members, count), allowed, targets);
    }

    private void takeTargetsOf(int camera, Tuples targets) {
        for (int i = whole.firstSight[camera]; i < whole.firstSight[camera + 1]; i++) {
            int target = Piece.end(whole.sights[i]);
            if (!taken[target] && reduction.isOpen(target) && (whole.sights[i] & reduction.allowed(camera)) != 0) {
                taken[target] = true;
                Piece.addCells(targets, links, listWatchers(target), whole.weights[target]);
            }
        }
    }

    private int listWatchers(int target) {
        int listed = 0;
        for (int i = whole.firstWatcher[target]; i < whole.firstWatcher[target + 1]; i++) {
            int camera = Piece.end(whole.watchers[i]);
            int seeing = whole.watchers[i] & reduction.allowed(camera);
            if (seeing != 0) {
                links[listed++] = Piece.link(reach(camera), seeing | (whole.watchers[i] & Piece.IN_COLUMN));
            }
        }
        return listed;
    }

    private int reach(int camera) {
        if (!reached[camera]) {
            reached[camera] = true;
            places[camera] = count;
            members[count++] = camera;
        }
        return places[camera];
    }
}
