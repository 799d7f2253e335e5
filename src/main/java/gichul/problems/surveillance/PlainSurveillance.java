package gichul.problems.surveillance;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.picture.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The solution that most learners write: paint each aim onto a copy of the grid, go on to the next camera, and count
 * the zeros at the end. Each mistake overrides one step of it.
 */
class PlainSurveillance implements Mistake.Form<Office> {
    static final int EMPTY = Tile.EMPTY.code();
    static final int WALL = Tile.WALL.code();
    static final int SEEN = -1;
    static final Comparator<Painted> FEWEST_BLIND = Comparator.comparingInt(Painted::blind);

    private final AimTable table;

    PlainSurveillance(AimTable table) {
        this.table = table;
    }

    PlainSurveillance() {
        this(AimTable.RIGHT);
    }

    /** The grid that a search ended on, and the aims that painted it. */
    @SuppressWarnings("ArrayRecordComponent") // never compared, and copied before it is kept
    record Painted(int[][] grid, List<List<Direction>> aims, int blind) {}

    /** A ray has reached a cell that the array does not have. */
    static final class OffGrid extends ArrayIndexOutOfBoundsException {
        final transient Cell from;
        final Direction direction;
        final transient Cell cell;

        OffGrid(Cell from, Direction direction, Cell cell) {
            this.from = from;
            this.direction = direction;
            this.cell = cell;
        }
    }

    @Override
    public Behaviour run(Office office) {
        try {
            return Behaviour.prints(best(office, FEWEST_BLIND).blind());
        } catch (ArrayIndexOutOfBoundsException e) {
            return Behaviour.CRASHES;
        }
    }

    @Override
    public Optional<Scene> picture(Office office) {
        OfficeContrast contrast = new OfficeContrast(office);
        try {
            return Optional.of(contrast.of(this));
        } catch (OffGrid cause) {
            return Optional.of(contrast.thrown(cause, Behaviour.CRASHES.outcome()));
        }
    }

    final Painted best(Office office, Comparator<Painted> order) {
        return search(office, cameras(office), codes(office), new ArrayList<>(), order);
    }

    static int[][] codes(Office office) {
        int[][] grid = new int[office.tiles().rows()][office.tiles().columns()];
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                grid[row][column] = office.tiles().get(row, column).code();
            }
        }
        return grid;
    }

    private Painted search(
            Office office, List<Cell> cameras, int[][] grid, List<List<Direction>> chosen, Comparator<Painted> order) {
        int depth = chosen.size();
        if (depth == cameras.size()) {
            return new Painted(copy(grid), List.copyOf(chosen), countBlind(grid));
        }
        Cell camera = cameras.get(depth);
        Painted best = new Painted(grid, List.of(), Integer.MAX_VALUE);
        for (List<Direction> aim : aims(grid, camera, table.of(office.tiles().get(camera)))) {
            int[][] painted = gridToPaint(grid);
            look(painted, camera, aim, mark(depth));
            chosen.add(aim);
            Painted found = search(office, cameras, painted, chosen, order);
            chosen.remove(depth);
            undo(painted, camera, aim, mark(depth));
            best = order.compare(found, best) < 0 ? found : best;
        }
        return best;
    }

    List<Cell> cameras(Office office) {
        return office.cameras();
    }

    List<List<Direction>> aims(int[][] grid, Cell camera, List<List<Direction>> all) {
        return all;
    }

    int[][] gridToPaint(int[][] grid) {
        return copy(grid);
    }

    int mark(int depth) {
        return SEEN;
    }

    void look(int[][] grid, Cell camera, List<Direction> aim, int mark) {
        for (Direction direction : aim) {
            paintRay(grid, camera, direction, EMPTY, mark);
        }
    }

    /** There is nothing to undo on a copy. */
    void undo(int[][] grid, Cell camera, List<Direction> aim, int mark) {}

    /** Repaints the cells that hold {@code old}, and returns the cell that stopped the ray. */
    final Cell paintRay(int[][] grid, Cell from, Direction direction, int old, int mark) {
        Cell cell = from.step(direction);
        while (isInside(grid, cell)) {
            if (cell.row() >= grid.length || cell.column() >= grid[0].length) {
                throw new OffGrid(from, direction, cell);
            }
            if (stopsRay(grid[cell.row()][cell.column()])) {
                break;
            }
            if (isRepainted(grid[cell.row()][cell.column()], old)) {
                grid[cell.row()][cell.column()] = mark;
            }
            cell = cell.step(direction);
        }
        return cell;
    }

    boolean isInside(int[][] grid, Cell cell) {
        return 0 <= cell.row() && cell.row() < grid.length && 0 <= cell.column() && cell.column() < grid[0].length;
    }

    boolean stopsRay(int code) {
        return code == WALL;
    }

    boolean isRepainted(int code, int old) {
        return code == old;
    }

    boolean isBlind(int code) {
        return code == EMPTY;
    }

    final int countBlind(int[][] grid) {
        int blind = 0;
        for (int[] row : grid) {
            for (int code : row) {
                blind += isBlind(code) ? 1 : 0;
            }
        }
        return blind;
    }

    static int[][] copy(int[][] grid) {
        int[][] copy = new int[grid.length][];
        Arrays.setAll(copy, row -> grid[row].clone());
        return copy;
    }
}
