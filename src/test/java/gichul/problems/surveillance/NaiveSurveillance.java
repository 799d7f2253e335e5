package gichul.problems.surveillance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import gichul.grid.Grid;
import java.util.List;

/** Tries every combination, and looks outward from each empty cell. It shares nothing with the solver. */
final class NaiveSurveillance {
    /** For each type, its aims as the initials of the ways that it looks. */
    private static final List<List<String>> AIMS = List.of(
            List.of(),
            List.of("R", "U", "L", "D"),
            List.of("RL", "UD"),
            List.of("RU", "UL", "LD", "RD"),
            List.of("RUL", "ULD", "RLD", "RUD"),
            List.of("RULD"),
            List.of());

    private NaiveSurveillance() {}

    static int fewestBlind(Office office) {
        return fewestBlind(office.tiles(), new String[office.tiles().values().size()], 0);
    }

    /** Replays a witness: checks that it aims each camera in a way its type allows, and counts the blind cells. */
    static int blindAfter(Office office, List<Camera> cameras) {
        Grid<Tile> tiles = office.tiles();
        assertThat(cameras.stream().map(Camera::cell).toList()).isEqualTo(tiles.cellsWhere(Tile::isCamera));
        String[] looks = new String[tiles.values().size()];
        for (Camera camera : cameras) {
            String initials = camera.looks().stream()
                    .sorted()
                    .map(way -> way.name().substring(0, 1))
                    .collect(joining());
            assertThat(AIMS.get(tiles.get(camera.cell()).code())).contains(initials);
            looks[camera.cell().row() * tiles.columns() + camera.cell().column()] = initials;
        }
        return blind(tiles, looks);
    }

    private static int fewestBlind(Grid<Tile> tiles, String[] looks, int from) {
        for (int index = from; index < looks.length; index++) {
            List<String> aims = AIMS.get(tiles.values().get(index).code());
            if (!aims.isEmpty()) {
                int fewest = Integer.MAX_VALUE;
                for (String aim : aims) {
                    looks[index] = aim;
                    fewest = Math.min(fewest, fewestBlind(tiles, looks, index + 1));
                }
                return fewest;
            }
        }
        return blind(tiles, looks);
    }

    private static int blind(Grid<Tile> tiles, String[] looks) {
        int blind = 0;
        for (int row = 0; row < tiles.rows(); row++) {
            for (int column = 0; column < tiles.columns(); column++) {
                boolean hidden = tiles.get(row, column) == Tile.EMPTY
                        && !watched(tiles, looks, row, column, 0, -1, "R")
                        && !watched(tiles, looks, row, column, 0, 1, "L")
                        && !watched(tiles, looks, row, column, -1, 0, "D")
                        && !watched(tiles, looks, row, column, 1, 0, "U");
                blind += hidden ? 1 : 0;
            }
        }
        return blind;
    }

    private static boolean watched(
            Grid<Tile> tiles, String[] looks, int row, int column, int down, int right, String back) {
        for (int r = row, c = column;
                r >= 0 && r < tiles.rows() && c >= 0 && c < tiles.columns();
                r += down, c += right) {
            if (tiles.get(r, c) == Tile.WALL) {
                return false;
            }
            String aim = looks[r * tiles.columns() + c];
            if (aim != null && aim.contains(back)) {
                return true;
            }
        }
        return false;
    }
}
