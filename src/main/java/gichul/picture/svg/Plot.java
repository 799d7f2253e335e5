package gichul.picture.svg;

import static java.util.stream.Collectors.joining;

import gichul.picture.Axis;
import gichul.picture.Columns;
import gichul.picture.Frame;
import gichul.picture.Frame.Ruling;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Pin;
import gichul.picture.Panel;
import gichul.text.Language;
import java.util.stream.Collectors;

/** Lays one panel out in pixels: its title, axes, ruled paper and marks. */
final class Plot {
    private static final int LABEL_SIZE = 12;
    private static final int TITLE_SIZE = 14;
    /** A cell this high still has room for a piece and its arrows. */
    private static final int COMPACT_CELL = 32;

    private final Panel panel;
    private final Frame frame;
    private final Language language;
    private final int unitX;
    private final int unitY;
    /** Room round squared paper for the pins on its edge. */
    private final int rim;

    private final int left;
    private final int top;

    /** Picks a scale at which this many panels fit a page. Cells shrink toward a compact size to fit the height. */
    Plot(Panel panel, int panels, int height, Language language) {
        this.panel = panel;
        this.language = language;
        frame = panel.frame();
        boolean points = frame.ruling() == Ruling.POINTS;
        // Long, low drawings are better one above the other than small.
        boolean low = frame.ruling() == Ruling.NONE
                && frame.x().slots() > 2 * frame.y().slots();
        int room = panels == 1 || low ? 860 : 420;
        int compact = Math.max(COMPACT_CELL, height / frame.y().slots());
        int roomiest = Math.min(panels > 2 ? 30 : 48, compact);
        int fitting = Math.min(room / frame.x().slots(), 860 / frame.y().slots());
        unitY = Math.max(points ? 2 : 8, Math.min(roomiest, fitting)) / 2 * 2;
        int widestText = panel.marks(Pin.class).stream()
                .mapToInt(pin -> Xml.columns(pin.text().in(language)))
                .max()
                .orElse(0);
        unitX = points || widestText <= 2 ? unitY : Math.max(unitY, Pen.cellWidth(widestText, unitY));
        rim = points ? Math.max(0, 14 - unitY / 2) : 0;
        boolean axes = frame.ruling() != Ruling.NONE;
        left = rim
                + (axes
                        ? Math.max(
                                        widestLabel(frame.y()),
                                        Xml.width(frame.y().name().in(language), LABEL_SIZE))
                                + 12
                        : 4);
        top = rim + (axes ? 22 : 4) + (panel.title().isPresent() ? 26 : 0);
    }

    int width() {
        int overhang = frame.ruling() == Ruling.NONE
                ? 4
                : overhang() + Xml.width(frame.x().name().in(language) + " →", LABEL_SIZE) + 8;
        int title = panel.title()
                .map(text -> left + Xml.boldWidth(Columns.of(text.in(language)), TITLE_SIZE))
                .orElse(0);
        return Math.max(title, left + frame.x().slots() * unitX + overhang);
    }

    int height() {
        return bottom() + (frame.ruling() == Ruling.NONE ? 4 : 32);
    }

    /** Returns the size of the smallest lettering that it can hold, in pixels. */
    int smallestText() {
        int pins = Pen.textSize(frame.ruling() == Ruling.POINTS, unitY);
        return frame.ruling() == Ruling.NONE ? pins : Math.min(pins, LABEL_SIZE);
    }

    /** The group lists the middle of each column and row as {@code coordinate:pixel}, so a page can place a click. */
    String draw() {
        Pen pen = new Pen(
                place -> new Pen.Spot(x(place.x()), y(place.y())),
                unitX,
                unitY,
                frame.ruling() == Ruling.POINTS,
                panel.marks(Pin.class).stream()
                        .filter(pin -> pin.shape() != Mark.Shape.NONE)
                        .map(Pin::place)
                        .collect(Collectors.toSet()),
                language);
        StringBuilder svg = new StringBuilder(Xml.of(
                "<g class='plot' data-columns='%s' data-rows='%s'>",
                frame.x().values().stream().map(x -> x + ":" + x(x)).collect(joining(" ")),
                frame.y().values().stream().map(y -> y + ":" + y(y)).collect(joining(" "))));
        panel.title()
                .ifPresent(title -> svg.append(Xml.inked(
                        Ink.PLAIN,
                        Xml.of("<g font-weight='bold'>%s</g>", Xml.text(left, 11, TITLE_SIZE, title.in(language))))));
        if (frame.ruling() != Ruling.NONE) {
            svg.append(Xml.inked(Ink.FAINT, ruling() + labels()));
        }
        Layers.bottomUp(panel).forEach(mark -> svg.append(pen.draw(mark)));
        return svg.append("</g>").toString();
    }

