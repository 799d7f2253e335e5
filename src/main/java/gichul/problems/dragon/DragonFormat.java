package gichul.problems.dragon;

import gichul.grid.Direction;
import gichul.grid.Point;
import gichul.input.Tokens;
import gichul.problem.Limits;
import gichul.problem.Lines;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** The input's text, and the contest's limits on it. */
final class DragonFormat {
    static final int CONTEST_CURVES = 20;
    static final int CONTEST_GENERATION = 10;

    /** The contest's points have both coordinates from 0 to this. */
    static final int EDGE = 100;

    private static final Texts TEXTS = DragonProblem.TEXTS;

    /** Every curve has left the contest's grid by this generation, so no later one needs to be walked. */
    private static final int GENERATION_THAT_NEVER_FITS = 14;

    private DragonFormat() {}

    static DragonCurves read(Tokens tokens) {
        int count = tokens.nextInt(TEXTS.message("curve-count"), 0, DragonCurves.MAX_CURVES);
        List<Curve> curves = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            long x = tokens.nextLong(TEXTS.message("x", number), -Curve.MAX_COORDINATE, Curve.MAX_COORDINATE);
            long y = tokens.nextLong(TEXTS.message("y", number), -Curve.MAX_COORDINATE, Curve.MAX_COORDINATE);
            Direction direction = tokens.nextCode(TEXTS.message("direction", number), Curve.DIRECTIONS);
            int generation = tokens.nextInt(TEXTS.message("generation", number), 0, Curve.MAX_GENERATION);
            curves.add(new Curve(new Point(x, y), direction, generation));
        }
        return new DragonCurves(curves);
    }

    static String write(DragonCurves input) {
        Lines lines = new Lines().line(input.curves().size());
        for (Curve curve : input.curves()) {
            int direction = Curve.DIRECTIONS.indexOf(curve.direction());
            lines.line(curve.start().x(), curve.start().y(), direction, curve.generation());
        }
        return lines.toString();
    }

    static List<Message> brokenLimits(DragonCurves input) {
        Limits limits =
                new Limits().within(TEXTS.message("curve-count"), input.curves().size(), 1, CONTEST_CURVES);
        int number = 0;
        for (Curve curve : input.curves()) {
            number++;
            limits.within(TEXTS.message("generation", number), curve.generation(), 0, CONTEST_GENERATION);
            Point here = curve.start();
            String problem = isOnGrid(here) ? "leaves" : "starts-outside";
            int generation = isOnGrid(here) ? Math.min(curve.generation(), GENERATION_THAT_NEVER_FITS) : 0;
            for (Direction step : Walk.steps(curve.direction(), generation)) {
                if (!isOnGrid(here)) {
                    break;
                }
                here = here.step(step);
            }
            limits.require(isOnGrid(here), TEXTS.message(problem, number, here.x(), here.y()));
        }
        return limits.broken();
    }

    static boolean isOnGrid(Point point) {
        return 0 <= point.x() && point.x() <= EDGE && 0 <= point.y() && point.y() <= EDGE;
    }
}
