package gichul.problems.surveillance;

import gichul.problem.Answer;
import gichul.problem.Budget;
import gichul.problem.JsonFields;
import java.util.Locale;

/** The solver's result, as the commands show it. */
final class SurveillanceAnswer {
    private SurveillanceAnswer() {}

    static Answer of(Office office, Budget budget) {
        Aiming aiming = SurveillanceSolver.solve(office);
        return new Answer(Integer.toString(aiming.blindCells()), () -> witness(aiming));
    }

    private static JsonFields witness(Aiming aiming) {
        return new JsonFields()
                .with("optimal", aiming.optimal())
                .with("lowerBound", aiming.lowerBound())
                .with(
                        "cameras",
                        aiming.cameras().stream()
                                .map(SurveillanceAnswer::witness)
                                .toList());
    }

    private static JsonFields witness(Camera camera) {
        return new JsonFields()
                .with("row", camera.cell().row())
                .with("column", camera.cell().column())
                .with("type", camera.type().code())
                .with(
                        "looks",
                        camera.looks().stream()
                                .map(way -> way.name().toLowerCase(Locale.ROOT))
                                .toList());
    }
}
