package gichul.problems.battleground;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Typical wrong solutions. */
final class BattleGroundMistakes {
    private BattleGroundMistakes() {}

    static void addTo(MistakeList<BattleGround> mistakes) {
        mistakes.add("turn-not-stored", input -> new BattleGround(input) {
            @Override
            void step(Player player) {
                Direction facing = player.facing;
                super.step(player);
                player.facing = facing;
            }
        });
        mistakes.add("turn-lost-in-a-fight", input -> new BattleGround(input) {
            @Override
            void step(Player player) {
                Direction facing = player.facing;
                super.step(player);
                if (rivalOf(player).isPresent()) {
                    player.facing = facing;
                }
            }
        });
        GunMistakes.addTo(mistakes);
        addFights(mistakes);
        addRetreats(mistakes);
        mistakes.addSymptom(
                "players-sized-by-n", input -> input.value("m") > input.value("n"), answer -> Behaviour.CRASHES);
        mistakes.addSymptom(
                "array-one-short",
                input -> input.value("m") == BattleGroundProblem.MOST_PLAYERS,
                answer -> Behaviour.OVERRUNS);
    }

    private static void addFights(MistakeList<BattleGround> mistakes) {
        // In a full tie the ranking picks the first player, who is normally the one that moved.
        mistakes.add(
                "fight-tie",
                ranking(order -> order.without("ability"), false),
                ranking(order -> order.without("ability"), true),
                ranking(order -> order.reversing("ability"), false));
        mistakes.add("start-not-on-the-grid", input -> {
            WithUnseenPlayers game = new WithUnseenPlayers(input);
            game.unseen.addAll(game.players);
            return game;
        });
        mistakes.add("winner-not-on-the-grid", input -> new WithUnseenPlayers(input) {
            @Override
            void fight(Player mover, Player stayer) {
                Cell cell = stayer.cell;
                super.fight(mover, stayer);
                if (stayer.cell.equals(cell)) {
                    unseen.add(stayer);
                }
            }
        });
        mistakes.add("loser-not-on-the-grid", input -> new WithUnseenPlayers(input) {
            @Override
            void lose(Player loser) {
                super.lose(loser);
                unseen.add(loser);
            }
        });
        mistakes.add(
                "wrong-points",
                awarding((winner, loser) -> winner.points += Math.abs(winner.ability - loser.ability)),
                awarding((winner, loser) -> winner.points += Math.abs(winner.gun - loser.gun)),
                awarding((winner, loser) -> winner.points += winner.strength()));
        mistakes.add(
                "points-overwritten",
                awarding((winner, loser) -> winner.points = (long) winner.strength() - loser.strength()));
    }

    private static void addRetreats(MistakeList<BattleGround> mistakes) {
        mistakes.add("loser-turns-left", trying(0, 3, 2, 1));
        mistakes.add("turns-add-up", trying(0, 1, 3, 2));
        mistakes.add("loser-turns-round", input -> new BattleGround(input) {
            @Override
            void retreat(Player loser) {
                if (!grid.contains(loser.ahead())) {
                    loser.facing = loser.facing.opposite();
                }
                super.retreat(loser);
            }
        });
        mistakes.add("loser-ignores-players", input -> new BattleGround(input) {
            @Override
            boolean isFree(Cell cell) {
                return grid.contains(cell);
            }
        });
        mistakes.add("loser-turn-not-stored", input -> new BattleGround(input) {
            @Override
            void retreat(Player loser) {
                Direction facing = loser.facing;
                super.retreat(loser);
                loser.facing = facing;
            }
        });
        mistakes.add("old-cell-still-taken", input -> new BattleGround(input) {
            private Cell vacated = new Cell(0, 0);

            @Override
            void step(Player player) {
                vacated = player.cell;
                super.step(player);
            }

            @Override
            boolean isFree(Cell cell) {
                return !cell.equals(vacated) && super.isFree(cell);
            }
        });
        mistakes.add("loser-misses-a-turn", input -> new BattleGround(input) {
            private final Set<Player> driven = new HashSet<>();
            private int acting;

            @Override
            void act(Player player) {
                acting = player.number;
                if (!driven.remove(player)) {
                    super.act(player);
                }
            }

            @Override
            void retreat(Player loser) {
                if (loser.number > acting) {
                    driven.add(loser);
                }
                super.retreat(loser);
            }
        });
    }

    /** The loser tries the ways in this order. Each number counts quarter turns to the right. */
    private static Function<Input, BattleGround> trying(int... turns) {
        return input -> new BattleGround(input) {
            @Override
            List<Direction> waysOut(Player loser) {
                return IntStream.of(turns).mapToObj(super.waysOut(loser)::get).toList();
            }
        };
    }

    private static Function<Input, BattleGround> awarding(BiConsumer<Player, Player> award) {
        return input -> new BattleGround(input) {
            @Override
            void award(Player winner, Player loser) {
                award.accept(winner, loser);
            }
        };
    }

    private static Function<Input, BattleGround> ranking(UnaryOperator<Ranking<Player>> change, boolean stayerFirst) {
        return input -> new BattleGround(input) {
            @Override
            void fight(Player mover, Player stayer) {
                super.fight(stayerFirst ? stayer : mover, stayerFirst ? mover : stayer);
            }

            @Override
            Ranking<Player> strongestFirst() {
                return change.apply(super.strongestFirst());
            }
        };
    }

    /** A player who is missing from the grid of players is met by nobody until its next step. */
    private static class WithUnseenPlayers extends BattleGround {
        final Set<Player> unseen = new HashSet<>();

        WithUnseenPlayers(Input input) {
            super(input);
        }

        @Override
        void step(Player player) {
            unseen.remove(player);
            super.step(player);
        }

        @Override
        Optional<Player> rivalOf(Player player) {
            return super.rivalOf(player).filter(rival -> !unseen.contains(rival));
        }
    }
}
