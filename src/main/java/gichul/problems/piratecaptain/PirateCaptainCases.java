package gichul.problems.piratecaptain;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.cases.InputDraw;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The cases of Pirate Captain in which a ship gets a power that it had before, and its worst cases for time. */
final class PirateCaptainCases {
    private static final int MAX_POWER = 100_000;

    /** With this many commands, every kind comes as often as the task allows. */
    private static final int MOST_COMMANDS = 45_000;

    private PirateCaptainCases() {}

    /** Makes every change give its ship a power that the ship never had, by raising the drawn power until it is new. */
    static Input withNewPowers(Input input) {
        Set<Ship> seen = new HashSet<>();
        List<Command> commands = new ArrayList<>();
        for (Command command : input.commands()) {
            if (command.is("300")) {
                int power = command.number("p");
                while (!seen.add(new Ship(command.number("id"), power, 0))) {
                    power = power % MAX_POWER + 1;
                }
                commands.add(command.with("p", power));
                continue;
            }
            if (!command.is("400")) {
                Ship.allOf(command).forEach(ship -> seen.add(new Ship(ship.id(), ship.power(), 0)));
            }
            commands.add(command);
        }
        return input.withCommands(commands);
    }

    static List<Family<Input>> built(PirateCaptainProblem problem) {
        return List.of(
                Family.drawn("old-power-again", 12, chance -> withFewPowers(problem, chance)),
                largest(problem, "largest", "cycle 200*6 300*2 400").thatIsFirm(),
                largest(problem, "attacks-come-last", "200 then ".repeat(6) + "300 then 300 then 400")
                        .thatIsSlow());
    }

    private static Input withFewPowers(PirateCaptainProblem problem, Chance chance) {
        Input drawn = problem.draw(chance)
                .with("T", chance.between(6, 12))
                .with("N", chance.between(1, 3))
                .values(InputDraw.Values.SMALL)
                .mix("300*3 400")
                .get();
        return drawn.withCommands(drawn.commands().stream()
                .map(command -> command.is("300") ? command.with("p", chance.between(5, 6)) : command)
                .toList());
    }

    private static Family<Input> largest(PirateCaptainProblem problem, String name, String mix) {
        return Family.drawn(
                name,
                1,
                chance -> problem.draw(chance)
                        .with("T", MOST_COMMANDS)
                        .with("N", 30_000)
                        .mix(mix)
                        .get());
    }
}
