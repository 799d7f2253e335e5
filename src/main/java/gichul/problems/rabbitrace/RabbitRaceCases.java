package gichul.problems.rabbitrace;

import gichul.contract.Case;
import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.cases.InputDraw;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes the cases of Rabbit Race that chance alone would not, and its worst cases for time. */
final class RabbitRaceCases {
    private static final int LONGEST_SIDE = 100_000;
    private static final int MOST_RABBITS = 2000;
    private static final int MOST_TURNS = 100;
    private static final Set<String> SELDOM_SEEN = Set.of(
            "jumper-not-by-sum", "jumper-not-by-row", "bonus-by-landings", "bonus-not-by-row", "bonus-to-smaller-id");

    private RabbitRaceCases() {}

    /** Lowers a factor that would make a jump too long. Keeps most races short, so that some rabbits do not jump. */
    static Command aim(JumperHeap solver, Command drawn, Chance chance) {
        if (drawn.is("300")) {
            long most = RabbitRaceProblem.LONGEST_JUMP / solver.named(drawn).distance;
            return drawn.value("L") <= most ? drawn : drawn.with("L", chance.betweenLongs(1, most));
        }
        return drawn.is("200") && drawn.value("K") > solver.rabbits() && chance.percent(85)
                ? drawn.with("K", chance.between(1, solver.rabbits()))
                : drawn;
    }

    static List<Family<Input>> built(RabbitRaceProblem problem) {
        return List.of(
                Family.listed("ties-that-show", chance -> tiesThatShow(problem, chance)),
                Family.listed(
                        "past-32-bits",
                        chance -> Stream.of(150, 160, 170, 260, 270, 280)
                                .map(races -> richest(problem, chance, races))
                                .toList()),
                Family.drawn("largest", 1, chance -> largest(problem, chance, 1))
                        .thatIsFirm(),
                Family.drawn("longest-races", 1, chance -> largest(problem, chance, MOST_TURNS))
                        .thatIsSlow());
    }

    /** A wrong tie-break seldom changes the best score, so small races are drawn until it does. */
    private static List<Input> tiesThatShow(RabbitRaceProblem problem, Chance chance) {
        InputDraw small = problem.draw(chance)
                .values(InputDraw.Values.SMALL)
                .with("Q", 4, 9)
                .with("N", 3, 7)
                .with("M", 3, 7)
                .with("P", 2, 4)
                .with("S", 1000, 9000)
                .mix("200");
        return problem.mistakes().stream()
                .filter(mistake -> SELDOM_SEEN.contains(mistake.id()))
                .flatMap(mistake -> mistake.forms().stream())
                .flatMap(form ->
                        chance.list(4, () -> small.until(input -> form.failsOn(Case.of(problem, input)))).stream())
                .flatMap(Optional::stream)
                .toList();
    }

    /**
     * Two jumps take a rabbit to the far corner. A doubled length then keeps it there, so the scores rise as fast as
     * they can.
     */
    private static Input richest(RabbitRaceProblem problem, Chance chance, int races) {
        int rabbits = 8;
        Input drawn = problem.draw(chance)
                .with("Q", races + 2L)
                .with("P", rabbits)
                .with("N", LONGEST_SIDE)
                .with("M", LONGEST_SIDE)
                .mix("200")
                .steered(command -> command.is("200") ? command.with("K", MOST_TURNS) : command)
                .get();
        Table ids = drawn.commands().get(0).table("rabbits");
        List<Command> commands = new ArrayList<>(drawn.commands());
        commands.set(
                0,
                commands.get(0)
                        .with("rabbits", ids.map((row, field) -> field == 0 ? ids.get(row, 0) : LONGEST_SIDE - 1)));
        commands.set(1, commands.get(1).with("K", 2L * rabbits));
        for (int rabbit = 0; rabbit < rabbits; rabbit++) {
            commands.add(2, problem.command("300", ids.get(rabbit, 0), 2L));
        }
        return drawn.withCommands(commands);
    }

    private static Input largest(RabbitRaceProblem problem, Chance chance, int fewestTurns) {
        return problem.draw(chance)
                .with("Q", 4002)
                .with("P", MOST_RABBITS)
                .with("N", LONGEST_SIDE - 1000, LONGEST_SIDE)
                .with("M", LONGEST_SIDE - 1000, LONGEST_SIDE)
                .with("K", fewestTurns, MOST_TURNS)
                .mix("cycle 200 300")
                .get();
    }
}
