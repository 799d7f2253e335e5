package gichul.problems.teams;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.kit.lists.Combinations;
import gichul.text.Texts;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Typical wrong solutions. The judge itself recognises a smallest gap that starts too low. */
final class TeamsMistakes {
    private static final Texts TEXTS = new Texts("problems/teams/mistakes");

    private TeamsMistakes() {}

    static List<Mistake<Players>> all() {
        return List.of(
                Mistake.of(
                        TEXTS,
                        "matrix-taken-as-symmetric",
                        List.of(
                                adding((i, j) -> i < j ? 1 : 0), adding((i, j) -> i < j ? 2 : 0),
                                adding((i, j) -> i > j ? 1 : 0), adding((i, j) -> i > j ? 2 : 0))),
                Mistake.of(TEXTS, "pairs-counted-twice", List.of(adding((i, j) -> 2))),
                Mistake.of(
                        TEXTS,
                        "pairs-left-out",
                        List.of(
                                adding((i, j) -> Math.abs(i - j) == 1 ? 1 : 0),
                                adding((i, j) -> i + j == 1 ? 1 : 0),
                                adding((i, j) -> i == 0 || j == 0 ? 1 : 0))),
                Mistake.of(TEXTS, "gap-keeps-its-sign", List.of(new PlainTeams() {
                    @Override
                    long gap(Split split) {
                        return split.start().strength() - split.link().strength();
                    }
                })),
                Mistake.of(
                        TEXTS,
                        "teams-of-unequal-size",
                        List.of(
                                sized(count -> IntStream.of(count / 2 - 1)),
                                sized(count -> IntStream.rangeClosed(1, count / 2)))),
                Mistake.of(
                        TEXTS,
                        "splits-missed",
                        List.of(
                                trying(half -> half.subList(0, 1)),
                                trying(half -> half.subList(1, half.size())),
                                trying(half -> half.subList(0, half.size() - 1)))),
                Mistake.of(TEXTS, "orders-not-subsets", List.of(tooSlowFrom(16), tooSlowFrom(14), tooSlowFrom(12))));
    }

    /**
     * The size at which trying every order gets too slow depends on the language. Up to 16 players, even Python tries
     * every combination in time, so a time-out there points to this mistake.
     */
    private static PlainTeams tooSlowFrom(int count) {
        return new PlainTeams() {
            @Override
            Behaviour outcome(Players players, long gap) {
                return players.count() >= count ? Behaviour.TOO_SLOW : Behaviour.prints(gap);
            }
        };
    }

    private static PlainTeams adding(IntBinaryOperator times) {
        return new PlainTeams() {
            @Override
            int times(int place, int otherPlace) {
                return times.applyAsInt(place, otherPlace);
            }
        };
    }

    private static PlainTeams sized(IntFunction<IntStream> sizes) {
        return new PlainTeams() {
            @Override
            List<List<Integer>> teams(int count) {
                return sizes.apply(count)
                        .boxed()
                        .flatMap(size -> Combinations.list(count, size).stream())
                        .toList();
            }
        };
    }

    /** Tries some of the teams that hold the first player, which are the first half of all. */
    private static PlainTeams trying(UnaryOperator<List<List<Integer>>> some) {
        return new PlainTeams() {
            @Override
            List<List<Integer>> teams(int count) {
                List<List<Integer>> all = super.teams(count);
                return some.apply(all.subList(0, all.size() / 2));
            }
        };
    }
}
