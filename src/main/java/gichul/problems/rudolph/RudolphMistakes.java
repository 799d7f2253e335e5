package gichul.problems.rudolph;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.kit.board.Cells;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class RudolphMistakes {
    private static final List<Direction> WAYS = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    private RudolphMistakes() {}

    static void addTo(MistakeList<Rudolph> mistakes, Predicate<Input> endsEarly) {
        mistakes.add("input-order", inInputOrder(false), inInputOrder(true));
        addTargets(mistakes);
        addSteps(mistakes);
        addCollisions(mistakes);
        addPushes(mistakes);
        mistakes.addSymptom(
                "santas-sized-by-n", input -> input.value("P") > input.value("N"), answer -> Behaviour.OVERRUNS);
        mistakes.addSymptom("charges-at-nobody", endsEarly, answer -> Behaviour.CRASHES);
        mistakes.add("stunned-earn-nothing", input -> new Rudolph(input) {
            @Override
            void reward() {
                inPlay().stream().filter(santa -> !isStunned(santa)).forEach(santa -> santa.score++);
            }
        });
        mistakes.add("leaver-earns-a-point", input -> new Rudolph(input) {
            private List<Santa> starters = inPlay();

            @Override
            void reward() {
                starters.forEach(santa -> santa.score++);
                starters = inPlay();
            }
        });
    }

    private static void addTargets(MistakeList<Rudolph> mistakes) {
        mistakes.add("manhattan-target", byManhattan(false), byManhattan(true));
        mistakes.add(
                "target-tie",
                ranking(order -> order.reversing("row").reversing("column")),
                ranking(order -> order.reversing("row")),
                ranking(order -> order.reversing("column")),
                ranking(order -> order.swapping("row", "column")),
                ranking(order -> order.without("column")),
                ranking(order -> order.without("row").without("column")));
        mistakes.add("target-by-rings", input -> new Rudolph(input) {
            @Override
            List<Santa> targets() {
                int nearest = inPlay().stream().mapToInt(this::ring).min().orElseThrow();
                return inPlay().stream().filter(santa -> ring(santa) == nearest).toList();
            }

            private int ring(Santa santa) {
                return RudolphEvents.chargesBetween(santa.cell, rudolph);
            }
        });
        // A program keeps a Santa who is out on his last cell, or puts him just outside the top left corner.
        mistakes.add("leaver-still-chased", chasingLeavers(stood -> stood), chasingLeavers(stood -> new Cell(-1, -1)));
        mistakes.add("stunned-not-chased", input -> new Rudolph(input) {
            @Override
            List<Santa> targets() {
                List<Santa> awake =
                        inPlay().stream().filter(santa -> !isStunned(santa)).toList();
                return awake.isEmpty() ? inPlay() : awake;
            }
        });
    }

    private static void addSteps(MistakeList<Rudolph> mistakes) {
        mistakes.add("first-nearer-step", input -> new Rudolph(input) {
            @Override
            Ranking<Direction> bestStepFirst(Cell from) {
                return super.bestStepFirst(from).without("distance");
            }
        });
        mistakes.addEach(
                "step-order",
                Lists.orders(WAYS).stream().filter(order -> !order.equals(WAYS)),
                order -> input -> new Rudolph(input) {
                    @Override
                    List<Direction> stepOrder() {
                        return order;
                    }
                });
        mistakes.add("steps-away", input -> new Rudolph(input) {
            @Override
            boolean isWorthAStep(Cell from, Cell to) {
                return grid.contains(to);
            }
        });
        mistakes.add("leaver-still-blocks", input -> new Rudolph(input) {
            private final Set<Cell> neverCleared = new HashSet<>();

            @Override
            void collide(Santa santa, Heading heading, int strength) {
                super.collide(santa, heading, strength);
                if (!isInPlay(santa)) {
                    neverCleared.add(rudolph);
                }
            }

            @Override
            boolean isWorthAStep(Cell from, Cell to) {
                return super.isWorthAStep(from, to) && !neverCleared.contains(to);
            }
        });
        mistakes.add("no-second-choice", input -> new Rudolph(input) {
            @Override
            boolean isWorthAStep(Cell from, Cell to) {
                return to.equals(from.step(Collections.min(WAYS, bestStepFirst(from))));
            }
        });
    }

    private static void addCollisions(MistakeList<Rudolph> mistakes) {
        mistakes.addEach(
                "stun-length",
                Stream.of(1, 3),
                length -> input -> new Rudolph(input) {
                    @Override
                    void stun(Santa santa) {
                        santa.wakesOn = turn + length;
                    }
                });
        mistakes.add("stun-not-renewed", input -> new Rudolph(input) {
            @Override
            void stun(Santa santa) {
                if (!isStunned(santa)) {
                    super.stun(santa);
                }
            }
        });
        mistakes.add("stun-adds-up", input -> new Rudolph(input) {
            @Override
            void stun(Santa santa) {
                santa.wakesOn = Math.max(turn, santa.wakesOn) + 2;
            }
        });
        mistakes.add("bounces-too-far", bouncingFarther(false), bouncingFarther(true));
        mistakes.add("pushes-in-flight", input -> new Rudolph(input) {
            @Override
            void collide(Santa santa, Heading heading, int strength) {
                for (int cells = 1; cells < strength; cells++) {
                    santaAt(heading.from(rudolph, cells)).ifPresent(other -> push(other, heading));
                }
                super.collide(santa, heading, strength);
            }
        });
    }

    private static void addPushes(MistakeList<Rudolph> mistakes) {
        mistakes.add("chain-cut-short", input -> new Rudolph(input) {
            @Override
            List<Santa> chain(Santa first, Heading heading) {
                return List.of(first);
            }
        });
        mistakes.add("pushed-out-plays-on", input -> new Rudolph(input) {
            private final Set<Santa> pushed = new HashSet<>();

            @Override
            void push(Santa first, Heading heading) {
                pushed.addAll(chain(first, heading));
                super.push(first, heading);
            }

            @Override
            void stun(Santa santa) {
                pushed.remove(santa);
                super.stun(santa);
            }

            @Override
            void reward() {
                super.reward();
                pushed.stream().filter(santa -> !isInPlay(santa)).forEach(santa -> santa.score++);
            }
        });
        mistakes.add("push-stuns", input -> new Rudolph(input) {
            @Override
            void push(Santa first, Heading heading) {
                chain(first, heading).forEach(this::stun);
                super.push(first, heading);
            }
        });
    }

    private static Function<Input, Rudolph> chasingLeavers(UnaryOperator<Cell> whereHeIsKept) {
        return input -> new Rudolph(input) {
            private final List<Santa> leavers = new ArrayList<>();

            @Override
            void collide(Santa santa, Heading heading, int strength) {
                Cell stood = santa.cell;
                super.collide(santa, heading, strength);
                keepIfOut(santa, stood);
            }

            @Override
            void push(Santa first, Heading heading) {
                List<Santa> chain = chain(first, heading);
                Santa last = chain.get(chain.size() - 1);
                Cell stood = last.cell;
                super.push(first, heading);
                keepIfOut(last, stood);
            }

            private void keepIfOut(Santa santa, Cell stood) {
                if (!isInPlay(santa)) {
                    leavers.add(new Santa(santa.number, whereHeIsKept.apply(stood)));
                }
            }

            @Override
            List<Santa> targets() {
                return Stream.concat(inPlay().stream(), leavers.stream()).toList();
            }
        };
    }

    /**
     * A Santa who runs into Rudolph lands one cell too far. Either the throw starts on his old cell, or, with D = 1, he
     * lands on his old cell, which was not cleared, and pushes himself on.
     */
    private static Function<Input, Rudolph> bouncingFarther(boolean onlyOnHimself) {
        return input -> new Rudolph(input) {
            private boolean bounces;

            @Override
            void act(Santa santa) {
                bounces = !onlyOnHimself || santaStrength == 1;
                super.act(santa);
                bounces = false;
            }

            @Override
            Cell landing(Heading heading, int strength) {
                return super.landing(heading, bounces ? strength + 1 : strength);
            }
        };
    }

    private static Function<Input, Rudolph> inInputOrder(boolean printsByNumber) {
        return input -> {
            Rudolph game = new Rudolph(input) {
                @Override
                List<Integer> scores() {
                    return printsByNumber
                            ? santas.stream()
                                    .sorted(Comparator.comparingInt(santa -> santa.number))
                                    .map(santa -> santa.score)
                                    .toList()
                            : super.scores();
                }
            };
            List<Integer> numbers =
                    Stream.of(input.array("santas")).map(line -> line[0]).toList();
            game.santas.sort(Comparator.comparingInt(santa -> numbers.indexOf(santa.number)));
            return game;
        };
    }

    private static Function<Input, Rudolph> byManhattan(boolean stepsToo) {
        return input -> new Rudolph(input) {
            @Override
            Ranking<Santa> nearestFirst() {
                return Ranking.<Santa>lowest("distance", santa -> Cells.manhattan(santa.cell, rudolph))
                        .thenHighest("row", santa -> santa.cell.row())
                        .thenHighest("column", santa -> santa.cell.column());
            }

            @Override
            Ranking<Direction> bestStepFirst(Cell from) {
                return stepsToo ? Ranking.lowest("way", WAYS::indexOf) : super.bestStepFirst(from);
            }
        };
    }

    private static Function<Input, Rudolph> ranking(UnaryOperator<Ranking<Santa>> change) {
        return input -> new Rudolph(input) {
            @Override
            Ranking<Santa> nearestFirst() {
                return change.apply(super.nearestFirst());
            }
        };
    }
}
