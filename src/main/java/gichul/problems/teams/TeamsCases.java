package gichul.problems.teams;

import static gichul.problems.teams.TeamsProblem.CONTEST_PLAYERS;
import static gichul.problems.teams.TeamsProblem.CONTEST_SYNERGY;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.grid.Cell;
import gichul.grid.Grid;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The judge's inputs. Random matrices of twelve or more nearly always give 0, so the large ones are built. */
final class TeamsCases {
    private TeamsCases() {}

    static List<Family<Players>> families() {
        return List.of(
                Family.drawn("four", 70, chance -> random(chance, 4, chance.pick(List.of(5, 20, CONTEST_SYNERGY)))),
                Family.drawn("six", 90, chance -> random(chance, 6, chance.pick(List.of(9, CONTEST_SYNERGY)))),
                Family.drawn("random", 50, chance -> random(chance, 2 * chance.between(4, 5), CONTEST_SYNERGY)),
                Family.drawn(
                        "low-or-high",
                        30,
                        chance -> matrix(2 * chance.between(2, 5), cell -> chance.percent(50) ? 1 : CONTEST_SYNERGY)),
                Family.listed(
                        "all-equal",
                        chance -> Stream.of(4, 6, 10)
                                .flatMap(count ->
                                        Stream.of(1, CONTEST_SYNERGY).map(value -> matrix(count, cell -> value)))
                                .toList()),
                Family.drawn("one-star", 24, chance -> star(chance, 2 * chance.between(2, 5), chance.between(0, 30))),
                Family.drawn("first-split-wins", 16, chance -> decidedBy(chance, 2 * chance.between(2, 5), true)),
                Family.drawn("last-split-wins", 16, chance -> decidedBy(chance, 2 * chance.between(2, 5), false)),
                Family.listed(
                        "twelve",
                        chance -> List.of(
                                random(chance, 12, CONTEST_SYNERGY), lopsided(12), decidedBy(chance, 12, false))),
                Family.listed(
                        "most-lopsided",
                        chance -> List.of(
                                lopsided(14),
                                star(chance, 14, 2),
                                star(chance, 14, 4),
                                lopsided(16),
                                star(chance, 16, 2),
                                star(chance, 16, 5))),
                Family.<Players>listed(
                                "most-players",
                                chance -> List.of(
                                        star(chance, CONTEST_PLAYERS - 2, 1),
                                        lopsided(CONTEST_PLAYERS),
                                        decidedBy(chance, CONTEST_PLAYERS, false)))
                        .thatIsSlow());
    }

    /** One player has 100 with everyone, and all other pairs have 1. No matrix of the size has a larger answer. */
    static Players lopsided(int count) {
        return matrix(count, cell -> cell.row() == 0 || cell.column() == 0 ? CONTEST_SYNERGY : 1);
    }

    private static Players star(Chance chance, int count, int noise) {
        int star = chance.between(0, count - 1);
        return matrix(
                count,
                cell -> cell.row() == star || cell.column() == star
                        ? CONTEST_SYNERGY - chance.between(0, noise)
                        : 1 + chance.between(0, noise));
    }

    /**
     * The first player has 100 with everyone, so the best split puts that player with the weakest others. Those are the
     * next players if {@code first} is true, and otherwise the last ones.
     */
    private static Players decidedBy(Chance chance, int count, boolean first) {
        IntPredicate strong = player -> first ? player >= count / 2 : player <= count / 2;
        return matrix(
                count,
                cell -> cell.row() == 0 || cell.column() == 0
                        ? CONTEST_SYNERGY
                        : chance.between(1, 3) + (strong.test(cell.row()) && strong.test(cell.column()) ? 8 : 0));
    }

    private static Players random(Chance chance, int count, int largest) {
        return matrix(count, cell -> chance.between(1, largest));
    }

    static Players matrix(int count, ToIntFunction<Cell> synergy) {
        return new Players(Grid.of(count, count, cell -> cell.row() == cell.column() ? 0 : synergy.applyAsInt(cell)));
    }
}
