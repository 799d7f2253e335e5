package gichul.problems.knights;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Typical wrong solutions. */
final class KnightsMistakes {
    private KnightsMistakes() {}

    static void addTo(MistakeList<RoyalKnights> mistakes, Predicate<Input> ordersTheRemoved) {
        mistakes.add("ordered-knight-hurt", input -> new RoyalKnights(input) {
            @Override
            List<Knight> exposed(List<Knight> chain) {
                return chain;
            }
        });
        mistakes.add("bystanders-hurt", input -> new RoyalKnights(input) {
            @Override
            List<Knight> exposed(List<Knight> chain) {
                return standing.stream()
                        .filter(knight -> knight.number != chain.get(0).number)
                        .toList();
            }
        });
        mistakes.add("only-new-traps", input -> new RoyalKnights(input) {
            @Override
            List<Cell> trodden(Knight knight, Direction way) {
                return knight.area.cells().stream()
                        .filter(cell -> !knight.area.contains(cell.step(way)))
                        .toList();
            }
        });
        mistakes.add("trap-only-at-corner", input -> new RoyalKnights(input) {
            @Override
            List<Cell> trodden(Knight knight, Direction way) {
                return List.of(knight.area.corner());
            }
        });
        mistakes.add("damage-overwritten", input -> new RoyalKnights(input) {
            @Override
            int hurt(Knight knight, Direction way) {
                knight.damage = 0;
                return super.hurt(knight, way);
            }
        });
        mistakes.add("blocked-push-hurts", input -> new RoyalKnights(input) {
            @Override
            void stop(List<Knight> chain, Direction way) {
                exposed(chain).forEach(knight -> hurt(knight, way));
                super.stop(chain, way);
            }
        });
        mistakes.add("branch-moves-early", input -> new RoyalKnights(input) {
            @Override
            void stop(List<Knight> chain, Direction way) {
                for (Knight next : inTheWay(chain.get(0), way)) {
                    if (!wallsAhead(chain.subList(0, 1), way).isEmpty() || !shove(next, way)) {
                        break;
                    }
                }
                super.stop(chain, way);
            }

            private boolean shove(Knight knight, Direction way) {
                if (!wallsAhead(List.of(knight), way).isEmpty()) {
                    return false;
                }
                while (!inTheWay(knight, way).isEmpty()) {
                    if (!shove(inTheWay(knight, way).get(0), way)) {
                        return false;
                    }
                }
                knight.area = knight.area.step(way);
                hurt(knight, way);
                return true;
            }
        });
        mistakes.add("hurt-for-each-pusher", input -> new RoyalKnights(input) {
            @Override
            List<Knight> exposed(List<Knight> chain) {
                // The whole chain has moved by one step, so each knight still touches the knights that he pushed.
                Direction way = push.orElseThrow().way();
                return chain.stream()
                        .flatMap(knight -> inTheWay(knight, way).stream())
                        .filter(chain::contains)
                        .toList();
            }
        });
        mistakes.add("moved-for-each-pusher", input -> new RoyalKnights(input) {
            @Override
            void move(List<Knight> chain, Direction way) {
                List<Rectangle> before =
                        knights.stream().map(knight -> knight.area).toList();
                List<Knight> queue = new ArrayList<>(chain.subList(0, 1));
                for (int head = 0; head < queue.size(); head++) {
                    Knight knight = queue.get(head);
                    if (!wallsAhead(List.of(knight), way).isEmpty()) {
                        knights.forEach(any -> any.area = before.get(any.number - 1));
                        stop(chain, way);
                        return;
                    }
                    queue.addAll(inTheWay(knight, way));
                    knight.area = knight.area.step(way);
                }
                exposed(queue.stream().distinct().toList()).forEach(knight -> hurt(knight, way));
                phase("step", chain.get(0).number);
            }
        });
        addRemovals(mistakes);
        mistakes.addSymptom("removed-knight-looked-up", ordersTheRemoved, answer -> Behaviour.CRASHES);
    }

    private static void addRemovals(MistakeList<RoyalKnights> mistakes) {
        mistakes.add("removal-skips-next", input -> new RoyalKnights(input) {
            @Override
            List<Knight> exposed(List<Knight> chain) {
                List<Knight> seen = new ArrayList<>();
                boolean skip = false;
                for (Knight knight : standing) {
                    boolean hurts = !skip && super.exposed(chain).contains(knight);
                    if (hurts) {
                        seen.add(knight);
                    }
                    skip = hurts
                            && knight.area.cells().stream()
                                            .filter(cell -> board.get(cell) == TRAP)
                                            .count()
                                    >= knight.health;
                }
                return seen;
            }
        });
        mistakes.add("removed-knight-obeys", input -> new RoyalKnights(input) {
            @Override
            boolean takesOrders(Knight knight) {
                return true;
            }
        });
        mistakes.add("removed-knight-stays", staying(false), staying(true));
        mistakes.add("zero-health-lives", livingAtZero(false), livingAtZero(true));
        mistakes.add(
                "negative-health-lives",
                input -> new RoyalKnights(input) {
                    @Override
                    boolean survives(Knight knight) {
                        return knight.health != 0;
                    }
                },
                input -> new RoyalKnights(input) {
                    @Override
                    int damageOf(List<Knight> survivors) {
                        return super.damageOf(knights.stream()
                                .filter(knight -> knight.health != 0)
                                .toList());
                    }
                });
        mistakes.add("removed-knights-counted", countingAll(false), countingAll(true));
    }

    private static Function<Input, RoyalKnights> staying(boolean obeys) {
        return input -> new RoyalKnights(input) {
            @Override
            void removeFallen() {}

            @Override
            boolean takesOrders(Knight knight) {
                return obeys || survives(knight);
            }

            @Override
            int damageOf(List<Knight> survivors) {
                return super.damageOf(survivors.stream().filter(this::survives).toList());
            }
        };
    }

    private static Function<Input, RoyalKnights> livingAtZero(boolean counted) {
        return input -> new RoyalKnights(input) {
            @Override
            boolean survives(Knight knight) {
                return knight.health >= 0;
            }

            @Override
            int damageOf(List<Knight> survivors) {
                return super.damageOf(survivors.stream()
                        .filter(knight -> counted || knight.health > 0)
                        .toList());
            }
        };
    }

    private static Function<Input, RoyalKnights> countingAll(boolean stopsAtZero) {
        return input -> new RoyalKnights(input) {
            @Override
            int damageOf(List<Knight> survivors) {
                return knights.stream()
                        .mapToInt(knight -> knight.damage + (stopsAtZero ? Math.min(0, knight.health) : 0))
                        .sum();
            }
        };
    }
}
