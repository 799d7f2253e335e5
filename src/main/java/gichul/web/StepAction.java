package gichul.web;

import gichul.grid.Point;
import gichul.picture.Mark;
import gichul.picture.Panel;
import gichul.picture.Scene;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The place of a panel where a step acts, for a picture that is too large to be seen whole. */
record StepAction(int panel, long x, long y) {
    /** What a mark shows at one place. */
    private record Sight(Point place, Object look) {}

    /** Returns the middlemost place at which something new is drawn or, failing that, something is gone. */
    static Optional<StepAction> between(Scene before, Scene after) {
        int panels = Math.min(before.panels().size(), after.panels().size());
        for (int panel = 0; panel < panels; panel++) {
            Set<Sight> old = sightsOf(before.panels().get(panel));
            Set<Sight> present = sightsOf(after.panels().get(panel));
            Optional<Point> place =
                    middlemost(placesOnlyIn(present, old)).or(() -> middlemost(placesOnlyIn(old, present)));
            if (place.isPresent()) {
                return Optional.of(
                        new StepAction(panel, place.get().x(), place.get().y()));
            }
        }
        return Optional.empty();
    }

    /** A pin's shape and ink are ignored, since a pin that only loses its "changed" box has not changed. */
    private static Set<Sight> sightsOf(Panel panel) {
        Set<Sight> sights = new LinkedHashSet<>();
        for (Mark mark : panel.marks()) {
            Object look = mark instanceof Mark.Pin pin
                    ? List.of(pin.text(), pin.arrows())
                    : List.of(mark.getClass(), mark.ink());
            mark.places().forEach(place -> sights.add(new Sight(place, look)));
        }
        return sights;
    }

    private static List<Point> placesOnlyIn(Set<Sight> one, Set<Sight> other) {
        return one.stream()
                .filter(sight -> !other.contains(sight))
                .map(Sight::place)
                .toList();
    }

    private static Optional<Point> middlemost(Collection<Point> places) {
        double x = places.stream().mapToLong(Point::x).average().orElse(0);
        double y = places.stream().mapToLong(Point::y).average().orElse(0);
        return places.stream()
                .min(Comparator.comparingDouble(place -> Math.hypot((double) place.x() - x, (double) place.y() - y)));
    }
}
