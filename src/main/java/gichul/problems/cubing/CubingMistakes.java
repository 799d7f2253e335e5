package gichul.problems.cubing;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.kit.MistakeList;
import gichul.kit.lists.Combinations;
import gichul.kit.lists.Lists;
import gichul.kit.shrink.GridEdits;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Typical wrong solutions. Most programs have separate code for each face, so each mistake has a form for every face.
 */
final class CubingMistakes {
    private static final List<Face> FACES = List.of(Face.values());

    private CubingMistakes() {}

    static void addTo(MistakeList<Cubing> mistakes) {
        mistakes.addEach("face-not-turned", faceSets(), faces -> turningTheFace(faces, 3));
        mistakes.addEach("face-turned-backwards", faceSets(), faces -> turningTheFace(faces, 2));
        mistakes.addEach("direction-reversed", faceSets(), CubingMistakes::reversed);
        mistakes.addEach("strip-reversed", FACES.stream().flatMap(CubingMistakes::withStripsReversed), form -> form);
        mistakes.add("cube-not-reset", input -> new Cubing(input) {
            @Override
            void reset() {}
        });
        mistakes.addEach(
                "colours-misplaced", Stream.of("wyorgb", "wyrobg", "wyorbg", "wygbro"), CubingMistakes::painted);
        mistakes.addEach("top-printed-wrongly", Lists.indices(8).stream().skip(1), CubingMistakes::printing);
        mistakes.add("last-move-skipped", input -> new Cubing(input) {
            @Override
            List<String> movesOf(Input cube) {
                return super.movesOf(cube).subList(0, cube.number("n") - 1);
            }
        });
    }

    /** All the faces, the three that look away from the learner, or a single one. */
    private static Stream<Set<Face>> faceSets() {
        return Stream.concat(
                Stream.of(Set.copyOf(FACES), Set.of(Face.B, Face.D, Face.L)),
                FACES.stream().map(Set::of));
    }

    /** After the right quarter turn, the stickers on the face itself are turned by extra quarters. */
    private static Function<Input, Cubing> turningTheFace(Set<Face> faces, int extraQuarters) {
        return input -> new Cubing(input) {
            @Override
            void turnClockwise(Face face) {
                super.turnClockwise(face);
                for (int quarter = 0; faces.contains(face) && quarter < extraQuarters; quarter++) {
                    relocate(face::holds, place -> place.turnedAbout(face.outward()));
                }
            }
        };
    }

    private static Function<Input, Cubing> reversed(Set<Face> faces) {
        return input -> new Cubing(input) {
            @Override
            void move(Face face, boolean clockwise) {
                super.move(face, clockwise != faces.contains(face));
            }
        };
    }

    /**
     * One or two of the four strips round the face end up reversed. That happens in every quarter turn, or only in the
     * program's code for + or for -.
     */
    private static Stream<Function<Input, Cubing>> withStripsReversed(Face turned) {
        List<Face> sides = FACES.stream()
                .filter(side -> side.outward().dot(turned.outward()) == 0)
                .toList();
        return Stream.of(1, 2)
                .flatMap(count -> Combinations.list(sides.size(), count).stream())
                .map(chosen -> chosen.stream().map(sides::get).toList())
                .flatMap(strips -> Stream.of("each quarter", "+", "-").map(when -> reversing(turned, strips, when)));
    }

    private static Function<Input, Cubing> reversing(Face turned, List<Face> strips, String when) {
        return input -> new Cubing(input) {
            @Override
            void move(Face face, boolean clockwise) {
                super.move(face, clockwise);
                reverseIf(face == turned && when.equals(clockwise ? "+" : "-"));
            }

            @Override
            void turnClockwise(Face face) {
                super.turnClockwise(face);
                reverseIf(face == turned && when.equals("each quarter"));
            }

            private void reverseIf(boolean slips) {
                for (Face side : slips ? strips : List.<Face>of()) {
                    Vector along = side.outward().cross(turned.outward());
                    relocate(
                            place -> side.holds(place) && place.dot(turned.outward()) == 2,
                            place -> place.plus(-2 * place.dot(along), along));
                }
            }
        };
    }

    /** Takes the colours of U, D, F, B, L and R. */
    private static Function<Input, Cubing> painted(String colours) {
        return input -> new Cubing(input) {
            @Override
            void reset() {
                paint(face -> colours.charAt(FACES.indexOf(face)));
            }
        };
    }

    private static Function<Input, Cubing> printing(int symmetry) {
        Grid<Cell> places = GridEdits.symmetries(Grid.of(3, 3, cell -> cell)).get(symmetry);
        return input -> new Cubing(input) {
            @Override
            char top(int row, int column) {
                return super.top(
                        places.get(row, column).row(), places.get(row, column).column());
            }
        };
    }
}
