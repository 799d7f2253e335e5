package gichul.problems.gears;

import gichul.contract.Mistake;
import gichul.kit.lists.Lists;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class GearsMistakes {
    private static final Texts TEXTS = new Texts("problems/gears/mistakes");
    private static final List<List<Integer>> SIDES = List.of(List.of(-1, 1), List.of(-1), List.of(1));

    private GearsMistakes() {}

    static List<Mistake<GearTrain>> all() {
        return List.of(
                Mistake.of(
                        TEXTS,
                        "chain-does-not-stop",
                        SIDES.stream().map(GearsMistakes::unstopped).toList()),
                Mistake.of(
                        TEXTS,
                        "poles-compared-after-turning",
                        SIDES.stream()
                                .flatMap(sides -> Stream.of(
                                        comparedLate(sides, distance -> true),
                                        comparedLate(sides, distance -> distance == 0),
                                        comparedLate(sides, distance -> distance > 0)))
                                .toList()),
                Mistake.of(
                        TEXTS,
                        "direction-not-alternating",
                        List.of(
                                passing((distance, side) -> 1), passing((distance, side) -> distance == 0 ? -1 : 1),
                                passing((distance, side) -> side), passing((distance, side) -> -side))),
                Mistake.of(
                        TEXTS,
                        "chain-stops-early",
                        List.of(
                                passing((distance, side) -> distance < 1 ? -1 : 0),
                                        passing((distance, side) -> distance < 2 ? -1 : 0),
                                passing((distance, side) -> side < 0 ? -1 : 0),
                                        passing((distance, side) -> side > 0 ? -1 : 0),
                                outOfReach(0), outOfReach(GearTrain.GEARS - 1))),
                Mistake.of(TEXTS, "like-poles-drive", List.of(driving((left, right) -> !left.drives(right)))),
                Mistake.of(TEXTS, "wrong-teeth-touch", wrongTeeth()),
                Mistake.of(TEXTS, "clockwise-reversed", List.of(turning((gear, spin) -> gear.turned(-spin)))),
                Mistake.of(
                        TEXTS,
                        "one-direction-only",
                        List.of(
                                turning((gear, spin) -> gear.turned(Math.abs(spin))),
                                turning((gear, spin) -> gear.turned(-Math.abs(spin))))),
                Mistake.of(
                        TEXTS,
                        "shift-overwrites",
                        List.of(turning((gear, spin) -> spin > 0
                                ? new Gear(gear.teeth().substring(Gear.TEETH - 1)
                                        + gear.teeth().substring(0, 1).repeat(Gear.TEETH - 1))
                                : gear.turned(spin)))),
                Mistake.of(TEXTS, "spins-not-cleared", List.of(new PlainGears() {
                    @Override
                    int[] cleared(int[] spins) {
                        return spins;
                    }
                })),
                Mistake.of(TEXTS, "last-move-skipped", List.of(new PlainGears() {
                    @Override
                    List<Turn> turns(GearTrain train) {
                        return train.turns().subList(0, train.turns().size() - 1);
                    }
                })),
                Mistake.of(
                        TEXTS,
                        "score-misread",
                        List.of(
                                scoring(true, 1, 2, 3, 4),
                                scoring(true, 8, 4, 2, 1),
                                scoring(true, 2, 4, 8, 16),
                                scoring(true, 1, 1, 1, 1),
                                scoring(true, 2, 3, 0, 1),
                                scoring(true, 1, 2, 4, 0),
                                scoring(false, 1, 2, 4, 8))));
    }

    /**
     * The chain does not stop at a still gear. Each pair with unlike poles turns its outer gear, in the direction that
     * follows from its distance to the move's gear.
     */
    private static PlainGears unstopped(List<Integer> sides) {
        return new PlainGears() {
            @Override
            boolean stopsAtAStillGear(int side) {
                return !sides.contains(side);
            }

            @Override
            int driven(List<Gear> gears, int[] spins, Turn turn, int driver, int side) {
                int implied = distance(turn, driver) % 2 == 0 ? -turn.spin() : turn.spin();
                return meshes(gears.get(driver), gears.get(driver + side), side) ? implied : 0;
            }
        };
    }

    /** On these sides, drivers at these distances from the move's gear have turned before their poles are read. */
    private static PlainGears comparedLate(List<Integer> sides, IntPredicate atDistance) {
        return new PlainGears() {
            @Override
            int driven(List<Gear> gears, int[] spins, Turn turn, int driver, int side) {
                boolean late = sides.contains(side) && atDistance.test(distance(turn, driver));
                Gear seen = gears.get(driver).turned(late ? spins[driver] : 0);
                return meshes(seen, gears.get(driver + side), side) ? -spins[driver] : 0;
            }
        };
    }

    /** A driver's spin is passed on times a factor, which depends on its distance and side, and should be -1. */
    private static PlainGears passing(IntBinaryOperator factor) {
        return new PlainGears() {
            @Override
            int driven(List<Gear> gears, int[] spins, Turn turn, int driver, int side) {
                return -super.driven(gears, spins, turn, driver, side)
                        * factor.applyAsInt(distance(turn, driver), side);
            }
        };
    }

    private static PlainGears outOfReach(int gear) {
        return new PlainGears() {
            @Override
            int driven(List<Gear> gears, int[] spins, Turn turn, int driver, int side) {
                return driver + side == gear ? 0 : super.driven(gears, spins, turn, driver, side);
            }
        };
    }

    private static List<PlainGears> wrongTeeth() {
        List<PlainGears> forms = new ArrayList<>();
        for (List<Integer> teeth : Lists.sequences(2, Lists.indices(Gear.TEETH)).toList()) {
            if (!teeth.equals(List.of(Gear.RIGHT, Gear.LEFT))) {
                forms.add(driving((left, right) -> left.isSouth(teeth.get(0)) != right.isSouth(teeth.get(1))));
            }
        }
        // The test for one side, copied to the other side with its indices unchanged.
        for (int copied : List.of(-1, 1)) {
            forms.add(new PlainGears() {
                @Override
                int driven(List<Gear> gears, int[] spins, Turn turn, int driver, int side) {
                    return meshes(gears.get(driver), gears.get(driver + side), copied) ? -spins[driver] : 0;
                }
            });
        }
        return forms;
    }

    private static PlainGears driving(BiPredicate<Gear, Gear> drives) {
        return new PlainGears() {
            @Override
            boolean drives(Gear left, Gear right) {
                return drives.test(left, right);
            }
        };
    }

    private static PlainGears turning(BiFunction<Gear, Integer, Gear> turned) {
        return new PlainGears() {
            @Override
            Gear turned(Gear gear, int spin) {
                return turned.apply(gear, spin);
            }
        };
    }

    private static PlainGears scoring(boolean south, int... points) {
        return new PlainGears() {
            @Override
            int points(Gear gear, int index) {
                return gear.isSouth(Gear.TOP) == south ? points[index] : 0;
            }
        };
    }

    private static int distance(Turn turn, int index) {
        return Math.abs(turn.gear() - 1 - index);
    }
}
