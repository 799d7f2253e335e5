package gichul.problems.surveillance;

import gichul.contract.Answer;
import gichul.contract.Editor;
import gichul.contract.SolveOptions;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.grid.Point;
import gichul.kit.Choice;
import gichul.kit.board.Board;
import gichul.picture.Arrows;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A click places a tile or turns a camera. The blind cells of the learner's own aims are counted, and compared with the
 * best.
 */
final class OfficeEditor implements Editor<Office> {
    private static final Texts TEXTS = new Texts("problems/surveillance/editor");
    private static final int MAX_SIDE = 30;

    /** Every tool but this one places the tile whose code is one less. */
    private static final int TURN = 0;

    private static final int TOOLS = Tile.BY_CODE.size() + 1;

    /** For each camera, an index into its type's aims. */
    private final Map<Cell, Integer> aims = new HashMap<>();

    /** The tiles that were cut off when the office was made smaller. They come back when it grows again. */
    private final Map<Cell, Tile> cutOff = new HashMap<>();

    private Grid<Tile> tiles;
    private int tool;

    /** The sliders reach this far, so that an office larger than the contest's can get its size back. */
    private int longestSide;

    OfficeEditor(Office office, Map<String, Integer> settings) {
        tiles = office.tiles();
        if (Math.max(tiles.rows(), tiles.columns()) > MAX_SIDE) {
            throw new UserError(TEXTS.message("too-large", MAX_SIDE));
        }
        tool = Math.floorMod(settings.getOrDefault("tool", TURN), TOOLS);
        longestSide = Math.max(SurveillanceProblem.CONTEST_SIDE, Math.max(tiles.rows(), tiles.columns()));
        if (settings.getOrDefault("office", 0) == fingerprint()) {
            recallWhatWasCutOff(settings);
        }
        cameras().forEach(cell -> aims.put(cell, settings.getOrDefault(nameOf(cell), 0)));
    }

    private void recallWhatWasCutOff(Map<String, Integer> settings) {
        longestSide = Math.max(longestSide, Math.min(MAX_SIDE, settings.getOrDefault("side", 0)));
        for (int row = 0; row < longestSide; row++) {
            for (int column = 0; column < longestSide; column++) {
                Cell cell = new Cell(row, column);
                Integer code = settings.get("cut " + nameOf(cell));
                if (code != null && !tiles.contains(cell)) {
                    cutOff.put(cell, Tile.BY_CODE.get(Math.floorMod(code, Tile.BY_CODE.size())));
                }
            }
        }
    }

    /** Identifies the office that the settings were made for, so that they are not used for one typed in since. */
    private int fingerprint() {
        return Table.of(tiles, Tile::code).toString().hashCode();
    }

    /** Returns the cells of all cameras, including those that were cut off. */
    private Stream<Cell> cameras() {
        return Stream.concat(
                instance().cameras().stream(),
                cutOff.keySet().stream().filter(cell -> tileAt(cell).isCamera()));
    }

    private Tile tileAt(Cell cell) {
        return tiles.contains(cell) ? tiles.get(cell) : cutOff.getOrDefault(cell, Tile.EMPTY);
    }

    private boolean isInside(Point place) {
        return 0 <= place.x() && place.x() < tiles.columns() && 0 <= place.y() && place.y() < tiles.rows();
    }

    private static Cell cellAt(Point place) {
        return new Cell((int) place.y(), (int) place.x());
    }

    @Override
    public void click(Point place) {
        if (!isInside(place)) {
            return;
        }
        Cell clicked = cellAt(place);
        Tile there = tiles.get(clicked);
        Tile inHand = tool == TURN ? there : Tile.BY_CODE.get(tool - 1);
        if (inHand == there && there.isCamera()) {
            // The aims are listed counter-clockwise.
            aims.merge(clicked, -1, Integer::sum);
        } else if (tool != TURN) {
            Tile placed = inHand == there ? Tile.EMPTY : inHand;
            redraw(tiles.rows(), tiles.columns(), cell -> cell.equals(clicked) ? placed : tiles.get(cell));
            aims.remove(clicked);
        }
    }

