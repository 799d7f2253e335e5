package gichul.problems.rabbitrace;

import static gichul.problems.rabbitrace.RabbitRace.BEST_CELL;
import static gichul.problems.rabbitrace.RabbitRace.BEST_FOR_BONUS;
import static gichul.problems.rabbitrace.RabbitRace.NEXT_TO_JUMP;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.problems.rabbitrace.RabbitRace.Jump;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;

/** The typical wrong readings of Rabbit Race. Each changes one step of the simulation. */
final class RabbitRaceMistakes {
    @FunctionalInterface
    private interface Walk {
        long end(long unfolded, long cells);
    }

    private RabbitRaceMistakes() {}

    static void addTo(MistakeList<RabbitRace> mistakes) {
        ofJumpers(mistakes);
        ofJumps(mistakes);
        ofPoints(mistakes);
        ofBonuses(mistakes);
        mistakes.add(
                "length-not-multiplied",
                multiplying((length, factor) -> length),
                multiplying((length, factor) -> factor));
    }

    private static void ofJumpers(MistakeList<RabbitRace> mistakes) {
        mistakes.add("jumps-not-counted", picking(NEXT_TO_JUMP.without("jumps")));
        mistakes.add("jumps-reset", input -> new RabbitRace(input) {
            @Override
            void race(int turns, int bonus) {
                rabbits.forEach(rabbit -> rabbit.jumps = 0);
                super.race(turns, bonus);
            }
        });
        mistakes.add(
                "jumper-not-by-sum",
                picking(NEXT_TO_JUMP.reversing("jumper-sum")),
                picking(NEXT_TO_JUMP.without("jumper-sum")));
        mistakes.add(
                "jumper-not-by-row",
                picking(NEXT_TO_JUMP.reversing("jumper-row")),
                picking(NEXT_TO_JUMP.without("jumper-row")));
        mistakes.add(
                "jumper-not-by-id",
                picking(NEXT_TO_JUMP.reversing("jumper-id")),
                picking(NEXT_TO_JUMP.without("jumper-id")));
    }

    private static Function<Input, RabbitRace> picking(Ranking<Rabbit> order) {
        return input -> new RabbitRace(input) {
            @Override
            Rabbit nextToJump() {
                return Collections.min(rabbits, order);
            }
        };
    }

    private static void ofJumps(MistakeList<RabbitRace> mistakes) {
        mistakes.add(
                "no-turning-round",
                walking((unfolded, cells) -> Math.max(0, Math.min(unfolded, cells - 1))),
                walking((unfolded, cells) -> Math.floorMod(unfolded, cells)));
        mistakes.add("wrong-period", walking((unfolded, cells) -> {
            long place = Math.floorMod(unfolded, 2 * cells);
            return Math.min(place, 2 * cells - 1 - place);
        }));
        mistakes.add(
                "one-size-for-both",
                input -> new RabbitRace(input) {
                    @Override
                    int walked(int from, long steps, int cells) {
                        return super.walked(from, steps, rows);
                    }
                },
                input -> new RabbitRace(input) {
                    @Override
                    int walked(int from, long steps, int cells) {
                        return super.walked(from, steps % (2L * (rows - 1)), cells);
                    }
                });
        mistakes.add(
                "landing-not-by-sum", landing(Ranking.highest("row", Cell::row).thenHighest("column", Cell::column)));
        mistakes.add("landing-not-by-row", landing(BEST_CELL.reversing("cell-row")));
        mistakes.add("rabbit-may-stay", input -> new RabbitRace(input) {
            @Override
            Cell bestOf(List<Cell> landings, Rabbit jumper) {
                return super.bestOf(
                        Stream.concat(landings.stream(), Stream.of(jumper.cell)).toList(), jumper);
            }
        });
    }

    private static Function<Input, RabbitRace> walking(Walk walk) {
        return input -> new RabbitRace(input) {
            @Override
            int walked(int from, long steps, int cells) {
                return (int) walk.end(from + steps, cells);
            }
        };
    }

