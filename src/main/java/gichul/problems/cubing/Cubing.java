package gichul.problems.cubing;

import gichul.description.Input;
import gichul.kit.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Stickers are points in space, so one rotation serves all twelve moves, with no table of strips. O(moves x 54). */
class Cubing extends Simulation {
    private final List<Input> cubes;
    final List<Sticker> stickers = new ArrayList<>();
    /** For the picture: the face that has just been turned. */
    Optional<Face> justTurned = Optional.empty();

    record Sticker(Vector place, char colour) {}

    Cubing(Input input) {
        cubes = input.each("cubes");
        paint(face -> face.colour);
    }

    @Override
    protected Object run() {
        List<String> lines = new ArrayList<>();
        for (int cube = 1; cube <= cubes.size(); cube++) {
            reset();
            eventIf(cube > 1, "next-cube");
            phase("reset", cube);
            List<String> moves = movesOf(cubes.get(cube - 1));
            for (int index = 0; index < moves.size(); index++) {
                String move = moves.get(index);
                nextTurn();
                Face face = Face.valueOf(move.substring(0, 1));
                move(face, move.endsWith("+"));
                justTurned = Optional.of(face);
                prints(index == moves.size() - 1 ? 3 : 0);
                phase("turn", cube, index + 1, move);
            }
            justTurned = Optional.empty();
            for (int row = 0; row < 3; row++) {
                lines.add("" + top(row, 0) + top(row, 1) + top(row, 2));
            }
        }
        return String.join("\n", lines);
    }

    void reset() {
        paint(face -> face.colour);
    }

    final void paint(Function<Face, Character> colour) {
        stickers.clear();
        for (Face face : Face.values()) {
            for (int place = 0; place < 9; place++) {
                stickers.add(new Sticker(face.sticker(place / 3, place % 3), colour.apply(face)));
            }
        }
    }

    List<String> movesOf(Input cube) {
        return cube.words("moves");
    }

    /** A counter-clockwise turn is the same as three clockwise turns. */
    void move(Face face, boolean clockwise) {
        for (int quarters = clockwise ? 1 : 3; quarters > 0; quarters--) {
            turnClockwise(face);
        }
    }

    void turnClockwise(Face face) {
        Vector axis = face.outward();
        relocate(face::carries, place -> place.turnedAbout(axis));
    }

    final void relocate(Predicate<Vector> which, UnaryOperator<Vector> where) {
        stickers.replaceAll(sticker ->
                which.test(sticker.place()) ? new Sticker(where.apply(sticker.place()), sticker.colour()) : sticker);
    }

    char top(int row, int column) {
        return colourAt(Face.U, row, column);
    }

    final char colourAt(Face face, int row, int column) {
        Vector place = face.sticker(row, column);
        return stickers.stream()
                .filter(sticker -> sticker.place().equals(place))
                .findFirst()
                .orElseThrow()
                .colour();
    }
}
