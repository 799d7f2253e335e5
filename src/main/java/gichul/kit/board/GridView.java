package gichul.kit.board;

import gichul.contract.NamedGrid;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.picture.Axes;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.picture.TreeLayout;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The picture of a simulation's state: a grid whose cells are shaded, and hold a number or a piece. */
public final class GridView {
    private static final Texts TEXTS = new Texts("kit/messages");

    private final Frame frame;
    private final Map<Cell, Ground> grounds = new LinkedHashMap<>();
    private final Map<Cell, Piece> pieces = new LinkedHashMap<>();
    private final Map<Mark, Optional<Message>> lines = new LinkedHashMap<>();
    private boolean boxesChanges = true;

    private record Ground(Ink ink, Texture texture, Optional<Message> meaning) {}

    private record Piece(Ink ink, Shape shape, Message label, Set<Direction> arrows, Optional<Message> meaning) {}

    public GridView(Frame frame) {
        this.frame = frame;
    }

    /** Cells are given from 0, and the axes number them from {@code origin}, as the input does. */
    public static GridView of(int rows, int columns, int origin) {
        return new GridView(Axes.from(origin).frame(rows, columns));
    }

    /** Returns an empty view with the grid's size and axes. */
    public static GridView of(NamedGrid grid) {
        return new GridView(grid.axes().frame(grid.rows(), grid.columns()));
    }

    /**
     * Returns a view of a forest's lines, with nothing on its nodes yet and with spare rows under it. If nodes are left
     * out, one more row says how many.
     */
    public static GridView of(TreeLayout<?> tree, int spareRows) {
        GridView view = new GridView(tree.frame(spareRows + Math.min(1, tree.leftOut())));
        if (tree.leftOut() > 0) {
            view.piece(
                    new Cell(tree.rows() + spareRows, 0), Ink.FAINT, "+" + tree.leftOut(), TEXTS.message("not-drawn"));
        }
        tree.links().forEach(link -> view.lines.put(link, Optional.empty()));
        return view;
    }

    /** Shows every positive number, on a darker ground if it is over half of the largest. */
    public GridView shaded(Board board, Ink ink) {
        long largest = board.cells().stream().mapToInt(board::get).max().orElseThrow();
        for (Cell cell : board.cells()) {
            if (board.get(cell) > 0) {
                shade(cell, ink, 2L * board.get(cell) > largest ? Texture.MEDIUM : Texture.LIGHT)
                        .label(cell, board.get(cell));
            }
        }
        return this;
    }

    /** Returns a view with no lines and no axes, for a drawing that is only laid out on a grid. */
    public static GridView unruled(int rows, int columns) {
        return new GridView(new Frame(
                Frame.Ruling.NONE,
                Axis.range(Scene.literal(""), 0, columns - 1),
                Axis.range(Scene.literal(""), 0, rows - 1)));
    }

    /** Shades a cell in a way that needs no legend. A later shade replaces an earlier one, as a later piece does. */
    public GridView shade(Cell cell, Ink ink, Texture texture) {
        return ground(cell, new Ground(ink, texture, Optional.empty()));
    }

    public GridView shade(Cell cell, Ink ink, Texture texture, Message meaning) {
        return ground(cell, new Ground(ink, texture, Optional.of(meaning)));
    }

    public GridView shade(Collection<Cell> cells, Ink ink, Texture texture, Message meaning) {
        cells.forEach(cell -> shade(cell, ink, texture, meaning));
        return this;
    }

    public GridView label(Cell cell, Object text) {
        Message label = text instanceof Message message ? message : Scene.literal(text);
        pieces.put(cell, new Piece(Ink.PLAIN, Shape.NONE, label, Set.of(), Optional.empty()));
        return this;
    }

    /** Puts a piece on a cell, with an arrow for each way that it faces. */
    public GridView piece(Cell cell, Ink ink, Object label, Set<Direction> facing, Message meaning) {
        pieces.put(cell, new Piece(ink, Shape.CIRCLE, Scene.literal(label), facing, Optional.of(meaning)));
        return this;
    }

    public GridView piece(Cell cell, Ink ink, Object label, Message meaning) {
        return piece(cell, ink, label, Set.of(), meaning);
    }

    /** Draws one thing that covers several cells, with its number on each. Its number also picks its ink. */
    public GridView body(Collection<Cell> cells, int number) {
        for (Cell cell : cells) {
            shade(cell, Ink.series(number), Texture.LIGHT).label(cell, number);
        }
        lines.put(outlineOf(cells, Ink.series(number), Stroke.PLAIN), Optional.empty());
        return this;
    }

    /** Draws a line round the cells. A narrow terminal leaves it out. */
    public GridView outline(Collection<Cell> cells, Ink ink, Stroke stroke, Message meaning) {
        lines.put(outlineOf(cells, ink, stroke), Optional.of(meaning));
        return this;
    }

    /** Draws walls between cells. Call it once, with all of them. */
    public GridView walls(List<Mark.Side> sides, Message meaning) {
        lines.put(new Mark.Fence(Ink.PLAIN, Stroke.BOLD, sides), Optional.of(meaning));
        return this;
    }

