package gichul.picture.svg;

import static java.util.stream.Collectors.joining;

import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.picture.Columns;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Dots;
import gichul.picture.Mark.Fence;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Line;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Ring;
import gichul.picture.Mark.Shape;
import gichul.picture.Panel;
import gichul.picture.Rows;
import gichul.picture.Scene;
import gichul.text.Language;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws scenes as SVG with no script, style or id, so any number of them can be files or stand inline in a page.
 *
 * @param wantedHeight a panel's height in pixels. A panel that would be higher gets smaller cells, so that its letters
 *     shrink less when a page fits it to this height.
 */
public record SvgRenderer(Language language, int wantedHeight) {
    private static final String FONTS =
            "system-ui, Segoe UI, Apple SD Gothic Neo, Malgun Gothic, Noto Sans CJK KR, sans-serif";
    private static final int MARGIN = 20;
    private static final int MIN_WIDTH = 480;
    private static final int MAX_WIDTH = 1100;
    private static final int CAPTION_SIZE = 15;
    private static final int KEY_SIZE = 13;
    private static final int LINE_HEIGHT = 24;
    private static final int SAMPLE_WIDTH = 40;
    private static final int MAX_SAMPLE_TEXT = 3;

    public SvgRenderer(Language language) {
        this(language, Integer.MAX_VALUE);
    }

    /** Returns the whole scene as one picture: caption, panels and legend. */
    public String render(Scene scene) {
        List<Plot> plots = plots(scene);
        int plotWidth = plots.stream().mapToInt(Plot::width).max().orElse(0) + MARGIN;
        List<List<Plot>> rows = Rows.of(plots, Math.max(1, MAX_WIDTH / plotWidth));
        int width = Math.max(MIN_WIDTH, rows.stream().mapToInt(List::size).max().orElse(0) * plotWidth - MARGIN);
        String caption = scene.caption().in(language);
        StringBuilder body = new StringBuilder();
        int y = MARGIN;
        for (String line : Columns.wrap(caption, width * 100 / Xml.width(100, CAPTION_SIZE))) {
            body.append(Xml.inked(Ink.PLAIN, Xml.text(MARGIN, y + 8, CAPTION_SIZE, line)));
            y += LINE_HEIGHT;
        }
        y += 8;
        for (List<Plot> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                body.append(moved(MARGIN + i * plotWidth, y, row.get(i).draw()));
            }
            y += row.stream().mapToInt(Plot::height).max().orElse(0) + 4;
        }
        int x = 0;
        for (Panel.Key key : legend(scene)) {
            String meaning = key.meaning().in(language);
            int keyWidth = SAMPLE_WIDTH + Xml.width(meaning, KEY_SIZE);
            if (x > 0 && x + keyWidth > width) {
                x = 0;
                y += LINE_HEIGHT + 2;
            }
            String text = Xml.inked(Ink.PLAIN, Xml.text(SAMPLE_WIDTH, LINE_HEIGHT / 2.0, KEY_SIZE, meaning));
            body.append(moved(MARGIN + x, y, drawSample(key.sample()) + text));
            x += keyWidth + 12;
        }
        String paper = Xml.of("<rect width='100%' height='100%' " + Xml.PAPER + "/>");
        return svg(width + 2 * MARGIN, y + LINE_HEIGHT + MARGIN, caption, paper + body) + "\n";
    }

    /** Returns each panel as a picture of its own, for a page that sets the caption and the legend as text. */
    public List<String> panels(Scene scene) {
        List<Plot> plots = plots(scene);
        return IntStream.range(0, plots.size())
                .mapToObj(i -> svg(
                        plots.get(i).width(),
                        plots.get(i).height(),
                        scene.panels().get(i).title().orElse(scene.caption()).in(language),
                        plots.get(i).draw()))
                .toList();
    }

    /** Returns the size of the smallest lettering once the panels, in their best rows, are shrunk to fit so many pixels. */
    public double smallestTextWithin(Scene scene, double width, double height) {
        List<Plot> plots = plots(scene);
        int widest = plots.stream().mapToInt(Plot::width).max().orElse(1);
        int highest = plots.stream().mapToInt(Plot::height).max().orElse(1);
        double scale = 0;
        for (int columns = 1; columns <= plots.size(); columns++) {
            int rows = (plots.size() + columns - 1) / columns;
            scale = Math.max(scale, Math.min(width / columns / widest, height / rows / highest));
        }
        return Math.min(1, scale)
                * plots.stream().mapToInt(Plot::smallestText).min().orElse(0);
    }

    /** Returns the keys of the marks that can be seen. */
    public static List<Panel.Key> legend(Scene scene) {
        return scene.legend(Layers::shows);
    }

    /** Returns the small picture that stands for a mark in a legend. */
    public String sample(Mark mark) {
        return Xml.of(
                "<svg width='%s' height='%s' aria-hidden='true' stroke-linecap='round'>%s</svg>",
                SAMPLE_WIDTH, LINE_HEIGHT, drawSample(mark));
    }

    /** Returns the CSS that gives every ink its colour in the page's theme. */
    public static String inkRules() {
        return Ink.all().stream()
                .map(ink -> Xml.of(
                        ".%s { color: light-dark(%s, %s); }\n",
                        Xml.inkClass(ink), Xml.hex(ink.onLight()), Xml.hex(ink.onDark())))
                .collect(joining());
    }

    private List<Plot> plots(Scene scene) {
        return scene.panels().stream()
                .map(panel -> new Plot(panel, scene.panels().size(), wantedHeight, language))
                .toList();
    }

    private String drawSample(Mark mark) {
        Point middle = new Point(17, 12);
        Mark sample = new Dots(mark.ink(), List.of(middle));
        if (mark instanceof Fill fill) {
            sample = new Fill(fill.ink(), fill.texture(), List.of(new Point(7, 2)));
        } else if (mark instanceof Line line) {
            sample = new Line(line.ink(), line.stroke(), List.of(new Point(4, 12), new Point(31, 12)), line.arrow());
        } else if (mark instanceof Fence fence) {
            sample = new Fence(
                    fence.ink(),
                    fence.stroke(),
                    Stream.of(Direction.values())
                            .map(way -> new Mark.Side(middle, way))
                            .toList());
        } else if (mark instanceof Pin pin) {
            Set<Direction> arrows = pin.arrows().isEmpty() ? Set.of() : Set.of(Direction.RIGHT);
            // A long text would widen the shape until it ran into the meaning beside it.
            boolean fits =
                    pin.shape() == Shape.NONE || pin.text().in(language).length() + arrows.size() <= MAX_SAMPLE_TEXT;
            sample = new Pin(pin.ink(), pin.shape(), middle, fits ? pin.text() : Scene.literal(""), arrows);
        } else if (mark instanceof Ring) {
            sample = new Pin(mark.ink(), Shape.CIRCLE, middle, "");
        }
        return new Pen(pixel -> new Pen.Spot((double) pixel.x(), (double) pixel.y()), 20, 20, true, Set.of(), language)
                .draw(sample);
    }

    private static String moved(int x, int y, String content) {
        return Xml.of("<g transform='translate(%s %s)'>%s</g>", x, y, content);
    }

    private String svg(int width, int height, String description, String body) {
        return Xml.of(
                "<svg xmlns='http://www.w3.org/2000/svg' class='picture' width='%s' height='%s' viewBox='0 0 %s %s'"
                        + " role='img' aria-label='%s' xml:lang='%s' font-family='%s' stroke-linecap='round'"
                        + " stroke-linejoin='round'>%s</svg>",
                width, height, width, height, Xml.escaped(description), language.code(), FONTS, body);
    }
}
