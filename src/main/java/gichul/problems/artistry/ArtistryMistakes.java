package gichul.problems.artistry;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.board.Rectangle;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class ArtistryMistakes {
    private ArtistryMistakes() {}

    static void addTo(MistakeList<Artistry> mistakes, BiPredicate<String, Input> happens) {
        addRotations(mistakes);
        addGroups(mistakes);
        addScores(mistakes);
        mistakes.addSymptom(
                "groups-sized-by-n", input -> happens.test("dozens-of-groups", input), answer -> Behaviour.OVERRUNS);
    }

    private static void addRotations(MistakeList<Artistry> mistakes) {
        // The pictures of these two forms differ only by a turn of the whole picture, so their scores are the same.
        mistakes.add("all-turn-one-way", ArtistryMistakes::crossClockwise, ArtistryMistakes::squaresAnticlockwise);
        mistakes.add("cross-mirrored", input -> new Artistry(input) {
            @Override
            Cell turnedLeft(Cell cell) {
                return new Cell(/* row= */ cell.column(), /* column= */ cell.row());
            }
        });
        mistakes.add("cross-in-place", input -> new Artistry(input) {
            @Override
            void turnCross() {
                cross().forEach(cell -> picture.set(turnedLeft(cell), picture.get(cell)));
            }
        });
        mistakes.add("squares-in-place", input -> new Artistry(input) {
            @Override
            void turnSquare(Rectangle square) {
                square.cells().forEach(cell -> picture.set(square.turnedRight(cell), picture.get(cell)));
            }
        });
        mistakes.addEach(
                "square-left-out",
                Stream.of(0, 1, 2, 3),
                corner -> input -> new Artistry(input) {
                    @Override
                    void turnSquare(Rectangle square) {
                        if (squares().indexOf(square) != corner) {
                            super.turnSquare(square);
                        }
                    }
                });
    }

    private static Artistry crossClockwise(Input input) {
        return new Artistry(input) {
            @Override
            Cell turnedLeft(Cell cell) {
                return new Cell(cell.column(), picture.rows() - 1 - cell.row());
            }
        };
    }

    private static Artistry squaresAnticlockwise(Input input) {
        return new Artistry(input) {
            @Override
            void turnSquare(Rectangle square) {
                Board before = picture.copy();
                square.cells().forEach(cell -> picture.set(cell, before.get(square.turnedRight(cell))));
            }
        };
    }

    private static void addGroups(MistakeList<Artistry> mistakes) {
        mistakes.add("joins-corners", input -> new Artistry(input) {
            @Override
            List<List<Cell>> findGroups() {
                return Flood.regions(
                        picture,
                        cell -> alike(picture, cell, Rectangle.around(cell).cells()));
            }
        });
        mistakes.add("one-group-a-colour", input -> new Artistry(input) {
            @Override
            List<List<Cell>> findGroups() {
                return picture.cells().stream()
                        .map(picture::get)
                        .distinct()
                        .map(colour -> picture.cellsWhere(value -> value == colour))
                        .toList();
            }
        });
        mistakes.add("right-and-down-only", input -> new Artistry(input) {
            @Override
            List<List<Cell>> findGroups() {
                return Flood.regions(
                        picture,
                        cell -> alike(picture, cell, List.of(cell.step(Direction.RIGHT), cell.step(Direction.DOWN))));
            }
        });
        mistakes.add("groups-kept", input -> new Artistry(input) {
            @Override
            List<List<Cell>> findGroups() {
                return groups.isEmpty() ? super.findGroups() : groups;
            }
        });
    }

    private static List<Cell> alike(Board picture, Cell cell, List<Cell> others) {
        return others.stream()
                .filter(other -> picture.contains(other) && picture.get(other) == picture.get(cell))
                .toList();
    }

    private static void addScores(MistakeList<Artistry> mistakes) {
        mistakes.add("pairs-twice", input -> new Artistry(input) {
            @Override
            long worth(List<Cell> one, List<Cell> other, int sides) {
                return 2 * super.worth(one, other, sides);
            }
        });
        mistakes.add("sides-not-counted", input -> new Artistry(input) {
            @Override
            long worth(List<Cell> one, List<Cell> other, int sides) {
                return super.worth(one, other, 1);
            }
        });
        mistakes.add("cells-for-sides", input -> new Artistry(input) {
            @Override
            List<Integer> laterGroupsBeside(Cell cell) {
                return super.laterGroupsBeside(cell).stream().distinct().toList();
            }
        });
        mistakes.add("three-scores", input -> new Artistry(input) {
            @Override
            int rotations() {
                return 2;
            }
        });
    }
}
