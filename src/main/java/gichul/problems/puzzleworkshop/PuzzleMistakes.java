package gichul.problems.puzzleworkshop;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;

/** The typical wrong readings of Puzzle Workshop. Each changes one step of the simulation. */
final class PuzzleMistakes {
    private PuzzleMistakes() {}

    /** The cells that a program forgets to look at again after a change. */
    private enum Forgotten {
        THE_FILLED_CELL,
        THE_EMPTIED_CELL,
        BESIDE_THE_EMPTIED_CELL;

        boolean covers(Cell cell, Cell changed, boolean isRemoval) {
            return switch (this) {
                case THE_FILLED_CELL -> !isRemoval && cell.equals(changed);
                case THE_EMPTIED_CELL -> isRemoval && cell.equals(changed);
                case BESIDE_THE_EMPTIED_CELL -> isRemoval && !cell.equals(changed);
            };
        }
    }

    static void addTo(MistakeList<PuzzleWorkshop> mistakes) {
        ofShapes(mistakes);
        ofTurns(mistakes);
        ofCounting(mistakes);
        ofChanges(mistakes);
        // A score passes 32 bits only after some 93,000 commands.
        mistakes.leaveOut("total-overflows");
    }

    private static void ofShapes(MistakeList<PuzzleWorkshop> mistakes) {
        mistakes.add("edge-copied", needing((neighbour, side) -> neighbour.edge(side.opposite())));
        mistakes.add("far-edge-read", needing((neighbour, side) -> Piece.matchFor(neighbour.edge(side))));
        mistakes.add("border-holes-missed", atTheBorder(Optional.empty()));
        mistakes.add("border-not-straight", atTheBorder(Optional.of(0)), atTheBorder(Optional.of(2)));
    }

    private static Function<Input, PuzzleWorkshop> needing(BiFunction<Piece, Direction, Integer> edge) {
        return input -> new PuzzleWorkshop(input) {
            @Override
            int edgeToward(Piece neighbour, Direction side) {
                return edge.apply(neighbour, side);
            }
        };
    }

    private static Function<Input, PuzzleWorkshop> atTheBorder(Optional<Integer> edge) {
        return input -> new PuzzleWorkshop(input) {
            @Override
            Optional<Integer> edgeNeeded(Cell neighbour, Direction side) {
                return isOnTheBoard(neighbour) ? super.edgeNeeded(neighbour, side) : edge;
            }
        };
    }

    private static void ofTurns(MistakeList<PuzzleWorkshop> mistakes) {
        mistakes.add(
                "turns-missed",
                fitting(Piece::equals),
                fitting((spare, hole) -> spare.turns().subList(0, 3).contains(hole)),
                fitting((spare, hole) -> hole.turns().subList(0, 3).contains(spare)));
        mistakes.add(
                "order-of-edges-lost",
                fitting((spare, hole) ->
                        spare.kind() == hole.kind() || spare.flipped().kind() == hole.kind()),
                fitting((spare, hole) -> sortedEdges(spare).equals(sortedEdges(hole))));
        mistakes.add("each-turn-counted", input -> new PuzzleWorkshop(input) {
            @Override
            long sparesFor(Piece hole) {
                return super.sparesFor(hole) * Collections.frequency(hole.turns(), hole);
            }
        });
    }

    private static List<Integer> sortedEdges(Piece piece) {
        return piece.edges().stream().sorted().toList();
    }

    private static Function<Input, PuzzleWorkshop> fitting(BiPredicate<Piece, Piece> test) {
        return input -> new PuzzleWorkshop(input) {
            @Override
            boolean fits(Piece spare, Piece hole) {
                return test.test(spare, hole);
            }
        };
    }

    private static void ofCounting(MistakeList<PuzzleWorkshop> mistakes) {
        mistakes.add(
                "equal-spares-merged",
                scoring((shop, holes) ->
                        holes.stream().filter(hole -> shop.sparesFor(hole) > 0).count()),
                scoring((shop, holes) -> shop.spares.stream()
                        .distinct()
                        .mapToLong(spare -> holesFor(spare, holes))
                        .sum()));
        mistakes.add(
                "spare-counted-once",
                scoring((shop, holes) -> shop.spares.stream()
                        .filter(spare -> holesFor(spare, holes) > 0)
                        .count()),
                scoring((shop, holes) ->
                        holes.stream().distinct().mapToLong(shop::sparesFor).sum()));
        mistakes.add("scores-add-up", input -> new PuzzleWorkshop(input) {
            long total;

            @Override
            long score(List<Piece> holes) {
                total += super.score(holes);
                return total;
            }
        });
    }

