package gichul.problems.turrets;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Typical wrong solutions. */
final class TurretsMistakes {
    private static final List<Direction> WAYS = List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);

    private TurretsMistakes() {}

    static void addTo(MistakeList<Turrets> mistakes, Predicate<Input> endsEarly) {
        addChoices(mistakes);
        addShots(mistakes);
        addRepairs(mistakes);
        mistakes.add("lone-turret-plays-on", playingOn(false), playingOn(true), TurretsMistakes::stoppingAfterTheBonus);
        mistakes.addSymptom("no-target-left", endsEarly, answer -> Behaviour.CRASHES);
        mistakes.add("n-for-m", TurretsMistakes::repairingASquare, TurretsMistakes::answeringFromASquare);
    }

    private static void addChoices(MistakeList<Turrets> mistakes) {
        mistakes.add("attacks-itself", input -> new Turrets(input) {
            @Override
            Choice<Cell> chooseTarget(Cell attacker) {
                power.add(attacker, bonus());
                Choice<Cell> target = super.chooseTarget(attacker);
                power.add(attacker, -bonus());
                return target;
            }

            @Override
            List<Cell> between(List<Cell> route) {
                return route.size() < 2 ? List.of() : super.between(route);
            }
        });
        mistakes.add(
                "sum-tie-reversed",
                ranking(order -> order.reversing("larger-sum"), order -> order),
                ranking(order -> order, order -> order.reversing("smaller-sum")));
        mistakes.add(
                "last-tie-by-row",
                ranking(order -> order.reversing("larger-column"), order -> order.reversing("smaller-column")),
                ranking(order -> order.reversing("larger-column"), order -> order),
                ranking(order -> order, order -> order.reversing("smaller-column")));
        mistakes.add(
                "firing-turn-misused",
                ranking(order -> order.without("recent"), order -> order.without("long-ago")),
                ranking(order -> order.reversing("recent"), order -> order.reversing("long-ago")),
                ranking(order -> order.reversing("recent"), order -> order),
                ranking(order -> order, order -> order.reversing("long-ago")));
        mistakes.add("turns-from-zero", input -> new Turrets(input) {
            @Override
            Shot aim(int turn) {
                return super.aim(turn - 1);
            }
        });
    }

    private static void addShots(MistakeList<Turrets> mistakes) {
        mistakes.addEach(
                "laser-order",
                Lists.orders(WAYS).stream().filter(order -> !order.equals(WAYS)),
                order -> input -> new Turrets(input) {
                    @Override
                    List<Direction> laserOrder() {
                        return order;
                    }
                });
        mistakes.add("laser-does-not-wrap", input -> new Turrets(input) {
            @Override
            List<Cell> steps(Cell from) {
                List<Cell> steps = super.steps(from);
                steps.removeIf(cell -> Cells.manhattan(cell, from) > 1);
                return steps;
            }
        });
        mistakes.add("laser-crosses-broken", input -> new Turrets(input) {
            @Override
            List<Cell> steps(Cell from) {
                return new ArrayList<>(
                        WAYS.stream().map(from::step).map(power::wrapped).toList());
            }
        });
        mistakes.add("shell-does-not-wrap", input -> new Turrets(input) {
            @Override
            List<Cell> shelled(Cell attacker, Cell target) {
                return super.shelled(attacker, target).stream()
                        .filter(Rectangle.around(target)::contains)
                        .toList();
            }
        });
        mistakes.add("shell-hits-attacker", shellingTheAttacker(false), shellingTheAttacker(true));
        mistakes.add("shell-round-attacker", input -> new Turrets(input) {
            @Override
            List<Cell> shelled(Cell attacker, Cell target) {
                return super.shelled(attacker, attacker);
            }
        });
        mistakes.add("splash-not-halved", input -> new Turrets(input) {
            private int shellDamage;

            @Override
            List<Cell> laserRoute(Cell attacker, Cell target) {
                List<Cell> route = super.laserRoute(attacker, target);
                shellDamage = route.isEmpty() ? power.get(attacker) : 0;
                return route;
            }

            @Override
            void hit(Cell cell, int damage) {
                super.hit(cell, Math.max(damage, shellDamage));
            }
        });
        mistakes.add("negative-power-lives", input -> new Turrets(input) {
            @Override
            void hit(Cell cell, int damage) {
                power.add(cell, -damage);
            }
        });
    }

    private static void addRepairs(MistakeList<Turrets> mistakes) {
        Predicate<Turrets.Shot> shell = fired -> fired.route().isEmpty();
        mistakes.add(
                "hit-turrets-repaired",
                repairingTheSplashed(fired -> true),
                repairingTheSplashed(shell),
                repairingTheSplashed(shell.negate()));
        mistakes.add(
                "target-repaired",
                repairingTheTarget(fired -> true),
                repairingTheTarget(shell.negate()),
                repairingTheTarget(shell));
        mistakes.add("attacker-repaired", input -> new Turrets(input) {
            @Override
            void repair(Shot fired) {
                super.repair(fired);
                power.add(fired.attacker(), 1);
            }
        });
        mistakes.add("marks-never-cleared", input -> new Turrets(input) {
            private final Set<Cell> marked = new HashSet<>();

            @Override
            void repair(Shot fired) {
                marked.addAll(fired.splashed());
                marked.addAll(List.of(fired.attacker(), fired.target()));
                super.repair(new Shot(fired.attacker(), fired.target(), List.of(), List.copyOf(marked)));
            }
        });
    }

    /** Some programs do skip the attacker, but compare a cell with it before they wrap the cell round the edge. */
    private static Function<Input, Turrets> shellingTheAttacker(boolean onlyAcrossAnEdge) {
        return input -> new Turrets(input) {
            @Override
            List<Cell> shelled(Cell attacker, Cell target) {
                boolean spared = onlyAcrossAnEdge && Rectangle.around(target).contains(attacker);
                return super.shelled(spared ? attacker : target, target);
            }
        };
    }

    private static Function<Input, Turrets> repairingTheSplashed(Predicate<Turrets.Shot> when) {
        return input -> new Turrets(input) {
            @Override
            void repair(Shot fired) {
                super.repair(
                        when.test(fired) ? new Shot(fired.attacker(), fired.target(), List.of(), List.of()) : fired);
            }
        };
    }

    private static Function<Input, Turrets> repairingTheTarget(Predicate<Turrets.Shot> when) {
        return input -> new Turrets(input) {
            @Override
            void repair(Shot fired) {
                super.repair(fired);
                if (when.test(fired) && power.get(fired.target()) != BROKEN) {
                    power.add(fired.target(), 1);
                }
            }
        };
    }

    private static Turrets repairingASquare(Input input) {
        return new Turrets(input) {
            @Override
            void repair(Shot fired) {
                List<Cell> leftOut = unbroken();
                leftOut.removeAll(squareOf(this).stream()
                        .filter(cell -> power.get(cell) != BROKEN)
                        .toList());
                leftOut.addAll(fired.splashed());
                super.repair(new Shot(fired.attacker(), fired.target(), List.of(), leftOut));
            }
        };
    }

    private static Turrets answeringFromASquare(Input input) {
        return new Turrets(input) {
            @Override
            protected Object run() {
                super.run();
                return squareOf(this).stream().mapToInt(power::get).max().orElseThrow();
            }
        };
    }

    /** Returns the cells that two loops up to N visit. */
    private static List<Cell> squareOf(Turrets turrets) {
        return new Rectangle(0, 0, turrets.power.rows(), turrets.power.rows()).cells();
    }

    /** The last turret gains its bonus once more, before the program finds that there is no target. */
    private static Turrets stoppingAfterTheBonus(Input input) {
        return new Turrets(input) {
            @Override
            boolean isOver() {
                if (super.isOver()) {
                    power.add(unbroken().get(0), bonus());
                }
                return super.isOver();
            }
        };
    }

    /** The last turret goes on gaining power. In some programs it also fires at itself, and breaks. */
    private static Function<Input, Turrets> playingOn(boolean hitsItself) {
        return input -> new Turrets(input) {
            @Override
            boolean isOver() {
                return unbroken().isEmpty();
            }

            @Override
            Shot fire(Cell attacker, Cell target) {
                if (!attacker.equals(target)) {
                    return super.fire(attacker, target);
                }
                hit(target, hitsItself ? power.get(attacker) : 0);
                return new Shot(attacker, target, List.of(), List.of());
            }
        };
    }

    private static Function<Input, Turrets> ranking(
            UnaryOperator<Ranking<Cell>> weak, UnaryOperator<Ranking<Cell>> strong) {
        return input -> new Turrets(input) {
            @Override
            Ranking<Cell> weakestFirst() {
                return weak.apply(super.weakestFirst());
            }

            @Override
            Ranking<Cell> strongestFirst() {
                return strong.apply(super.strongestFirst());
            }

            @Override
            Choice<Cell> chooseTarget(Cell attacker) {
                return choose(
                        unbroken().stream()
                                .filter(cell -> !cell.equals(attacker))
                                .toList(),
                        strongestFirst());
            }
        };
    }
}