    /** Moves a camera or a wall. It changes places with whatever is there, so that nothing is lost. */
    @Override
    public void drag(Point from, Point to) {
        if (isInside(from) && isInside(to) && tiles.get(cellAt(from)) != Tile.EMPTY) {
            Cell one = cellAt(from);
            Cell other = cellAt(to);
            redraw(
                    tiles.rows(),
                    tiles.columns(),
                    cell -> tiles.get(cell.equals(one) ? other : cell.equals(other) ? one : cell));
            int aim = aims.getOrDefault(one, 0);
            aims.put(one, aims.getOrDefault(other, 0));
            aims.put(other, aim);
        }
    }

    @Override
    public void set(String control, int value, SolveOptions options) {
        int side = Math.max(1, Math.min(value, MAX_SIDE));
        switch (control) {
            case "tool" -> tool = Math.floorMod(value, TOOLS);
            case "rows" -> resize(side, tiles.columns());
            case "columns" -> resize(tiles.rows(), side);
            case "clear" -> {
                cutOff.clear();
                redraw(tiles.rows(), tiles.columns(), cell -> Tile.EMPTY);
            }
            case "best" ->
                SurveillanceSolver.solve(instance(), options)
                        .cameras()
                        .forEach(camera ->
                                aims.put(camera.cell(), camera.type().aims().indexOf(camera.looks())));
            default -> throw new IllegalArgumentException("no control " + control);
        }
    }

    private void resize(int rows, int columns) {
        for (int row = 0; row < tiles.rows(); row++) {
            for (int column = 0; column < tiles.columns(); column++) {
                cutOff.put(new Cell(row, column), tiles.get(row, column));
            }
        }
        redraw(rows, columns, this::tileAt);
        cutOff.entrySet().removeIf(entry -> tiles.contains(entry.getKey()) || entry.getValue() == Tile.EMPTY);
    }

    private void redraw(int rows, int columns, Function<Cell, Tile> tileAt) {
        tiles = Grid.of(rows, columns, tileAt);
    }

    @Override
    public Office instance() {
        return new Office(tiles);
    }

    @Override
    public Map<String, Integer> settings() {
        Map<String, Integer> settings =
                new HashMap<>(Map.of("tool", tool, "office", fingerprint(), "side", longestSide));
        cutOff.forEach((cell, tile) -> settings.put("cut " + nameOf(cell), tile.code()));
        cameras().forEach(cell -> settings.put(nameOf(cell), aimAt(cell)));
        return settings;
    }

    private static String nameOf(Cell camera) {
        return camera.row() + "," + camera.column();
    }

    private int aimAt(Cell camera) {
        return Math.floorMod(aims.getOrDefault(camera, 0), tileAt(camera).aims().size());
    }

    @Override
    public Board board(Answer best) {
        Office office = instance();
        List<Camera> cameras = office.cameras().stream()
                .map(cell ->
                        new Camera(cell, tiles.get(cell), tiles.get(cell).aims().get(aimAt(cell))))
                .toList();
        int blind = OfficeMarks.blindTo(office, cameras).size();
        String own = Integer.toString(blind);
        String standing = best.unproved().isPresent() ? "unproved" : own.equals(best.text()) ? "as-good" : "worse";
        return new Board(
                new Scene(
                        TEXTS.message(standing, blind, best.text()),
                        new OfficeMarks(office).aimed(cameras).panel()),
                controls(),
                TEXTS.message(tool == TURN ? "hint.turn" : "hint.place"),
                Optional.of(own));
    }

    private List<Control> controls() {
        List<Message> tools = new ArrayList<>(List.of(TEXTS.message("turn")));
        for (Tile tile : Tile.BY_CODE) {
            tools.add(
                    tile.isCamera()
                            ? Scene.literal(tile.code() + " " + arrowsOf(tile))
                            : TEXTS.message(tile == Tile.WALL ? "wall" : "erase"));
        }
        return List.of(
                new Choice("tool", TEXTS.message("tool"), tools, tool),
                side("rows", tiles.rows()),
                side("columns", tiles.columns()),
                new Button("best", TEXTS.message("best")),
                new Button("clear", TEXTS.message("clear")));
    }

    private static String arrowsOf(Tile camera) {
        return Arrows.outward(camera.aims().get(0));
    }

    private Slider side(String id, int length) {
        return new Slider(id, TEXTS.message(id), 1, Math.max(length, longestSide), length);
    }
}
