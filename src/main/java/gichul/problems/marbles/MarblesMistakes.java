package gichul.problems.marbles;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import java.util.function.Function;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class MarblesMistakes {
    private MarblesMistakes() {}

    static void addTo(MistakeList<Marbles> mistakes) {
        mistakes.add("both-sinking-wins", input -> new Marbles(input) {
            @Override
            boolean isLost(Places places) {
                return super.isLost(places) && !places.red().equals(hole);
            }
        });
        mistakes.add("wrong-marble-steps-back", input -> new Marbles(input) {
            @Override
            Places tilted(Places from, Direction way) {
                Places to = super.tilted(from, way);
                boolean met =
                        !to.red().equals(hole) && rolled(from.red(), way, hole).equals(rolled(from.blue(), way, hole));
                return met ? new Places(/* red= */ to.blue(), /* blue= */ to.red()) : to;
            }
        });
        mistakes.addEach("fixed-rolling-order", Stream.of(true, false), MarblesMistakes::rollingInFixedOrder);
        mistakes.add("marbles-overlap", input -> new Marbles(input) {
            @Override
            boolean blocks(Cell cell, Cell otherMarble) {
                return board.get(cell) == WALL;
            }
        });
        mistakes.add("visited-by-red-alone", input -> new Marbles(input) {
            @Override
            Object key(Places places) {
                return places.red();
            }
        });
        mistakes.addEach("wrong-tilt-limit", Stream.of(9, 11, Integer.MAX_VALUE), MarblesMistakes::allowing);
    }

    static Function<Input, Marbles> rollingInFixedOrder(boolean redFirst) {
        return input -> new Marbles(input) {
            @Override
            boolean isRedInFront(Places places, Direction way) {
                return redFirst;
            }
        };
    }

    static Function<Input, Marbles> allowing(int tilts) {
        return input -> new Marbles(input) {
            @Override
            int tiltsAllowed() {
                return tilts;
            }
        };
    }
}