    private static Mark outlineOf(Collection<Cell> cells, Ink ink, Stroke stroke) {
        Set<Cell> inside = new LinkedHashSet<>(cells);
        List<Mark.Side> sides = new ArrayList<>();
        for (Cell cell : inside) {
            for (Direction way : Direction.values()) {
                if (!inside.contains(cell.step(way))) {
                    sides.add(new Mark.Side(Frame.place(cell), way));
                }
            }
        }
        return new Mark.Fence(ink, stroke, sides);
    }

    /** Leaves out the boxes round what a phase changed, for a view that shows its action in a way of its own. */
    public GridView withoutBoxes() {
        boxesChanges = false;
        return this;
    }

    /** Draws an arrow through the cells. Call it after their labels are in place. */
    public GridView path(List<Cell> cells, Ink ink, Message meaning) {
        return path(cells, ink, Stroke.PLAIN, meaning);
    }

    /** A single cell gives no arrow. */
    public GridView path(List<Cell> cells, Ink ink, Stroke stroke, Message meaning) {
        if (cells.size() < 2) {
            return this;
        }
        // A line would strike a bare label through, so those on the way get a ring.
        cells.forEach(cell -> pieces.computeIfPresent(
                cell,
                (place, piece) -> piece.shape() == Shape.NONE
                        ? new Piece(ink, Shape.CIRCLE, piece.label(), piece.arrows(), piece.meaning())
                        : piece));
        lines.put(new Mark.Line(ink, stroke, Frame.places(cells), true), Optional.of(meaning));
        return this;
    }

    public Panel panel() {
        return panel(Map.of());
    }

    /** Boxes what has changed since the earlier view. */
    public Panel panelSince(GridView earlier) {
        List<Cell> changed = cellsUnlike(earlier).stream()
                .filter(cell -> boxesChanges && !isOnlyRestyled(pieces.get(cell), earlier.pieces.get(cell)))
                .toList();
        return marking(changed, Ink.PLAIN, Shape.SQUARE, "changed");
    }

    /** A number that gains or loses a ring has not changed. */
    private static boolean isOnlyRestyled(@Nullable Piece one, @Nullable Piece other) {
        return one != null
                && other != null
                && one.label().equals(other.label())
                && (one.shape() == Shape.NONE || other.shape() == Shape.NONE);
    }

    /** Marks where this, the view of a mistaken run, differs from that of the right one. */
    public Panel panelAgainst(GridView right) {
        return marking(cellsUnlike(right), Ink.ALERT, Shape.DIAMOND, "differs");
    }

    private Panel marking(List<Cell> cells, Ink ink, Shape shape, String meaning) {
        Map<Cell, Piece> marked = new LinkedHashMap<>();
        for (Cell cell : cells) {
            Optional<Piece> piece = Optional.ofNullable(pieces.get(cell));
            Message label = piece.map(Piece::label).orElse(Scene.literal(""));
            Set<Direction> arrows = piece.map(Piece::arrows).orElse(Set.of());
            marked.put(cell, new Piece(ink, shape, label, arrows, Optional.of(TEXTS.message(meaning))));
        }
        return panel(marked);
    }

    /** Compares only the pieces. A shade follows from them, or only shows where the action is. */
    private List<Cell> cellsUnlike(GridView other) {
        Set<Long> rows = Set.copyOf(frame.y().values());
        Set<Long> columns = Set.copyOf(frame.x().values());
        Set<Long> otherColumns = Set.copyOf(other.frame.x().values());
        return Stream.concat(pieces.keySet().stream(), other.pieces.keySet().stream())
                .distinct()
                .filter(cell -> rows.contains((long) cell.row())
                        && columns.contains((long) cell.column())
                        && otherColumns.contains((long) cell.column()))
                .filter(cell -> !Objects.equals(pieces.get(cell), other.pieces.get(cell)))
                .toList();
    }

    private Panel panel(Map<Cell, Piece> marked) {
        Panel.Builder panel = Panel.on(frame);
        Map<Ground, List<Cell>> fills = new LinkedHashMap<>();
        grounds.forEach((cell, ground) ->
                fills.computeIfAbsent(ground, unseen -> new ArrayList<>()).add(cell));
        fills.forEach((ground, cells) ->
                add(panel, new Mark.Fill(ground.ink(), ground.texture(), Frame.places(cells)), ground.meaning()));
        lines.forEach((line, meaning) -> add(panel, line, meaning));
        Map<Cell, Piece> shown = new LinkedHashMap<>(pieces);
        shown.putAll(marked);
        shown.forEach((cell, piece) -> add(
                panel,
                new Mark.Pin(piece.ink(), piece.shape(), Frame.place(cell), piece.label(), piece.arrows()),
                piece.meaning()));
        return panel.build();
    }

    private static void add(Panel.Builder panel, Mark mark, Optional<Message> meaning) {
        meaning.ifPresentOrElse(text -> panel.add(mark, text), () -> panel.add(mark));
    }

    private GridView ground(Cell cell, Ground ground) {
        grounds.put(cell, ground);
        return this;
    }

    public long cells() {
        return (long) frame.x().slots() * frame.y().slots();
    }
}
