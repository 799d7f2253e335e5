package gichul.problems.dragon;

import gichul.grid.Point;
import gichul.problem.Answer;
import gichul.problem.Budget;
import gichul.problem.JsonFields;
import java.util.List;
import java.util.Optional;

/** The solver's result, as the commands show it. */
final class DragonAnswer {
    private DragonAnswer() {}

    static Answer of(DragonCurves input, Budget budget) {
        return new Answer(DragonSolver.countSquares(input).toString(), () -> witness(input));
    }

    private static JsonFields witness(DragonCurves input) {
        Optional<Drawing> drawing = DragonSolver.draw(input);
        return new JsonFields()
                .with(
                        "curves",
                        drawing.map(drawn -> drawn.paths().stream()
                                        .map(DragonAnswer::pairs)
                                        .toList())
                                .orElse(null))
                .with("squares", drawing.map(drawn -> pairs(drawn.squares())).orElse(null));
    }

    private static List<List<Long>> pairs(List<Point> points) {
        return points.stream().map(point -> List.of(point.x(), point.y())).toList();
    }
}
