package gichul.problems.surveillance.pieces;

import gichul.grid.Cell;
import gichul.problems.surveillance.Camera;
import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.Predicate;

/** An unmodifiable list that makes each {@link Camera} only when it is asked for. */
public final class AimedCameras extends AbstractList<Camera> implements RandomAccess {
    private final Floor floor;
    private final int[] aims;

    AimedCameras(Floor floor, int[] aims) {
        this.floor = floor;
        this.aims = aims;
    }

    /** Returns a test of whether these cameras leave a cell blind. */
    public Predicate<Cell> blindness() {
        Sight sight = new Sight(floor, aims);
        return cell -> sight.isBlind(cell.row() * floor.columns + cell.column());
    }

    @Override
    public Camera get(int index) {
        return floor.camera(index, aims[index]);
    }

    @Override
    public int size() {
        return aims.length;
    }
}
