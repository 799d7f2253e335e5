package gichul.problems.teenshark;

import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.board.Board;
import gichul.kit.board.Compass;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class TeenSharkMistakes {
    private TeenSharkMistakes() {}

    static void addTo(MistakeList<TeenShark> mistakes) {
        mistakes.addEach(
                "shallow-copy",
                Stream.of(false, true),
                sharesGrid -> input -> new TeenShark(input) {
                    @Override
                    Sea copy(Sea original) {
                        return new Sea(
                                sharesGrid ? original.fish() : original.fish().copy(),
                                original.ways(),
                                original.meals());
                    }

                    @Override
                    void tryChoice(Sea before, Cell choice) {
                        if (before.fish().get(choice) != EMPTY) {
                            super.tryChoice(before, choice);
                        }
                    }

                    /** The search has overwritten the starting sea, so the best game cannot be played again. */
                    @Override
                    void replay(Sea start) {}
                });
        mistakes.add("stops-at-empty-cell", input -> new TeenShark(input) {
            @Override
            List<Cell> preyInLine() {
                List<Cell> line = super.preyInLine();
                return line.stream()
                        .filter(cell ->
                                cell.equals(sea.shark().way().from(sea.shark().cell(), line.indexOf(cell) + 1)))
                        .toList();
            }
        });
        mistakes.addEach(
                "one-choice-only",
                Stream.of(false, true),
                greedy -> input -> new TeenShark(input) {
                    @Override
                    List<Cell> preyInLine() {
                        return super.preyInLine().stream()
                                .sorted(Comparator.comparingInt(
                                        cell -> greedy ? -sea.fish().get(cell) : 0))
                                .limit(1)
                                .toList();
                    }
                });
        mistakes.add("turn-not-kept", input -> new TeenShark(input) {
            @Override
            void face(int number, Compass way) {}
        });
        mistakes.add("stale-positions", input -> new TeenShark(input) {
            Board listed = sea.fish();

            @Override
            void swim() {
                listed = sea.fish().copy();
                super.swim();
            }

            @Override
            List<Cell> find(int number) {
                return listed.cellsWhere(value -> value == number).stream()
                        .filter(cell -> sea.fish().get(cell) != EMPTY)
                        .toList();
            }
        });
        mistakes.add("turns-clockwise", input -> new TeenShark(input) {
            @Override
            Compass turned(Compass way, int turns) {
                return way.turnedRight(turns);
            }
        });
        mistakes.addEach(
                "shark-does-not-block",
                Stream.of(false, true),
                firstCellBlocks -> input -> new TeenShark(input) {
                    @Override
                    boolean isOpen(Cell cell) {
                        return sea.fish().contains(cell) && !(firstCellBlocks && cell.equals(new Cell(0, 0)));
                    }
                });
        mistakes.add("empty-cell-blocks-fish", input -> new TeenShark(input) {
            @Override
            boolean isOpen(Cell cell) {
                return super.isOpen(cell) && sea.fish().get(cell) != EMPTY;
            }
        });
    }
}
