package gichul.problems.cubing;

import gichul.description.Input;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The right run, which also notices what each move can show about a program that makes it wrongly. */
final class CubingEvents extends Cubing {
    CubingEvents(Input input) {
        super(input);
    }

    @Override
    void move(Face face, boolean clockwise) {
        event(
                switch (face) {
                    case U -> "up-face";
                    case D -> "down-face";
                    case F -> "front-face";
                    case B -> "back-face";
                    case L -> "left-face";
                    case R -> "right-face";
                });
        event(clockwise ? "clockwise" : "counter-clockwise");
        eventIf(
                Stream.of(Face.values()).anyMatch(side -> isMixed(place -> face.carries(place) && side.holds(place))),
                "mixed-layer");
        super.move(face, clockwise);
    }

    /** Returns whether these stickers have several colours. If they have only one, a wrong order cannot show. */
    private boolean isMixed(Predicate<Vector> which) {
        Set<Character> colours = new HashSet<>();
        for (Sticker sticker : stickers) {
            if (which.test(sticker.place())) {
                colours.add(sticker.colour());
            }
        }
        return colours.size() > 1;
    }
}
