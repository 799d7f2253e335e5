package gichul.problems.battleground;

import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.Phrase;
import java.util.function.Function;

/** Typical ways to lose, copy or wrongly choose a gun. */
final class GunMistakes {
    private GunMistakes() {}

    /**
     * Learners write separate code for picking up a gun after a step, a loss and a win. A mistake is mostly in only one
     * of those, so this class tracks which one is running.
     */
    private static class Staged extends BattleGround {
        boolean fighting;
        boolean losing;

        Staged(Input input) {
            super(input);
        }

        @Override
        void settle(Player winner, Player loser) {
            fighting = true;
            losing = true;
            lose(loser);
            losing = false;
            win(winner);
            fighting = false;
        }
    }

    static void addTo(MistakeList<BattleGround> mistakes) {
        mistakes.add("one-gun-a-cell", keepingOneGun(true), keepingOneGun(false));
        mistakes.add("takes-a-weaker-gun", alwaysTaking(true), alwaysTaking(false));
        mistakes.add("gun-not-removed", copying(true), copying(false));
        mistakes.add("old-gun-vanishes", input -> new BattleGround(input) {
            @Override
            void take(Player player, int gun) {
                player.gun = 0;
                super.take(player, gun);
            }
        });
        mistakes.add("arms-before-fight", input -> new BattleGround(input) {
            @Override
            void fight(Player mover, Player stayer) {
                rearm(mover);
                super.fight(mover, stayer);
            }
        });
        addAfterFights(mistakes);
    }

    private static void addAfterFights(MistakeList<BattleGround> mistakes) {
        mistakes.add("winner-chooses-first", input -> new BattleGround(input) {
            @Override
            void settle(Player winner, Player loser) {
                win(winner);
                lose(loser);
            }
        });
        mistakes.add("dropped-gun-vanishes", input -> new BattleGround(input) {
            @Override
            void settle(Player winner, Player loser) {
                if (loser.gun <= winner.gun) {
                    loser.gun = 0;
                }
                super.settle(winner, loser);
            }
        });
        mistakes.add("loser-keeps-gun", input -> new BattleGround(input) {
            private int carried;

            @Override
            void retreat(Player loser) {
                super.retreat(loser);
                loser.gun = carried;
            }

            @Override
            void lose(Player loser) {
                carried = loser.gun;
                loser.gun = 0;
                super.lose(loser);
            }
        });
        mistakes.add("loser-takes-no-gun", input -> new Staged(input) {
            @Override
            Phrase rearm(Player player) {
                return losing ? Phrase.NONE : super.rearm(player);
            }
        });
    }

    /** A cell keeps only its strongest gun, or only the one that was dropped last. */
    private static Function<Input, BattleGround> keepingOneGun(boolean strongest) {
        return input -> new BattleGround(input) {
            @Override
            void drop(Player player) {
                if (player.gun > 0) {
                    player.gun = strongest ? Math.max(player.gun, strongestOn(player.cell)) : player.gun;
                    gunsOn(player.cell).clear();
                }
                super.drop(player);
            }
        };
    }

    private static Function<Input, BattleGround> alwaysTaking(boolean leavesOwn) {
        return input -> new Staged(input) {
            @Override
            Phrase rearm(Player player) {
                int best = strongestOn(player.cell);
                if (fighting || best == 0 || best > player.gun) {
                    return super.rearm(player);
                }
                player.gun = leavesOwn ? player.gun : 0;
                take(player, best);
                return Phrase.NONE;
            }
        };
    }

    private static Function<Input, BattleGround> copying(boolean onlyLosers) {
        return input -> new Staged(input) {
            @Override
            void take(Player player, int gun) {
                super.take(player, gun);
                if (losing || !onlyLosers) {
                    gunsOn(player.cell).add(gun);
                }
            }
        };
    }
}
