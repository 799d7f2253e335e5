package gichul.problems.tetromino;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Cells;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class TetrominoMistakes {
    private TetrominoMistakes() {}

    static void addTo(MistakeList<Tetromino> mistakes) {
        mistakes.add("t-missed", lacking(shape -> shape.letter() == 'T'));
        mistakes.addEach(
                "mirror-images-missed",
                Stream.of("JZ", "JS", "LZ", "LS", "J", "L", "S", "Z"),
                letters -> lacking(shape -> letters.indexOf(shape.letter()) >= 0));
        mistakes.addEach("one-shape-missed", Shape.ALL.stream(), shape -> lacking(shape::equals));
        mistakes.add("t-missed-at-edge", input -> new Tetromino(input) {
            @Override
            boolean isTried(Shape shape, int top, int left) {
                List<Cell> cells = shape.at(top, left);
                return shape.letter() != 'T'
                        || cells.stream()
                                .anyMatch(cell -> paper.neighbours(cell).size() == 4
                                        && cells.stream().allMatch(other -> Cells.manhattan(cell, other) <= 1));
            }
        });
        mistakes.add("last-line-missed", cropped(1, 1), cropped(1, 0), cropped(0, 1));
        mistakes.add(
                "cell-counted-twice",
                walking(cells -> true),
                walking(cells -> Set.copyOf(cells.subList(1, 4)).size() == 3));
    }

    private static Function<Input, Tetromino> lacking(Predicate<Shape> missed) {
        return trying(Shape.ALL.stream().filter(missed.negate()).toList());
    }

    /** Besides the real shapes, tries each walk of three steps that visits a cell twice and passes {@code allowed}. */
    private static Function<Input, Tetromino> walking(Predicate<List<Cell>> allowed) {
        Stream<Shape> walks = Lists.sequences(3, List.of(Direction.values()))
                .map(steps -> {
                    List<Cell> cells = new ArrayList<>(List.of(new Cell(0, 0)));
                    steps.forEach(step -> cells.add(cells.get(cells.size() - 1).step(step)));
                    return cells;
                })
                .filter(cells -> Set.copyOf(cells).size() < 4 && allowed.test(cells))
                .map(cells -> Shape.of('?', cells));
        return trying(Stream.concat(Shape.ALL.stream(), walks).distinct().toList());
    }

    private static Function<Input, Tetromino> trying(List<Shape> shapes) {
        return input -> new Tetromino(input) {
            @Override
            List<Shape> shapes() {
                return shapes;
            }
        };
    }

    private static Function<Input, Tetromino> cropped(int rows, int columns) {
        return input -> new Tetromino(input) {
            @Override
            boolean isTried(Shape shape, int top, int left) {
                return top + shape.height() + rows <= paper.rows() && left + shape.width() + columns <= paper.columns();
            }
        };
    }
}