    private String ruling() {
        boolean cells = frame.ruling() == Ruling.CELLS;
        int halfX = cells ? unitX / 2 : 0;
        int halfY = cells ? unitY / 2 : 0;
        int every = unitY < 6 ? 10 : 1;
        StringBuilder lines = new StringBuilder();
        for (long x : frame.x().values()) {
            if (x % every == 0) {
                lines.append(Xml.of("M%s %sV%s", x(x) - halfX, top, bottom() - rim));
            }
        }
        for (long y : frame.y().values()) {
            if (y % every == 0) {
                lines.append(Xml.of("M%s %sH%s", left, y(y) - halfY, right()));
            }
        }
        if (cells) {
            lines.append(Xml.of("M%s %sV%sH%s", right(), top, bottom(), left));
        }
        StringBuilder svg = new StringBuilder(Xml.of(
                "<path fill='none' stroke='currentColor' stroke-opacity='%s' d='%s'/>",
                cells ? ".45" : unitY < 12 ? ".16" : ".28", lines));
        double gap = Math.min(10, unitY * 0.8);
        for (int slot : frame.x().breaks()) {
            double from = left + (slot + 0.5) * unitX - gap / 2;
            svg.append(tear(
                    from,
                    top - 1,
                    gap,
                    bottom() - rim - top + 2,
                    Xml.of("M%s %sV%sm%s 0V%s", from, top, bottom() - rim, gap, top)));
        }
        for (int slot : frame.y().breaks()) {
            double from = top + (slot + 0.5) * unitY - gap / 2;
            svg.append(tear(
                    left - 1,
                    from,
                    right() - left + 2,
                    gap,
                    Xml.of("M%s %sH%sm0 %sH%s", left, from, right(), gap, left)));
        }
        return svg.toString();
    }

    /** Returns the blank band, between two dashed edges, that stands for a break in an axis. */
    private static String tear(double x, double y, double width, double height, String edges) {
        return Xml.of(
                "<rect x='%s' y='%s' width='%s' height='%s' " + Xml.PAPER + "/>"
                        + "<path fill='none' stroke='currentColor' stroke-dasharray='2 4' d='%s'/>",
                x,
                y,
                width,
                height,
                edges);
    }

    private String labels() {
        int above = top - rim - 11;
        int beside = left - rim - 8;
        String columns = frame
                .x()
                .ticks(room(frame.x(), widestLabel(frame.x()) + Math.max(6, widestLabel(frame.x()) / 4), unitX))
                .stream()
                .map(x -> label(x(x), above, frame.x().label(x, language)))
                .collect(joining());
        String rows = frame.y().ticks(room(frame.y(), LABEL_SIZE, unitY)).stream()
                .map(y -> label(beside, y(y), frame.y().label(y, language)))
                .collect(joining());
        String across = frame.x().name().in(language);
        String down = frame.y().name().in(language);
        if (!down.isEmpty()) {
            rows += label(beside, bottom() + 7, down) + label(beside, bottom() + 22, "↓");
        }
        return Xml.of("<g text-anchor='middle'>%s</g><g text-anchor='end'>%s</g>", columns, rows)
                + (across.isEmpty() ? "" : label(right() + overhang(), above, across + " →"));
    }

    /** Returns the slots from one label to the next. A long axis of squared paper reads better with few labels. */
    private int room(Axis axis, int labelPixels, int unit) {
        return Math.max(labelPixels / unit + 1, frame.ruling() == Ruling.POINTS && axis.slots() > 24 ? 5 : 1);
    }

    private static String label(int x, int y, String text) {
        return Xml.text(x, y, LABEL_SIZE, text);
    }

    private int widestLabel(Axis axis) {
        return Xml.width(axis.widestLabel(language), LABEL_SIZE);
    }

    /** Returns how far the last column's label and pins may reach past the paper. */
    private int overhang() {
        return Math.max(rim, (widestLabel(frame.x()) - unitX) / 2) + 6;
    }

    private int right() {
        return left + frame.x().slots() * unitX;
    }

    private int bottom() {
        return top + frame.y().slots() * unitY + rim;
    }

    private int x(long column) {
        return left + frame.x().slot(column) * unitX + unitX / 2;
    }

    private int y(long row) {
        return top + frame.y().slot(row) * unitY + unitY / 2;
    }
}
