package gichul.problems.messenger;

import gichul.contract.Behaviour;
import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** The typical wrong readings of Messenger. Each changes one step of the simulation. */
final class MessengerMistakes {
    private MessengerMistakes() {}

    static void addTo(MistakeList<Messenger> mistakes) {
        ofCounts(mistakes);
        ofSwitches(mistakes);
        ofExchanges(mistakes);
        ofChildLists(mistakes);
        TableMistakes.addTo(mistakes);
        mistakes.addSymptom(
                "power-not-capped",
                input -> input.commands().stream().anyMatch(command -> largestPowerIn(command) > Rooms.MAX_DEPTH),
                answer -> Behaviour.OVERRUNS);
    }

    private static int largestPowerIn(Command command) {
        if (command.is("100")) {
            return Arrays.stream(command.numbers("power")).max().orElse(0);
        }
        return command.is("300") ? command.number("value") : 0;
    }

    private static void ofCounts(MistakeList<Messenger> mistakes) {
        mistakes.add("counts-itself", input -> new Messenger(input) {
            @Override
            int count(int receiver) {
                return super.count(receiver) + 1;
            }
        });
        mistakes.add("stops-at-weak-room", input -> new Messenger(input) {
            @Override
            boolean passesOn(int room, int steps) {
                return super.passesOn(room, steps) && isStrongEnough(room, steps);
            }
        });
        mistakes.add("one-step-short", reaching((power, steps) -> power > steps));
        mistakes.add("one-step-too-far", reaching((power, steps) -> power + 1 >= steps));
        mistakes.add(
                "cap-too-low",
                reaching((power, steps) -> Math.min(power, 17) >= steps),
                reaching((power, steps) -> Math.min(power, 18) >= steps));
    }

    private static Function<Input, Messenger> reaching(BiPredicate<Integer, Integer> reaches) {
        return input -> new Messenger(input) {
            @Override
            boolean isStrongEnough(int room, int steps) {
                return reaches.test(power[room], steps);
            }
        };
    }

    private static void ofSwitches(MistakeList<Messenger> mistakes) {
        mistakes.add("off-room-hears-nothing", input -> new Messenger(input) {
            @Override
            int count(int receiver) {
                return isOff[receiver] ? 0 : super.count(receiver);
            }
        });
        // The search starts at the room, which is off, and finds nothing. The program then subtracts 1 for the room.
        mistakes.add("off-room-gives-minus-one", input -> new Messenger(input) {
            @Override
            int count(int receiver) {
                return isOff[receiver] ? -1 : super.count(receiver);
            }
        });
        mistakes.add("off-room-passes-on", input -> new Messenger(input) {
            @Override
            boolean passesOn(int room, int steps) {
                return true;
            }
        });
        mistakes.add("never-on-again", input -> new Messenger(input) {
            @Override
            void flip(int room) {
                isOff[room] = true;
            }
        });
    }

    private static void ofExchanges(MistakeList<Messenger> mistakes) {
        mistakes.add("exchange-turns-on", input -> new Messenger(input) {
            @Override
            void exchange(int one, int other) {
                super.exchange(one, other);
                isOff[one] = false;
                isOff[other] = false;
            }
        });
        mistakes.add("subtree-stays", input -> new Messenger(input) {
            @Override
            void exchange(int one, int other) {
                super.exchange(one, other);
                children.set(one, children.set(other, children.get(one)));
                for (int room : List.of(one, other)) {
                    children.get(room).forEach(child -> parent[child] = room);
                }
            }
        });
    }

    private static void ofChildLists(MistakeList<Messenger> mistakes) {
        mistakes.add(
                "sibling-lost",
                input -> new Messenger(input) {
                    @Override
                    void exchange(int one, int other) {
                        children.set(parent[one], new LinkedHashSet<>(children.get(parent[one])));
                        exchangeInLists(one, other);
                        exchangeParents(one, other);
                    }
                },
                input -> new Messenger(input) {
                    @Override
                    void exchange(int one, int other) {
                        replaceInLists(this, one, other);
                        exchangeParents(one, other);
                    }
                });
        mistakes.add(
                "parents-not-exchanged",
                input -> new Messenger(input) {
                    @Override
                    void exchange(int one, int other) {
                        if (parent[one] != parent[other]) {
                            replaceInLists(this, one, other);
                        }
                    }
                },
                withLeftAndRight(false),
                withLeftAndRight(true));
    }

    /**
     * Keeps a left and a right child for each room, and does not exchange the parents. With {@code trustsTheRight}, it
     * replaces the right child without a check whenever the left one does not match.
     */
    private static Function<Input, Messenger> withLeftAndRight(boolean trustsTheRight) {
        return input -> new Messenger(input) {
            @Override
            void exchange(int one, int other) {
                replaceChild(one, other);
                replaceChild(other, one);
            }

            void replaceChild(int old, int fresh) {
                List<Integer> both = new ArrayList<>(children.get(parent[old]));
                int side = trustsTheRight && both.get(0) != old && both.size() == 2 ? 1 : both.indexOf(old);
                if (side >= 0) {
                    both.set(side, fresh);
                    children.set(parent[old], both);
                }
            }
        };
    }

    /** Overwrites each room with the other wherever it stands in its parent's list. */
    private static void replaceInLists(Messenger tree, int one, int other) {
        tree.children.set(tree.parent[one], replaced(tree.children.get(tree.parent[one]), one, other));
        tree.children.set(tree.parent[other], replaced(tree.children.get(tree.parent[other]), other, one));
    }

    private static List<Integer> replaced(Collection<Integer> rooms, int old, int fresh) {
        return rooms.stream().map(room -> room == old ? fresh : room).toList();
    }
}
