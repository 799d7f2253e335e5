package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/**
 * The model answer. What each aim of each camera sees is worked out once, as a mask with a bit for each cell. A
 * combination is then an OR of masks, so nothing is copied or undone. A branch is dropped when it could not beat the
 * best so far even if every later camera looked all ways at once. At worst it visits 4^cameras combinations.
 */
final class MaskSearch {
    private final Office office;
    private final List<Cell> cameras;

    /** For each camera, for each of its aims, the cells seen. */
    private final List<List<BitSet>> masks = new ArrayList<>();

    /** For each camera, the cells that it or a later camera could see. */
    private final BitSet[] stillPossible;

    private final int[] chosen;
    private int[] best;
    private int mostSeen = -1;
    private long visited;

    MaskSearch(Office office) {
        this.office = office;
        cameras = office.cameras();
        for (Cell camera : cameras) {
            List<BitSet> choices = new ArrayList<>();
            for (Set<Direction> aim : office.tiles().get(camera).aims()) {
                choices.add(mask(camera, aim));
            }
            masks.add(choices);
        }
        stillPossible = new BitSet[cameras.size() + 1];
        stillPossible[cameras.size()] = new BitSet();
        for (int camera = cameras.size() - 1; camera >= 0; camera--) {
            BitSet allWays = mask(cameras.get(camera), EnumSet.allOf(Direction.class));
            stillPossible[camera] = union(stillPossible[camera + 1], allWays);
        }
        chosen = new int[cameras.size()];
        best = chosen;
    }

    Aiming solve() {
        search(0, new BitSet());
        int blindCells = Collections.frequency(office.tiles().values(), Tile.EMPTY) - mostSeen;
        return new Aiming(aimed(best), blindCells, blindCells);
    }

    /** Gives the visitor every combination, with no pruning, and how many cells it sees. The array is reused. */
    void visitAll(ObjIntConsumer<int[]> visitor) {
        visitAll(0, new BitSet(), visitor);
    }

    /** Returns the cameras, each turned to the aim of that index. */
    List<Camera> aimed(int[] aims) {
        List<Camera> aimed = new ArrayList<>();
        for (int camera = 0; camera < cameras.size(); camera++) {
            Tile type = office.tiles().get(cameras.get(camera));
            aimed.add(new Camera(cameras.get(camera), type, type.aims().get(aims[camera])));
        }
        return aimed;
    }

    /** Returns how many whole combinations {@link #solve} looked at. */
    long visited() {
        return visited;
    }

    private void search(int camera, BitSet seen) {
        if (camera == cameras.size()) {
            visited++;
            if (seen.cardinality() > mostSeen) {
                mostSeen = seen.cardinality();
                best = chosen.clone();
            }
            return;
        }
        if (union(seen, stillPossible[camera]).cardinality() <= mostSeen) {
            return;
        }
        for (int aim = 0; aim < masks.get(camera).size(); aim++) {
            chosen[camera] = aim;
            search(camera + 1, union(seen, masks.get(camera).get(aim)));
        }
    }

    private void visitAll(int camera, BitSet seen, ObjIntConsumer<int[]> visitor) {
        if (camera == cameras.size()) {
            visitor.accept(chosen, seen.cardinality());
            return;
        }
        for (int aim = 0; aim < masks.get(camera).size(); aim++) {
            chosen[camera] = aim;
            visitAll(camera + 1, union(seen, masks.get(camera).get(aim)), visitor);
        }
    }

    private BitSet mask(Cell camera, Set<Direction> aim) {
        BitSet mask = new BitSet();
        for (Direction direction : aim) {
            for (Cell cell : office.ray(camera, direction)) {
                mask.set(cell.row() * office.tiles().columns() + cell.column());
            }
        }
        return mask;
    }

    private static BitSet union(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.or(other);
        return both;
    }
}
