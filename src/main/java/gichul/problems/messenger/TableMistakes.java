package gichul.problems.messenger;

import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.problems.messenger.KeptCounts.Change;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The mistakes of a program that keeps its counts, and corrects them after each change. */
final class TableMistakes {
    private TableMistakes() {}

    static void addTo(MistakeList<Messenger> mistakes) {
        ofRoomsThatAreOff(mistakes);
        mistakes.addEach(
                "update-passes-off-room",
                sharedLoops(),
                changes -> input -> new KeptCounts(input) {
                    @Override
                    boolean endsAt(int room, Change change) {
                        return isOff[room] && !changes.contains(change);
                    }
                });
        mistakes.addEach(
                "update-skips-off-room",
                sharedLoops(),
                changes -> input -> new KeptCounts(input) {
                    @Override
                    void receive(int room, int[] sent, int steps, int sign, Change change) {
                        if (!isOff[room] || !changes.contains(change)) {
                            super.receive(room, sent, steps, sign, change);
                        }
                    }
                });
        mistakes.add("tables-go-stale", input -> new KeptCounts(input) {
            @Override
            void receive(int room, int[] sent, int steps, int sign, Change change) {
                int[] before = alerts[room].clone();
                super.receive(room, sent, steps, sign, change);
                if (change != Change.POWER) {
                    alerts[room] = before;
                }
            }
        });
        mistakes.add("update-misses-last-step", input -> new KeptCounts(input) {
            @Override
            void receive(int room, int[] sent, int steps, int sign, Change change) {
                super.receive(room, sent, steps, sign, change);
                if (change != Change.POWER) {
                    counts[room] -= sign * sent[steps];
                }
            }
        });
        mistakes.add("parents-come-first", input -> new KeptCounts(input) {
            @Override
            void fillTables() {
                for (int room = rooms; room >= 1; room--) {
                    receive(parent[room], alerts[room], 1, 1, Change.POWER);
                }
            }
        });
    }

    /**
     * Returns the sets of changes that may share one faulty loop. A program may have one loop for all changes, one for
     * whole tables and one for single alerts, or one for each kind of change.
     */
    private static Stream<Set<Change>> sharedLoops() {
        return Stream.of(
                Set.of(Change.values()),
                Set.of(Change.FLIP, Change.EXCHANGE),
                Set.of(Change.POWER),
                Set.of(Change.FLIP),
                Set.of(Change.EXCHANGE));
    }

    private static void ofRoomsThatAreOff(MistakeList<Messenger> mistakes) {
        mistakes.add("off-room-sends-power", sendingWhileOff(Change.POWER));
        mistakes.add("off-room-moves-alerts", sendingWhileOff(Change.EXCHANGE));
        mistakes.add(
                "power-lost-while-off",
                input -> new KeptCounts(input) {
                    @Override
                    void setPower(int room, int value) {
                        if (!isOff[room]) {
                            super.setPower(room, value);
                        }
                    }
                },
                input -> new KeptCounts(input) {
                    @Override
                    void setPower(int room, int value) {
                        if (isOff[room]) {
                            power[room] = value;
                        } else {
                            super.setPower(room, value);
                        }
                    }
                });
    }

    private static Function<Input, Messenger> sendingWhileOff(Change during) {
        return input -> new KeptCounts(input) {
            @Override
            boolean sendsUp(int room, Change change) {
                return !isOff[room] || change == during;
            }
        };
    }
}
