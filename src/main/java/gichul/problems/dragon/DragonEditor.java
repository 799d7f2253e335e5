package gichul.problems.dragon;

import gichul.contract.Answer;
import gichul.contract.Editor;
import gichul.contract.SolveOptions;
import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.kit.Choice;
import gichul.kit.board.Board;
import gichul.picture.Arrows;
import gichul.picture.Ink;
import gichul.picture.Mark.Line;
import gichul.picture.Mark.Stroke;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The page's editor for curves. A click starts a new curve or picks one. The controls for direction and generation
 * apply to the picked curve and to the next new one.
 */
final class DragonEditor implements Editor<DragonCurves> {
    private static final Texts TEXTS = new Texts("problems/dragon/editor");

    private final List<Curve> curves;
    private int picked;
    private boolean moving;
    private boolean wholeGrid;
    private Direction direction;
    private int generation;

    /**
     * The visible part of the plane, which is held still during clicks and drags so that points do not move under the
     * pointer. If it is empty, the paper is fitted to the curves.
     */
    private Optional<DragonPaper> held;

    DragonEditor(DragonCurves input, Map<String, Integer> settings) {
        curves = new ArrayList<>(input.curves());
        moving = settings.getOrDefault("tool", 0) == 1;
        wholeGrid = settings.getOrDefault("paper", 0) == 1;
        direction = directionOf(settings.getOrDefault("direction", 0));
        generation = contestGeneration(settings.getOrDefault("generation", 3));
        pick(settings.getOrDefault("picked", 0));
        held = settings.getOrDefault("curves", 0) == fingerprint() ? DragonPaper.in(settings) : Optional.empty();
    }

    /** Identifies the curves, so that the held paper is dropped when other curves have been typed or pasted. */
    private int fingerprint() {
        return curves.toString().hashCode();
    }

    @Override
    public void click(Point place) {
        holdThePaper();
        if (!isLegal(place)) {
            return;
        }
        OptionalInt starting = nextStartingAt(place);
        if (starting.isPresent()) {
            pick(starting.getAsInt());
        } else if (moving && !curves.isEmpty()) {
            curves.set(picked, new Curve(place, direction, generation));
        } else {
            add(new Curve(place, direction, generation));
        }
    }

    /** Moves a curve by its start, even onto another's. A drag from any other point means nothing. */
    @Override
    public void drag(Point from, Point to) {
        holdThePaper();
        OptionalInt starting = nextStartingAt(from);
        if (starting.isPresent() && isLegal(to)) {
            pick(curves.get(picked).start().equals(from) ? picked : starting.getAsInt());
            curves.set(picked, new Curve(to, direction, generation));
        }
    }

    private void holdThePaper() {
        held = held.or(() ->
                DragonSolver.draw(instance()).flatMap(drawing -> DragonPaper.fitting(drawing.paths(), wholeGrid)));
    }

    private static boolean isLegal(Point place) {
        return LongStream.of(place.x(), place.y())
                .allMatch(at -> -Curve.MAX_COORDINATE <= at && at <= Curve.MAX_COORDINATE);
    }

    private void add(Curve curve) {
        if (curves.size() < DragonCurves.MAX_CURVES) {
            curves.add(curve);
            pick(curves.size() - 1);
        }
    }

    /** A click on a start picks its curve, so a second curve from there needs a button. */
    private void addAtThePickedStart() {
        if (!curves.isEmpty()) {
            add(new Curve(curves.get(picked).start(), direction.turnLeft(), generation));
        }
    }

    /** Where several curves start at one point, each click picks the next of them. */
    private OptionalInt nextStartingAt(Point place) {
        return IntStream.rangeClosed(1, curves.size())
                .map(later -> (picked + later) % curves.size())
                .filter(index -> curves.get(index).start().equals(place))
                .findFirst();
    }

