package gichul.problems.dicestamp;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Die;
import java.util.Set;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class DiceStampMistakes {
    private DiceStampMistakes() {}

    static void addTo(MistakeList<DiceStamp> mistakes) {
        mistakes.add("cell-not-cleared", input -> new DiceStamp(input) {
            @Override
            void pickUp() {
                die = die.withBottom(map.get(place));
            }
        });
        mistakes.addEach(
                "blank-cell-mishandled",
                Stream.of(false, true),
                swaps -> input -> new DiceStamp(input) {
                    @Override
                    void stamp() {
                        if (swaps) {
                            super.stamp();
                            die = die.withBottom(0);
                        }
                    }
                });
        mistakes.add("top-is-stamped", input -> new DiceStamp(input) {
            @Override
            void stamp() {
                map.set(place, die.top());
            }
        });
        mistakes.add("skipped-command-prints", input -> new DiceStamp(input) {
            @Override
            void skip(Direction way) {
                printed.add(Integer.toString(shown()));
            }
        });
        mistakes.add("skipped-command-acts", DiceStampMistakes::leavingTheMap, input -> new DiceStamp(input) {
            @Override
            void skip(Direction way) {
                die = tipped(way);
            }
        });
        mistakes.add("stops-at-the-edge", input -> new DiceStamp(input) {
            boolean stopped;

            @Override
            boolean goes(Direction way) {
                stopped = stopped || !super.goes(way);
                return !stopped;
            }
        });
        // The die starts blank, so a program that swaps left with right, or up with down, still prints the right
        // answer.
        mistakes.addEach(
                "opposite-rolls-alike",
                Stream.of(Set.of(Direction.LEFT), Set.of(Direction.UP), Set.of(Direction.LEFT, Direction.UP)),
                backwards -> input -> new DiceStamp(input) {
                    @Override
                    Die tipped(Direction way) {
                        return die.rolled(backwards.contains(way) ? way.opposite() : way);
                    }
                });
        mistakes.add("bottom-printed", input -> new DiceStamp(input) {
            @Override
            int shown() {
                return die.bottom();
            }
        });
    }

    /** The coordinates change before they are checked, and are not put back. */
    private static DiceStamp leavingTheMap(Input input) {
        return new DiceStamp(input) {
            Cell believed = place;

            @Override
            boolean goes(Direction way) {
                believed = believed.step(way);
                place = map.contains(believed) ? believed : place;
                return map.contains(believed);
            }
        };
    }
}
