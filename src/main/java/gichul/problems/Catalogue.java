package gichul.problems;

import gichul.problem.Problem;
import gichul.problems.dragon.DragonProblem;
import gichul.problems.surveillance.SurveillanceProblem;
import java.util.List;

/** Every problem that gichul knows. */
public final class Catalogue {
    public static final List<Problem<?>> PROBLEMS = List.of(new DragonProblem(), new SurveillanceProblem());

    private Catalogue() {}
}
