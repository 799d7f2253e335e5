package gichul.problems.gears;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.kit.lists.Lists;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The judge's inputs. An answer is only four bits, so a wrong program is often right by chance. Each kind of case
 * therefore comes many times.
 */
final class GearsCases {
    private static final List<Turn> TURNS = IntStream.rangeClosed(1, GearTrain.GEARS)
            .boxed()
            .flatMap(gear -> Stream.of(new Turn(gear, true), new Turn(gear, false)))
            .toList();

    private GearsCases() {}

    static List<Family<GearTrain>> families() {
        return List.of(
                Family.listed(
                        "every-chain",
                        chance -> Lists.sequences(GearTrain.GEARS - 1, List.of(true, false))
                                .flatMap(drives -> TURNS.stream()
                                        .map(turn -> new GearTrain(
                                                chance.until(
                                                        gears -> isChain(gears, drives),
                                                        () -> chance.list(GearTrain.GEARS, () -> telling(chance))),
                                                List.of(turn))))
                                .toList()),
                Family.drawn("few-moves", 110, chance -> random(chance, chance.between(1, 4))),
                Family.drawn("many-moves", 70, chance -> random(chance, chance.between(5, 60))),
                Family.drawn(
                        "one-way-round",
                        24,
                        chance -> new GearTrain(
                                gears(chance), Collections.nCopies(chance.between(7, 40), chance.pick(TURNS)))),
                Family.listed(
                        "every-score",
                        chance -> Lists.sequences(GearTrain.GEARS, List.of(new Gear("00000000"), new Gear("11111111")))
                                .map(gears -> new GearTrain(gears, List.of(chance.pick(TURNS))))
                                .toList()),
                Family.drawn("last-move-decides", 20, chance -> lastMoveDecides(chance, chance.between(2, 20))),
                Family.drawn("most-moves", 16, chance -> lastMoveDecides(chance, GearsProblem.CONTEST_TURNS)));
    }

    private static boolean isChain(List<Gear> gears, List<Boolean> drives) {
        return IntStream.range(0, drives.size()).allMatch(i -> gears.get(i).drives(gears.get(i + 1)) == drives.get(i));
    }

    /** The teeth beside the top differ from it, so the score tells whether the gear turned. */
    private static Gear telling(Chance chance) {
        return chance.until(
                gear -> gear.isSouth(Gear.TOP) != gear.turned(1).isSouth(Gear.TOP)
                        && gear.isSouth(Gear.TOP) != gear.turned(-1).isSouth(Gear.TOP),
                () -> gear(chance));
    }

    private static GearTrain lastMoveDecides(Chance chance, int turns) {
        return chance.until(
                train -> GearsSolver.solve(train).score()
                        != GearsSolver.solve(new GearTrain(
                                        train.gears(), train.turns().subList(0, turns - 1)))
                                .score(),
                () -> random(chance, turns));
    }

    private static GearTrain random(Chance chance, int turns) {
        return new GearTrain(gears(chance), chance.list(turns, () -> chance.pick(TURNS)));
    }

    private static List<Gear> gears(Chance chance) {
        return chance.list(GearTrain.GEARS, () -> gear(chance));
    }

    private static Gear gear(Chance chance) {
        return new Gear(String.join("", chance.list(Gear.TEETH, () -> chance.percent(50) ? "1" : "0")));
    }
}