    private static Function<Input, RabbitRace> landing(Ranking<Cell> order) {
        return input -> new RabbitRace(input) {
            @Override
            Cell bestOf(List<Cell> landings, Rabbit jumper) {
                return Collections.min(landings, order);
            }
        };
    }

    private static void ofPoints(MistakeList<RabbitRace> mistakes) {
        mistakes.add("jumper-gains-too", paying((rabbit, jump) -> Rabbit.sumOf(jump.to())));
        mistakes.add(
                "points-from-zero",
                paying((rabbit, jump) -> rabbit.equals(jump.rabbit()) ? 0 : Rabbit.sumOf(jump.to()) - 2));
        mistakes.add(
                "points-of-old-cell",
                paying((rabbit, jump) -> rabbit.equals(jump.rabbit()) ? 0 : Rabbit.sumOf(jump.from())));
        mistakes.add("scores-in-32-bits", input -> new RabbitRace(input) {
            @Override
            long bestScore() {
                return Math.max(
                        0,
                        rabbits.stream()
                                .mapToInt(rabbit -> (int) rabbit.points)
                                .max()
                                .orElseThrow());
            }
        });
    }

    private static Function<Input, RabbitRace> paying(ToIntBiFunction<Rabbit, Jump> points) {
        return input -> new RabbitRace(input) {
            @Override
            int gain(Rabbit rabbit, Jump jump) {
                return points.applyAsInt(rabbit, jump);
            }
        };
    }

    private static void ofBonuses(MistakeList<RabbitRace> mistakes) {
        mistakes.add(
                "bonus-among-all",
                rewarding(race -> Collections.min(race.rabbits, BEST_FOR_BONUS)),
                rewarding(race -> race.rabbits.stream()
                        .filter(rabbit -> rabbit.jumps > 0)
                        .min(BEST_FOR_BONUS)
                        .orElseThrow()));
        mistakes.add("bonus-by-landings", rewarding(race -> RabbitRaceEvents.bestJumper(race, Jump::to)));
        mistakes.add("bonus-by-take-off", rewarding(race -> RabbitRaceEvents.bestJumper(race, Jump::from)));
        mistakes.add(
                "bonus-not-by-sum",
                rewardingBy(BEST_FOR_BONUS.reversing("bonus-sum")),
                rewarding(race -> race.jumps.get(race.jumps.size() - 1).rabbit()));
        mistakes.add(
                "bonus-not-by-row",
                rewardingBy(BEST_FOR_BONUS.reversing("bonus-row")),
                rewardingBy(BEST_FOR_BONUS.without("bonus-row")));
        mistakes.add("bonus-needs-every-key", rewarding(RabbitRaceMistakes::leaderInEveryKey));
        mistakes.add("bonus-to-smaller-id", rewardingBy(BEST_FOR_BONUS.reversing("bonus-id")));
    }

    /** A later rabbit takes the lead only if its row and its column are no smaller, and its id is larger. */
    private static Rabbit leaderInEveryKey(RabbitRace race) {
        return race.rabbits.stream()
                .filter(race.jumpers()::contains)
                .reduce((best, next) ->
                        next.row() >= best.row() && next.cell.column() >= best.cell.column() && next.id > best.id
                                ? next
                                : best)
                .orElseThrow();
    }

    private static Function<Input, RabbitRace> rewardingBy(Ranking<Rabbit> order) {
        return rewarding(race -> Collections.min(race.jumpers(), order));
    }

    private static Function<Input, RabbitRace> rewarding(Function<RabbitRace, Rabbit> winner) {
        return input -> new RabbitRace(input) {
            @Override
            Rabbit bonusWinner() {
                return winner.apply(this);
            }
        };
    }

    private static Function<Input, RabbitRace> multiplying(LongBinaryOperator change) {
        return input -> new RabbitRace(input) {
            @Override
            long multiplied(Rabbit rabbit, long factor) {
                return change.applyAsLong(rabbit.distance, factor);
            }
        };
    }
}
