package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The forms of the mistakes about where a ray goes and what counts as blind. */
final class RayMistakes {
    private RayMistakes() {}

    static PlainSurveillance stoppedBy(IntPredicate stops) {
        return new PlainSurveillance() {
            @Override
            boolean stopsRay(int code) {
                return stops.test(code);
            }
        };
    }

    static PlainSurveillance countingAsBlind(IntPredicate blind, boolean raysPaintCameras) {
        return new PlainSurveillance() {
            @Override
            boolean isRepainted(int code, int old) {
                return raysPaintCameras || code == old;
            }

            @Override
            boolean isBlind(int code) {
                return blind.test(code);
            }
        };
    }

    /**
     * The position is not reset to the camera between rays. It stays on the cell that stopped the last ray, or on the
     * cell before that.
     */
    static List<PlainSurveillance> originNotReset() {
        return AimTable.usual().stream()
                .flatMap(table -> Stream.of(true, false)
                        .<PlainSurveillance>map(stepsBack -> new PlainSurveillance(table) {
                            @Override
                            void look(int[][] grid, Cell camera, List<Direction> aim, int mark) {
                                Cell position = camera;
                                for (Direction direction : aim) {
                                    Cell stop = paintRay(grid, position, direction, EMPTY, mark);
                                    position = stepsBack ? stop.step(direction.opposite()) : stop;
                                }
                            }
                        }))
                .toList();
    }

    /** The range test leaves out the first or the last row, column or both. */
    static List<PlainSurveillance> borderOutOfReach() {
        int[][] cuts = {{1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {0, 0, 1, 1}};
        return Stream.of(cuts)
                .map(cut -> inside((grid, cell) -> cut[0] <= cell.row()
                        && cell.row() < grid.length - cut[2]
                        && cut[1] <= cell.column()
                        && cell.column() < grid[0].length - cut[3]))
                .toList();
    }

    /**
     * The range test takes N for M, M for N, or both. An array of the exact size then throws; a larger one does not.
     */
    static List<PlainSurveillance> sizesConfused() {
        ToIntFunction<int[][]> n = grid -> grid.length;
        ToIntFunction<int[][]> m = grid -> grid[0].length;
        List<PlainSurveillance> forms = new ArrayList<>();
        for (List<ToIntFunction<int[][]>> sizes : List.of(List.of(n, n), List.of(m, m), List.of(m, n))) {
            BiPredicate<int[][], Cell> confused = within(sizes.get(0), sizes.get(1));
            forms.addAll(List.of(inside(confused), inside(confused.and(within(n, m)))));
        }
        return forms;
    }

    private static BiPredicate<int[][], Cell> within(ToIntFunction<int[][]> rows, ToIntFunction<int[][]> columns) {
        return (grid, cell) -> 0 <= cell.row()
                && cell.row() < rows.applyAsInt(grid)
                && 0 <= cell.column()
                && cell.column() < columns.applyAsInt(grid);
    }

    private static PlainSurveillance inside(BiPredicate<int[][], Cell> test) {
        return new PlainSurveillance() {
            @Override
            boolean isInside(int[][] grid, Cell cell) {
                return test.test(grid, cell);
            }
        };
    }
}