    @Override
    public void set(String control, int value, SolveOptions options) {
        // The pointer is on a control and not on the paper, so the paper may be fitted to the curves again.
        if (!control.equals("tool")) {
            held = Optional.empty();
        }
        switch (control) {
            case "tool" -> moving = value == 1;
            case "paper" -> wholeGrid = value == 1;
            case "direction" -> direction = directionOf(value);
            case "generation" -> generation = contestGeneration(value);
            case "another" -> addAtThePickedStart();
            case "fit" -> {
                // The held paper was dropped above, and nothing else is needed.
            }
            case "remove" -> removePicked();
            case "clear" -> curves.clear();
            default -> throw new IllegalArgumentException("no control " + control);
        }
        if (!curves.isEmpty()) {
            curves.set(picked, new Curve(curves.get(picked).start(), direction, generation));
        }
    }

    private void removePicked() {
        if (!curves.isEmpty()) {
            curves.remove(picked);
            pick(picked - 1);
        }
    }

    private void pick(int index) {
        picked = Math.max(0, Math.min(index, curves.size() - 1));
        if (!curves.isEmpty()) {
            direction = curves.get(picked).direction();
            generation = curves.get(picked).generation();
        }
    }

    private static Direction directionOf(int code) {
        return Curve.DIRECTIONS.get(Math.floorMod(code, Curve.DIRECTIONS.size()));
    }

    private static int contestGeneration(int generation) {
        return Math.max(0, Math.min(generation, DragonLimits.CONTEST_GENERATION));
    }

    @Override
    public DragonCurves instance() {
        return new DragonCurves(curves);
    }

    @Override
    public Map<String, Integer> settings() {
        Map<String, Integer> settings = new HashMap<>(Map.of(
                "picked",
                picked,
                "tool",
                moving ? 1 : 0,
                "paper",
                wholeGrid ? 1 : 0,
                "direction",
                Curve.DIRECTIONS.indexOf(direction),
                "generation",
                generation));
        settings.put("curves", fingerprint());
        held.ifPresent(paper -> settings.putAll(paper.settings()));
        return settings;
    }

    @Override
    public Board board(Answer answer) {
        Drawing drawing = DragonSolver.draw(instance()).orElseThrow(() -> new UserError(TEXTS.message("too-large")));
        Panel.Builder panel = Panel.on(DragonPaper.frameFor(drawing.paths(), wholeGrid));
        DragonMarks.addSquares(panel, drawing.squares());
        DragonMarks.addCurves(panel, drawing.paths());
        if (!curves.isEmpty()) {
            panel.add(new Line(Ink.series(picked), Stroke.BOLD, drawing.paths().get(picked), false));
        }
        Panel whole = panel.build();
        boolean runsOff = held.filter(
                        paper -> !drawing.paths().stream().flatMap(List::stream).allMatch(paper::contains))
                .isPresent();
        Message caption = TEXTS.message(curves.isEmpty() ? "empty" : runsOff ? "runs-off" : "picked", picked + 1);
        Message hint = TEXTS.message(moving ? "hint.move" : "hint.add");
        return new Board(
                new Scene(caption, held.map(paper -> paper.cut(whole)).orElse(whole)),
                controls(),
                hint,
                Optional.empty());
    }

    private List<Control> controls() {
        List<Message> directions = Curve.DIRECTIONS.stream()
                .map(way -> Scene.literal(Curve.DIRECTIONS.indexOf(way) + " " + Arrows.of(way)))
                .toList();
        return List.of(
                new Choice(
                        "tool",
                        TEXTS.message("tool"),
                        List.of(TEXTS.message("add"), TEXTS.message("move")),
                        moving ? 1 : 0),
                new Choice("direction", TEXTS.message("direction"), directions, Curve.DIRECTIONS.indexOf(direction)),
                new Slider(
                        "generation",
                        TEXTS.message("generation"),
                        0,
                        Math.max(generation, DragonLimits.CONTEST_GENERATION),
                        generation),
                new Choice(
                        "paper",
                        TEXTS.message("paper"),
                        List.of(TEXTS.message("corner"), TEXTS.message("whole")),
                        wholeGrid ? 1 : 0),
                new Button("fit", TEXTS.message("fit")),
                new Button("another", TEXTS.message("another")),
                new Button("remove", TEXTS.message("remove")),
                new Button("clear", TEXTS.message("clear")));
    }
}
