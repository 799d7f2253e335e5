package gichul.problems.valuedb;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Aims the commands of Value DB at its rows, and makes its worst cases for time. */
final class ValueDbCases {
    private static final int MAX_VALUE = 1_000_000_000;
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** How many commands of each kind a large case has, after its one init. */
    private record Counts(int inserts, int deletes, int ranks, int sums) {}

    private ValueDbCases() {}

    /** Most deletes name a row, most ranks exist, and most sums end on a row's value or beside it. */
    static Command aim(ValueTree solver, Command drawn, Chance chance) {
        if (drawn.is("rank") && chance.percent(90)) {
            return drawn.with("k", chance.between(1, solver.rows() + 1));
        }
        if (solver.rows() == 0 || !chance.percent(60)) {
            return drawn;
        }
        Entry row = solver.kth(chance.between(1, solver.rows()));
        return switch (drawn.code()) {
            case "delete" -> drawn.with("name", row.name());
            case "sum" -> drawn.with("value", Math.max(1, Math.min(MAX_VALUE, row.value() + chance.between(-1, 1))));
            default -> drawn;
        };
    }

    /**
     * The real tests are too large for a program that sorts at each rank. But they let a program pass that keeps a
     * sorted list, and searches it at each delete and each sum.
     */
    static List<Family<Input>> large(ValueDbProblem problem) {
        return List.of(
                spread(problem, "many-ranks", new Counts(40_000, 200, 50_000, 200))
                        .thatIsFirm(),
                spread(problem, "largest", new Counts(100_000, 20_000, 89_999, 90_000))
                        .thatIsSlow(),
                Family.drawn(
                                "rising-values",
                                1,
                                chance -> stream(
                                        problem, chance, new Counts(50_000, 0, 5000, 5000), row -> 1 + 1000 * row))
                        .thatIsSlow());
    }

    private static Family<Input> spread(ValueDbProblem problem, String name, Counts counts) {
        return Family.drawn(name, 1, chance -> stream(problem, chance, counts, row -> chance.between(1, MAX_VALUE)));
    }

    /** Builds the commands directly, since every command after the first init is legal. */
    private static Input stream(ValueDbProblem problem, Chance chance, Counts counts, LongUnaryOperator valueOfRow) {
        List<String> codes = new ArrayList<>(Collections.nCopies(counts.inserts(), "insert"));
        codes.addAll(Collections.nCopies(counts.deletes(), "delete"));
        codes.addAll(Collections.nCopies(counts.ranks(), "rank"));
        codes.addAll(Collections.nCopies(counts.sums(), "sum"));
        List<Command> commands = new ArrayList<>(List.of(problem.command("init")));
        List<String> names = new ArrayList<>();
        for (String code : chance.shuffled(codes)) {
            commands.add(
                    switch (code) {
                        case "insert" -> {
                            String name = name(chance);
                            names.add(name);
                            yield problem.command(code, name, valueOfRow.applyAsLong(names.size()));
                        }
                        case "delete" -> problem.command(code, names.isEmpty() ? name(chance) : chance.pick(names));
                        case "rank" -> problem.command(code, chance.betweenLongs(1, Math.max(1, names.size())));
                        default -> problem.command(code, chance.betweenLongs(1, MAX_VALUE));
                    });
        }
        return problem.draw(chance).get().withCommands(commands);
    }

    private static String name(Chance chance) {
        StringBuilder name = new StringBuilder();
        for (int left = chance.between(5, 10); left > 0; left--) {
            name.append(LETTERS.charAt(chance.between(0, LETTERS.length() - 1)));
        }
        return name.toString();
    }
}
