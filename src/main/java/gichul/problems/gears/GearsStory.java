package gichul.problems.gears;

import static java.util.stream.Collectors.joining;

import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.text.Message;
import gichul.text.Refusal;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the gears at the end. The steps show them before each move, with the ones that it turns. */
final class GearsStory {
    private static final Texts TEXTS = Wheels.TEXTS;
    private static final int MAX_TURNS_IN_STEPS = 300;

    private GearsStory() {}

    static Story of(GearTrain train) {
        Standing end = GearsSolver.solve(train);
        List<Integer> points = new Machine().points(end.gears());
        Scene solution = new Scene(
                TEXTS.message(
                        "solution",
                        train.turns().size(),
                        points.stream().map(String::valueOf).collect(joining(" + ")),
                        end.score()),
                new Wheels(end.gears()).scored(points).panel());
        return new Story(solution, () -> steps(train, solution));
    }

    private static List<Scene> steps(GearTrain train, Scene solution) {
        if (train.turns().size() > MAX_TURNS_IN_STEPS) {
            throw new Refusal(TEXTS.message("too-many-steps", MAX_TURNS_IN_STEPS));
        }
        List<Scene> steps = new ArrayList<>();
        List<Gear> gears = train.gears();
        for (Turn turn : train.turns()) {
            int[] spins = GearsSolver.spins(gears, turn);
            List<String> driven = IntStream.range(0, spins.length)
                    .filter(i -> spins[i] != 0 && i != turn.gear() - 1)
                    .mapToObj(i -> Integer.toString(i + 1))
                    .toList();
            Message effect = driven.isEmpty()
                    ? TEXTS.message("alone")
                    : TEXTS.message("drives", String.join(", ", driven), driven.size());
            Message way = TEXTS.message(turn.clockwise() ? "clockwise" : "counter-clockwise");
            steps.add(new Scene(
                    TEXTS.message("move", steps.size() + 1, turn.gear(), way, effect),
                    new Wheels(gears).turning(turn, spins).panel()));
            gears = GearsSolver.turned(gears, spins);
        }
        steps.add(solution);
        return steps;
    }
}
