package gichul.problems.surveillance;

import gichul.problems.surveillance.pieces.AimedCameras;
import java.util.List;

/**
 * An aim for every camera, and how good it is.
 *
 * @param cameras row by row
 * @param blindCells how many empty cells these aims leave unseen
 * @param lowerBound no aiming leaves fewer blind cells than this
 */
public record Aiming(List<Camera> cameras, int blindCells, int lowerBound) {
    /** Copies the list. */
    public Aiming {
        // The solver's own list cannot change, and a copy would make millions of objects that few callers read.
        cameras = cameras instanceof AimedCameras ? cameras : List.copyOf(cameras);
    }

    /** Returns whether no aiming can do better. */
    public boolean optimal() {
        return blindCells == lowerBound;
    }
}
