package gichul.problems.surveillance.pieces;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.problems.surveillance.Camera;
import gichul.problems.surveillance.Office;
import gichul.problems.surveillance.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** An office as flat arrays, where a cell is {@code row * columns + column} and a way is a place in {@link #WAYS}. */
final class Floor {
    static final List<Direction> WAYS = List.of(Direction.RIGHT, Direction.UP, Direction.LEFT, Direction.DOWN);
    static final int RIGHT = 0;
    static final int UP = 1;
    static final int LEFT = 2;
    static final int DOWN = 3;

    static final int EMPTY = Tile.EMPTY.code();
    static final int ALL_WAYS = Tile.ALL_WAYS.code();
    static final int WALL = Tile.WALL.code();

    private static final List<Tile> TILES = List.of(Tile.values());

    final int rows;
    final int columns;
    final byte[] codes;

    /** Each camera's cell, row by row. */
    final int[] cameras;

    private final List<List<Set<Direction>>> aimsByCode = new ArrayList<>();

    /** For each type and aim, a bit for each way that it looks. */
    private final int[][] looks = new int[WALL][];

    /** For each type and way, the set of aims that look that way. */
    private final int[][] aimsLooking = new int[WALL][WAYS.size()];

    Floor(Office office) {
        rows = office.tiles().rows();
        columns = office.tiles().columns();
        codes = new byte[rows * columns];
        int[] cells = new int[codes.length];
        int count = 0;
        List<Tile> tiles = office.tiles().values();
        for (int cell = 0; cell < codes.length; cell++) {
            Tile tile = tiles.get(cell);
            if (tile != Tile.EMPTY) {
                codes[cell] = (byte) tile.code();
                cells[count] = cell;
                count += tile.isCamera() ? 1 : 0;
            }
        }
        cameras = Arrays.copyOf(cells, count);
        for (Tile type : TILES) {
            aimsByCode.add(type.aims());
            if (type.isCamera()) {
                tabulate(type.code(), aimsByCode.get(type.code()));
            }
        }
    }

    Camera camera(int camera, int aim) {
        int cell = cameras[camera];
        Tile type = TILES.get(codes[cell]);
        return new Camera(
                new Cell(cell / columns, cell % columns),
                type,
                aimsByCode.get(codes[cell]).get(aim));
    }

    int aimCount(int camera) {
        return looks[codes[cameras[camera]]].length;
    }

    int looks(int camera, int aim) {
        return looks[codes[cameras[camera]]][aim];
    }

    int aimsLooking(int camera, int way) {
        return aimsLooking[codes[cameras[camera]]][way];
    }

    private void tabulate(int type, List<Set<Direction>> aims) {
        looks[type] = new int[aims.size()];
        for (int aim = 0; aim < aims.size(); aim++) {
            for (Direction way : aims.get(aim)) {
                looks[type][aim] |= 1 << WAYS.indexOf(way);
                aimsLooking[type][WAYS.indexOf(way)] |= 1 << aim;
            }
        }
    }
}
