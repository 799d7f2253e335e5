package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.grid.Point;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.problems.surveillance.pieces.AimedCameras;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Draws an office too large to show cell by cell: blocks of cells, each darker if more of it is blind. */
final class OfficeOverview {
    private static final Texts TEXTS = SurveillanceStory.TEXTS;
    private static final int MAX_BLOCKS = 210;
    private static final List<Texture> SHADES = List.of(Texture.LIGHT, Texture.MEDIUM, Texture.DARK, Texture.SOLID);

    private final Grid<Tile> tiles;
    private final Predicate<Cell> isBlind;
    private final int side;
    private final List<Point> walled = new ArrayList<>();
    private final Map<Integer, List<Point>> byShade = new TreeMap<>();

    private OfficeOverview(Grid<Tile> tiles, Predicate<Cell> isBlind) {
        this.tiles = tiles;
        this.isBlind = isBlind;
        side = (Math.max(tiles.rows(), tiles.columns()) - 1) / MAX_BLOCKS + 1;
    }

    /** Takes an office past the contest's size, and the solver's aiming for it. */
    static Panel panel(Office office, Aiming aiming) {
        return new OfficeOverview(office.tiles(), ((AimedCameras) aiming.cameras()).blindness()).panel();
    }

    private Panel panel() {
        for (int top = 0; top < tiles.rows(); top += side) {
            for (int left = 0; left < tiles.columns(); left += side) {
                classify(top, left);
            }
        }
        Panel.Builder panel =
                Panel.on(new Frame(Frame.Ruling.POINTS, axis("column", tiles.columns()), axis("row", tiles.rows())));
        byShade.forEach((shade, blocks) -> panel.add(
                new Fill(Ink.PURPLE, SHADES.get(shade), blocks),
                side == 1 ? TEXTS.message("blind") : TEXTS.message("blind-share", 100 * (shade + 1) / SHADES.size())));
        panel.add(new Fill(Ink.FAINT, Texture.CROSSED, walled), TEXTS.message(side == 1 ? "wall" : "mostly-wall"));
        return panel.build().titled(TEXTS.message("overview", side));
    }

    private void classify(int top, int left) {
        int cells = 0;
        int walls = 0;
        int blind = 0;
        for (int row = top; row < Math.min(top + side, tiles.rows()); row++) {
            for (int column = left; column < Math.min(left + side, tiles.columns()); column++) {
                cells++;
                walls += tiles.get(row, column) == Tile.WALL ? 1 : 0;
                blind += isBlind.test(new Cell(row, column)) ? 1 : 0;
            }
        }
        Point block = new Point(left / side, top / side);
        if (blind > 0) {
            byShade.computeIfAbsent((blind * SHADES.size() - 1) / cells, unused -> new ArrayList<>())
                    .add(block);
        } else if (2 * walls > cells) {
            walled.add(block);
        }
    }

    private Axis axis(String name, int cells) {
        return Axis.range(Scene.TEXTS.message(name), 0, (cells - 1) / side + 1)
                .labelled(block -> Scene.literal(block * side));
    }
}
