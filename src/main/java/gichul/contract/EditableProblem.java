package gichul.contract;

import java.util.Map;

/** A problem whose input can also be edited by clicking on its picture. */
public interface EditableProblem<I> extends Problem<I> {
    /**
     * Returns an editor of the instance. Refuses one that is too large to click on.
     *
     * @param settings what {@link Editor#settings} last returned, or nothing. The instance may have changed since.
     */
    Editor<I> editor(I instance, Map<String, Integer> settings);

    /** Returns the instance from which editing starts when there is no input yet. */
    I blank();
}
