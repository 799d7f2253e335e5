package gichul.problems.operators;

import static gichul.problems.operators.Operator.DIVIDE;
import static gichul.problems.operators.Operator.MINUS;
import static gichul.problems.operators.Operator.PLUS;
import static gichul.problems.operators.Operator.TIMES;
import static gichul.problems.operators.OperatorsProblem.CONTEST_NUMBER;
import static gichul.problems.operators.OperatorsProblem.CONTEST_NUMBERS;
import static gichul.problems.operators.OperatorsProblem.CONTEST_VALUE;

import gichul.contract.Chance;
import gichul.contract.Family;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The judge's inputs. The quick ones have at most nine numbers, since many programs try all (N - 1)! orders. */
final class OperatorsCases {
    private OperatorsCases() {}

    static List<Family<Puzzle>> families() {
        return List.of(
                Family.listed(
                        "one-operator",
                        chance -> Operator.ALL.stream()
                                .flatMap(operator ->
                                        chance
                                                .list(4, () -> random(chance, List.of(operator), CONTEST_NUMBER))
                                                .stream())
                                .toList()),
                Family.drawn(
                        "small-numbers",
                        90,
                        chance -> random(chance, operators(chance, chance.between(2, 5), Operator.ALL), 9)),
                Family.drawn(
                        "random",
                        90,
                        chance ->
                                random(chance, operators(chance, chance.between(2, 7), Operator.ALL), CONTEST_NUMBER)),
                Family.drawn(
                        "negative-division",
                        40,
                        chance -> random(
                                chance,
                                joined(
                                        List.of(MINUS, DIVIDE),
                                        operators(chance, chance.between(0, 3), List.of(MINUS, TIMES, DIVIDE))),
                                30)),
                Family.drawn(
                        "one-kind",
                        24,
                        chance -> random(
                                chance, Collections.nCopies(chance.between(2, 7), chance.pick(Operator.ALL)), 20)),
                Family.drawn(
                        "always-negative",
                        12,
                        chance -> new Puzzle(
                                joined(List.of(1), chance.list(6, () -> chance.between(60, CONTEST_NUMBER))),
                                joined(Collections.nCopies(5, MINUS), List.of(chance.pick(List.of(MINUS, PLUS)))))),
                // Codetree's tests reach exactly 10^9, as two programs that it rejected show.
                Family.listed(
                        "exactly-a-billion",
                        chance -> Stream.of(
                                        List.of(100, 100, 100, 100, 10),
                                        List.of(50, 100, 20, 100, 100),
                                        List.of(80, 50, 50, 50, 100),
                                        List.of(25, 40, 100, 100, 100),
                                        List.of(1, 10, 100, 100, 100, 100),
                                        List.of(64, 25, 25, 25, 10, 100))
                                .map(factors -> product(chance.shuffled(factors)))
                                .toList()),
                Family.drawn("just-under-a-billion", 8, chance -> product(factorsOf(chance, 988_000_000))),
                Family.drawn(
                        "large-minimum",
                        12,
                        chance -> product(factorsOf(chance, chance.pick(List.of(2, 20, 120, 500)) * 1_000_000))),
                Family.listed(
                        "very-negative",
                        chance -> Stream.of(20, 19, 10, 3, 1)
                                .map(last -> new Puzzle(
                                        List.of(1, 51, 100, 100, 100, last),
                                        List.of(MINUS, TIMES, TIMES, TIMES, TIMES)))
                                .toList()),
                Family.drawn(
                        "wide-apart",
                        12,
                        chance -> random(
                                chance,
                                joined(
                                        List.of(TIMES, TIMES, TIMES, TIMES, MINUS),
                                        operators(chance, chance.between(0, 2), Operator.ALL)),
                                CONTEST_NUMBER)),
                Family.drawn(
                        "nine-numbers",
                        4,
                        chance -> random(chance, joined(Operator.ALL, Operator.ALL), CONTEST_NUMBER)),
                Family.<Puzzle>listed(
                                "most-numbers",
                                chance -> List.of(
                                        random(
                                                chance,
                                                joined(joined(Operator.ALL, Operator.ALL), List.of(PLUS, MINUS)),
                                                CONTEST_NUMBER),
                                        random(
                                                chance,
                                                joined(joined(Operator.ALL, Operator.ALL), List.of(TIMES, DIVIDE)),
                                                CONTEST_NUMBER),
                                        new Puzzle(
                                                joined(
                                                        List.of(1),
                                                        Collections.nCopies(CONTEST_NUMBERS - 1, CONTEST_NUMBER)),
                                                Collections.nCopies(CONTEST_NUMBERS - 1, MINUS))))
                        .thatIsSlow());
    }

    /** Returns five numbers whose product is legal, and from {@code least} to half as much again. */
    private static List<Integer> factorsOf(Chance chance, int least) {
        long most = Math.min(CONTEST_VALUE, least * 3L / 2);
        return chance.until(
                factors -> {
                    long product =
                            factors.stream().mapToLong(Integer::longValue).reduce(1, Math::multiplyExact);
                    return least <= product && product <= most;
                },
                () -> chance.list(5, () -> chance.between(1, CONTEST_NUMBER)));
    }

    static Puzzle product(List<Integer> factors) {
        return new Puzzle(factors, Collections.nCopies(factors.size() - 1, TIMES));
    }

    private static List<Operator> operators(Chance chance, int count, List<Operator> kinds) {
        return chance.list(count, () -> chance.pick(kinds));
    }

    private static Puzzle random(Chance chance, List<Operator> operators, int largest) {
        return chance.until(
                puzzle -> OperatorsProblem.isLegal(OperatorsSolver.farthestRunningValue(puzzle)),
                () -> new Puzzle(chance.list(operators.size() + 1, () -> chance.between(1, largest)), operators));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
