package gichul.problems.mintchoco;

import static gichul.problems.mintchoco.MintChoco.WAYS;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.Ranking;
import gichul.kit.board.Board;
import gichul.kit.lists.Lists;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class MintChocoMistakes {
    private MintChocoMistakes() {}

    static void addTo(MistakeList<MintChoco> mistakes) {
        addLeaders(mistakes);
        addRays(mistakes);
        addMarks(mistakes);
        mistakes.addEach(
                "output-order",
                Stream.of(List.of(7, 3, 5, 6, 1, 2, 4), List.of(7, 3, 6, 5, 4, 2, 1), List.of(7, 6, 5, 3, 4, 2, 1)),
                order -> input -> new MintChoco(input) {
                    @Override
                    List<Integer> printOrder() {
                        return order;
                    }
                });
    }

    private static void addLeaders(MistakeList<MintChoco> mistakes) {
        mistakes.add("lone-students-left-out", input -> new MintChoco(input) {
            @Override
            List<List<Cell>> groups() {
                return super.groups().stream()
                        .filter(members -> members.size() > 1)
                        .toList();
            }
        });
        mistakes.add(
                "leader-tie",
                leading(order -> order.without("row").without("column")),
                leading(order -> order.without("column")),
                leading(order -> order.swapping("row", "column")),
                leading(order -> order.reversing("row").reversing("column")));
        mistakes.add(
                "speaking-order",
                speaking(order -> order.without("foods")),
                speaking(order -> order.reversing("foods")),
                speaking(order -> order.reversing("faith")),
                speaking(order -> order.swapping("foods", "faith")),
                speaking(order -> order.without("earlier-row").without("earlier-column")),
                speaking(order -> order.reversing("earlier-row").reversing("earlier-column")));
        mistakes.add("faith-before-noon", input -> new MintChoco(input) {
            private Board beforeNoon = faith;

            @Override
            void noon() {
                beforeNoon = faith.copy();
                super.noon();
            }

            @Override
            Ranking<Leader> speakingOrder() {
                return Ranking.lowest("foods", Leader::foods)
                        .thenHighest("faith", leader -> beforeNoon.get(leader.seat()))
                        .thenLowest("earlier-row", leader -> leader.seat().row())
                        .thenLowest("earlier-column", leader -> leader.seat().column());
            }
        });
    }

    private static void addRays(MistakeList<MintChoco> mistakes) {
        // One of these orders is also what a program gets if it takes the direction from the zeal, not the faith.
        mistakes.addEach(
                "wrong-direction",
                Lists.orders(WAYS).stream().filter(order -> !order.equals(WAYS)),
                order -> input -> new MintChoco(input) {
                    @Override
                    Direction direction(int strength) {
                        return order.get(strength % order.size());
                    }
                });
        mistakes.add("equal-zeal-wins", input -> new MintChoco(input) {
            @Override
            boolean winsOver(int zeal, int resistance) {
                return zeal >= resistance;
            }
        });
        mistakes.add("goes-on-with-no-zeal", input -> new MintChoco(input) {
            @Override
            boolean goesOn(int zeal) {
                return zeal >= 0;
            }
        });
        mistakes.addEach(
                "cost-of-winning",
                Stream.of(-1, 1),
                error -> input -> new MintChoco(input) {
                    @Override
                    int convert(Cell student, int foods) {
                        return super.convert(student, foods) + error;
                    }
                });
        mistakes.add("stops-after-winning", input -> new MintChoco(input) {
            @Override
            int convert(Cell student, int foods) {
                super.convert(student, foods);
                return Integer.MAX_VALUE;
            }
        });
        mistakes.add("stops-at-same-taste", input -> new MintChoco(input) {
            private boolean stopped;

            @Override
            Direction direction(int strength) {
                stopped = false;
                return super.direction(strength);
            }

            @Override
            boolean passesOver(Cell student, int foods) {
                stopped |= super.passesOver(student, foods);
                return stopped;
            }
        });
        mistakes.add("similar-taste-passed", input -> new MintChoco(input) {
            @Override
            boolean passesOver(Cell student, int foods) {
                return (taste.get(student) & foods) == foods;
            }
        });
    }

    private static void addMarks(MistakeList<MintChoco> mistakes) {
        mistakes.add("influence-not-marked", marking(false, false), marking(true, false), marking(false, true));
        mistakes.add("unchanged-not-marked", input -> new MintChoco(input) {
            @Override
            void mix(Cell student, int foods, int zeal) {
                boolean marked = influenced.contains(student) || (taste.get(student) & foods) != foods;
                super.mix(student, foods, zeal);
                if (!marked) {
                    influenced.remove(student);
                }
            }
        });
        mistakes.add("passed-student-marked", input -> new MintChoco(input) {
            @Override
            boolean passesOver(Cell student, int foods) {
                influenced.add(student);
                return super.passesOver(student, foods);
            }
        });
        mistakes.add("mark-shields", input -> new MintChoco(input) {
            @Override
            boolean passesOver(Cell student, int foods) {
                return influenced.contains(student) || super.passesOver(student, foods);
            }
        });
        mistakes.add("marks-never-cleared", input -> new MintChoco(input) {
            @Override
            void endEvening() {}
        });
        mistakes.add("skipped-leader-pays", input -> new MintChoco(input) {
            @Override
            void skip(Cell seat) {
                faith.set(seat, 1);
                super.skip(seat);
            }
        });
    }

    private static Function<Input, MintChoco> marking(boolean whenWon, boolean whenMixed) {
        return input -> new MintChoco(input) {
            @Override
            int convert(Cell student, int foods) {
                boolean marked = whenWon || influenced.contains(student);
                int cost = super.convert(student, foods);
                if (!marked) {
                    influenced.remove(student);
                }
                return cost;
            }

            @Override
            void mix(Cell student, int foods, int zeal) {
                boolean marked = whenMixed || influenced.contains(student);
                super.mix(student, foods, zeal);
                if (!marked) {
                    influenced.remove(student);
                }
            }
        };
    }

    private static Function<Input, MintChoco> leading(UnaryOperator<Ranking<Cell>> change) {
        return input -> new MintChoco(input) {
            @Override
            Ranking<Cell> mostFaithfulFirst() {
                return change.apply(super.mostFaithfulFirst());
            }
        };
    }

    private static Function<Input, MintChoco> speaking(UnaryOperator<Ranking<MintChoco.Leader>> change) {
        return input -> new MintChoco(input) {
            @Override
            Ranking<Leader> speakingOrder() {
                return change.apply(super.speakingOrder());
            }
        };
    }
}
