package gichul.problems.rain;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.board.Compass;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Typical wrong solutions. */
record RainMistakes(List<Compass> ways) {
    /** Up to this side there are only about a hundred clouds, so searching a list of them is fast enough. */
    private static final int LARGE_SIDE = 20;

    void addTo(MistakeList<Rain> mistakes, RainProblem problem) {
        mistakes.addSymptom(
                "negative-remainder",
                input -> problem.happens("over-a-lap-backwards", input),
                answer -> Behaviour.OVERRUNS);
        mistakes.add("diagonals-wrap", input -> new Rain(input, ways) {
            @Override
            boolean holdsWater(Cell cell) {
                return super.holdsWater(water.wrapped(cell));
            }
        });
        mistakes.add("copies-while-raining", input -> new Rain(input, ways) {
            @Override
            void rainOn(Cell cell) {
                super.rainOn(cell);
                super.copyInto(cell);
            }

            @Override
            void copyInto(Cell cell) {}
        });
        mistakes.add(
                "wet-cell-makes-cloud",
                input -> new Rain(input, ways) {
                    @Override
                    boolean makesCloud(Cell cell) {
                        return water.get(cell) >= CLOUD;
                    }
                },
                this::sparingTheOldPlaces);
        mistakes.add("wet-marks-not-cleared", input -> new Rain(input, ways) {
            final Set<Cell> everWet = new HashSet<>();

            @Override
            void rainOn(Cell cell) {
                super.rainOn(cell);
                everWet.add(cell);
            }

            @Override
            boolean makesCloud(Cell cell) {
                return super.makesCloud(cell) && !everWet.contains(cell);
            }
        });
        mistakes.add("exactly-two-stays", input -> new Rain(input, ways) {
            @Override
            boolean makesCloud(Cell cell) {
                return super.makesCloud(cell) && water.get(cell) > CLOUD;
            }
        });
        mistakes.add("old-clouds-stay", input -> new Rain(input, ways) {
            List<Cell> old = List.of();

            @Override
            void move(Compass way, int steps) {
                clouds.addAll(old);
                super.move(way, steps);
                old = List.copyOf(clouds);
            }
        });
        mistakes.add("first-command-repeated", input -> {
            Rain rain = new Rain(input, ways);
            Arrays.fill(rain.commands, rain.commands[0]);
            return rain;
        });
        mistakes.addSymptom(
                "wet-list-searched", input -> input.number("N") > LARGE_SIDE, Behaviour::printsUnlessTooSlow);
    }

    /** Marks as wet the cells that the clouds left, instead of the cells that they reached. */
    private Rain sparingTheOldPlaces(Input input) {
        return new Rain(input, ways) {
            Set<Cell> left = Set.of();

            @Override
            void move(Compass way, int steps) {
                left = new HashSet<>(clouds);
                super.move(way, steps);
            }

            @Override
            boolean makesCloud(Cell cell) {
                return water.get(cell) >= CLOUD && !left.contains(cell);
            }
        };
    }
}
