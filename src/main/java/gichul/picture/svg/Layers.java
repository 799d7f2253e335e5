package gichul.picture.svg;

import gichul.grid.Point;
import gichul.picture.Mark;
import gichul.picture.Mark.Dots;
import gichul.picture.Mark.Fence;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Line;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Ring;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Stroke;
import gichul.picture.Panel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The order in which marks are painted, and which of them can still be seen. */
final class Layers {
    private static final List<Class<? extends Mark>> KINDS =
            List.of(Fill.class, Ring.class, Fence.class, Line.class, Dots.class, Pin.class);

    private Layers() {}

    static List<Mark> bottomUp(Panel panel) {
        return KINDS.stream().<Mark>flatMap(kind -> panel.marks(kind).stream()).toList();
    }

    /** Returns whether some part of the mark is not painted over. */
    static boolean shows(Panel panel, Mark mark) {
        List<Mark> marks = bottomUp(panel);
        Set<Set<Point>> inSight = parts(mark);
        for (Mark above : marks.subList(marks.lastIndexOf(mark) + 1, marks.size())) {
            if (hides(above, mark)) {
                inSight.removeAll(parts(above));
            }
        }
        return !inSight.isEmpty();
    }

    private static boolean hides(Mark above, Mark below) {
        if (below instanceof Fill) {
            return above instanceof Fill;
        }
        if (below instanceof Fence covered) {
            return above instanceof Fence fence && fence.sides().containsAll(covered.sides());
        }
        if (below instanceof Line) {
            return above instanceof Line line && line.stroke() != Stroke.DASHED;
        }
        return above instanceof Dots || (above instanceof Pin pin && pin.shape() != Shape.NONE);
    }

    /** A part of a line is the two ends of one step, in either order. A part of any other mark is one place. */
    private static Set<Set<Point>> parts(Mark mark) {
        List<Point> places = mark.places();
        Set<Set<Point>> parts = new HashSet<>();
        int span = mark instanceof Line ? 2 : 1;
        for (int i = 0; i + span <= places.size(); i++) {
            parts.add(Set.copyOf(places.subList(i, i + span)));
        }
        return parts;
    }
}
