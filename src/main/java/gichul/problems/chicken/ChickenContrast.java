package gichul.problems.chicken;

import gichul.contract.Behaviour;
import gichul.grid.Cell;
import gichul.picture.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws the best shops beside those that a mistaken program keeps, and marks where they differ. */
final class ChickenContrast {
    private ChickenContrast() {}

    static Optional<Scene> of(PlainChicken program, City city) {
        Plan right = ChickenSolver.solve(city);
        List<Integer> rightDistances = new PlainChicken().distances(city, right.kept());
        return program.best(city, program.plans(city)).map(kept -> {
            List<Integer> distances = program.distances(city, kept);
            List<Cell> differing = IntStream.range(0, distances.size())
                    .filter(i -> !distances.get(i).equals(rightDistances.get(i)))
                    .mapToObj(city.houses()::get)
                    .toList();
            boolean slow = program.run(city).equals(Behaviour.TOO_SLOW);
            CityMarks mistaken = new CityMarks(city).serving(kept, distances);
            return Scene.contrast(
                    CityMarks.TEXTS.message(slow ? "contrast-slow" : "contrast"),
                    new CityMarks(city).serving(right.kept(), rightDistances).panel(),
                    right.distance(),
                    (differing.isEmpty()
                                    ? mistaken.alert(kept, slow ? "reordered" : "passed-over")
                                    : mistaken.alert(differing, "differs"))
                            .panel(),
                    program.run(city).outcome());
        });
    }
}