    private static long holesFor(Piece spare, List<Piece> holes) {
        return holes.stream().filter(spare.turns()::contains).count();
    }

    private static Function<Input, PuzzleWorkshop> scoring(ToLongBiFunction<PuzzleWorkshop, List<Piece>> score) {
        return input -> new PuzzleWorkshop(input) {
            @Override
            long score(List<Piece> holes) {
                return score.applyAsLong(this, holes);
            }
        };
    }

    private static void ofChanges(MistakeList<PuzzleWorkshop> mistakes) {
        addForgetting(mistakes, "filled-hole-stays", Forgotten.THE_FILLED_CELL);
        addForgetting(mistakes, "removal-leaves-no-hole", Forgotten.THE_EMPTIED_CELL);
        addForgetting(mistakes, "opened-hole-stays", Forgotten.BESIDE_THE_EMPTIED_CELL);
        mistakes.add("removed-piece-is-a-spare", input -> new PuzzleWorkshop(input) {
            @Override
            void remove(Cell cell) {
                Optional.ofNullable(board.get(cell)).ifPresent(spares::add);
                super.remove(cell);
            }
        });
    }

    private static void addForgetting(MistakeList<PuzzleWorkshop> mistakes, String id, Forgotten forgotten) {
        mistakes.add(id, input -> new ByCell(input, forgotten), input -> new ByShape(input, forgotten));
    }

    private static Stream<Cell> around(Cell cell) {
        return Stream.concat(Stream.of(cell), Piece.SIDES.stream().map(cell::step));
    }

    /** Keeps a map from cell to hole, so a forgotten cell is put right when a later change looks at it. */
    private static final class ByCell extends PuzzleWorkshop {
        private final Map<Cell, Piece> known = new LinkedHashMap<>();
        private final Forgotten forgotten;

        ByCell(Input input, Forgotten forgotten) {
            super(input);
            this.forgotten = forgotten;
        }

        @Override
        void place(Cell cell, Piece piece) {
            super.place(cell, piece);
            lookAround(cell, false);
        }

        @Override
        void remove(Cell cell) {
            super.remove(cell);
            lookAround(cell, true);
        }

        private void lookAround(Cell changed, boolean isRemoval) {
            around(changed)
                    .filter(cell -> !forgotten.covers(cell, changed, isRemoval))
                    .forEach(cell ->
                            holeAt(cell).ifPresentOrElse(hole -> known.put(cell, hole), () -> known.remove(cell)));
        }

        @Override
        Map<Cell, Piece> holes() {
            return known;
        }
    }

    /** Keeps a count for each shape, so a forgotten change leaves the counts wrong to the end. */
    private static final class ByShape extends PuzzleWorkshop {
        private final List<Piece> tooMany = new ArrayList<>();
        private final List<Piece> tooFew = new ArrayList<>();
        private final Forgotten forgotten;

        ByShape(Input input, Forgotten forgotten) {
            super(input);
            this.forgotten = forgotten;
        }

        @Override
        void place(Cell cell, Piece piece) {
            tooMany.addAll(forgottenHoles(cell, false));
            super.place(cell, piece);
        }

        @Override
        void remove(Cell cell) {
            tooMany.addAll(forgottenHoles(cell, true));
            super.remove(cell);
            tooFew.addAll(forgottenHoles(cell, true));
        }

        private List<Piece> forgottenHoles(Cell changed, boolean isRemoval) {
            return around(changed)
                    .filter(cell -> forgotten.covers(cell, changed, isRemoval))
                    .flatMap(cell -> holeAt(cell).stream())
                    .toList();
        }

        @Override
        long score(List<Piece> holes) {
            return super.score(holes) + super.score(tooMany) - super.score(tooFew);
        }
    }
}
