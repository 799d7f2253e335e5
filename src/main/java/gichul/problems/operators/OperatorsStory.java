package gichul.problems.operators;

import static java.util.stream.Collectors.joining;

import gichul.grid.Point;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.text.Message;
import gichul.text.Texts;
import gichul.text.UserError;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Draws the largest and the smallest expression. The steps list the arrangements, and then work both out. */
final class OperatorsStory {
    private static final Texts TEXTS = Working.TEXTS;
    private static final int MAX_DIGITS = 24;
    private static final int MAX_LISTED = 24;

    private final Puzzle puzzle;
    private final Texts captions;
    private final Extremes extremes;

    /** The variant has its own {@code captions}, since it prints the values in another order. */
    OperatorsStory(Puzzle puzzle, Texts captions) {
        if (OperatorsSolver.farthestRunningValue(puzzle).abs().toString().length() > MAX_DIGITS) {
            throw new UserError(TEXTS.message("too-large", MAX_DIGITS));
        }
        this.puzzle = puzzle;
        this.captions = captions;
        extremes = OperatorsSolver.solve(puzzle);
    }

    static Story of(Puzzle puzzle, Texts captions) {
        OperatorsStory story = new OperatorsStory(puzzle, captions);
        return new Story(story.solution(), story::steps);
    }

    Extremes extremes() {
        return extremes;
    }

    Scene solution() {
        return new Scene(
                captions.message(
                        "solution",
                        Arrangements.count(puzzle),
                        extremes.largest().value(),
                        extremes.smallest().value()),
                panels(puzzle.numbers().size()));
    }

    private List<Scene> steps() {
        List<Scene> steps = new ArrayList<>();
        BigInteger count = Arrangements.count(puzzle);
        if (count.compareTo(BigInteger.valueOf(MAX_LISTED)) <= 0) {
            steps.add(new Scene(TEXTS.message("arrangements", count), arrangements()));
        }
        for (int gap = 0; gap < puzzle.operators().size() - 1; gap++) {
            steps.add(applying(gap));
        }
        steps.add(solution());
        return steps;
    }

    /** Shows both expressions worked out as far as this gap, which counts from 0. */
    Scene applying(int gap) {
        return new Scene(
                TEXTS.message("step", gap + 1, sum(extremes.largest(), gap), sum(extremes.smallest(), gap)),
                panels(gap + 2));
    }

    private String sum(Expression expression, int gap) {
        List<BigInteger> values = puzzle.runningValues(expression.operators());
        return values.get(gap) + " " + Working.sign(expression.operators().get(gap)) + " "
                + puzzle.numbers().get(gap + 1) + " = " + values.get(gap + 1);
    }

    private List<Panel> panels(int rows) {
        return panels(
                puzzle, extremes.largest().operators(), extremes.smallest().operators(), rows);
    }

    /** Draws both expressions, worked out for the first {@code rows} rows. */
    static List<Panel> panels(Puzzle puzzle, List<Operator> largest, List<Operator> smallest, int rows) {
        return List.of(
                panel(puzzle, largest, rows, Ink.BLUE, "largest"),
                panel(puzzle, smallest, rows, Ink.GREEN, "smallest"));
    }

    private static Panel panel(Puzzle puzzle, List<Operator> operators, int rows, Ink ink, String title) {
        List<BigInteger> values = puzzle.runningValues(operators).subList(0, rows);
        return new Working(puzzle, operators, values)
                .ending(ink)
                .panel()
                .titled(heading(puzzle, operators, TEXTS.message(title)));
    }

    /** Brackets show the order of evaluation. Past the contest's length, they would be unreadable. */
    private static Message heading(Puzzle puzzle, List<Operator> operators, Message name) {
        if (puzzle.numbers().size() > OperatorsProblem.CONTEST_NUMBERS) {
            return name;
        }
        String text = puzzle.numbers().get(0).toString();
        for (int gap = 0; gap < operators.size(); gap++) {
            text = (gap == 0 ? text : "(" + text + ")") + " " + Working.sign(operators.get(gap)) + " "
                    + puzzle.numbers().get(gap + 1);
        }
        return TEXTS.message("expression", name, text);
    }

    /** Returns a row for each arrangement, with its result. */
    private Panel arrangements() {
        List<List<Operator>> all = Arrangements.of(puzzle);
        Panel.Builder panel = Panel.on(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(Scene.literal(""), 0, 1).labelled(column -> TEXTS.message(column == 0 ? "order" : "value")),
                Axis.range(Scene.literal(""), 1, all.size())));
        for (int row = 1; row <= all.size(); row++) {
            List<Operator> operators = all.get(row - 1);
            BigInteger value = puzzle.runningValues(operators).get(operators.size());
            Point result = new Point(1, row);
            boolean largest = value.equals(extremes.largest().value());
            if (largest || value.equals(extremes.smallest().value())) {
                panel.add(
                        new Fill(
                                largest ? Ink.BLUE : Ink.GREEN,
                                largest ? Texture.MEDIUM : Texture.LIGHT,
                                List.of(result)),
                        TEXTS.message(largest ? "largest" : "smallest"));
            }
            String signs = operators.stream().map(Working::sign).collect(joining(operators.size() <= 5 ? " " : ""));
            panel.add(new Pin(Ink.PLAIN, Shape.NONE, new Point(0, row), signs))
                    .add(new Pin(Ink.PLAIN, Shape.NONE, result, value));
        }
        return panel.build();
    }
}
