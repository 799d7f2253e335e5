package gichul.problems.surveillance.pieces;

import gichul.problems.surveillance.Camera;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An unmodifiable list that makes each {@link Camera} only when it is asked for. */
public final class AimedCameras extends AbstractList<Camera> implements RandomAccess {
    private final Floor floor;
    private final int[] aims;

    AimedCameras(Floor floor, int[] aims) {
        this.floor = floor;
        this.aims = aims;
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
