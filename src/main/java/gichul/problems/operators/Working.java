package gichul.problems.operators;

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
import gichul.text.Texts;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Draws an expression as it is worked out on paper: a row for each number, with its operator and the running value. */
final class Working {
    static final Texts TEXTS = new Texts("problems/operators/story");

    private static final int VALUE = 1;

    private final Puzzle puzzle;
    private final List<Operator> operators;
    private final List<BigInteger> values;
    private final Panel.Builder panel;

    /** There may be fewer values than numbers, if the calculation is not finished. */
    Working(Puzzle puzzle, List<Operator> operators, List<BigInteger> values) {
        this.puzzle = puzzle;
        this.operators = operators;
        this.values = values;
        panel = Panel.on(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(Scene.literal(""), 0, VALUE)
                        .labelled(column -> TEXTS.message(column == VALUE ? "value" : "apply")),
                Axis.range(Scene.literal(""), 1, puzzle.numbers().size())));
    }

    static Working of(Puzzle puzzle, List<Operator> operators) {
        return new Working(puzzle, operators, puzzle.runningValues(operators));
    }

    /** Draws the numbers in a row, with the gaps still open. */
    static Panel unarranged(Puzzle puzzle) {
        int last = 2 * puzzle.operators().size();
        Panel.Builder row = Panel.on(new Frame(
                Frame.Ruling.NONE, Axis.range(Scene.literal(""), 0, last), Axis.range(Scene.literal(""), 0, 0)));
        for (int x = 0; x <= last; x++) {
            Point place = new Point(x, 0);
            row.add(
                    x % 2 == 0
                            ? new Pin(
                                    Ink.PLAIN,
                                    Shape.NONE,
                                    place,
                                    puzzle.numbers().get(x / 2))
                            : new Pin(Ink.BLUE, Shape.SQUARE, place, "?"));
        }
        return row.build();
    }

    static String sign(Operator operator) {
        return operator.symbol().replace('-', '−').replace('*', '×').replace('/', '÷');
    }

    Working ending(Ink ink) {
        panel.add(new Fill(ink, Texture.LIGHT, List.of(new Point(VALUE, values.size()))));
        return this;
    }

    /** Marks the first value that the rules do not give, or else the result. */
    Working mistaken(BigInteger printed) {
        List<BigInteger> right = puzzle.runningValues(operators);
        OptionalInt wrong = IntStream.range(0, values.size())
                .filter(i -> !values.get(i).equals(right.get(i)))
                .findFirst();
        panel.add(
                new Fill(Ink.ALERT, Texture.MEDIUM, List.of(new Point(VALUE, wrong.orElse(values.size() - 1) + 1L))),
                wrong.isPresent()
                        ? TEXTS.message("should-be", right.get(wrong.getAsInt()))
                        : TEXTS.message(printed.equals(values.get(values.size() - 1)) ? "printed" : "not-compared"));
        return this;
    }

    Panel panel() {
        for (int i = 0; i < puzzle.numbers().size(); i++) {
            String applied = (i == 0 ? "" : sign(operators.get(i - 1)) + " ")
                    + puzzle.numbers().get(i);
            panel.add(new Pin(i < values.size() ? Ink.PLAIN : Ink.FAINT, Shape.NONE, new Point(0, i + 1L), applied));
            if (i < values.size()) {
                Shape shape = i == operators.size() ? Shape.SQUARE : Shape.NONE;
                panel.add(new Pin(Ink.PLAIN, shape, new Point(VALUE, i + 1L), values.get(i)));
            }
        }
        return panel.build();
    }
}
