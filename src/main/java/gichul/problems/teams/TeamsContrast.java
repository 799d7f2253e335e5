package gichul.problems.teams;

import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.picture.Scene;
import java.util.List;
import java.util.stream.Stream;

/** Draws the best split beside the one that a mistaken program picks, and marks where they differ. */
final class TeamsContrast {
    private TeamsContrast() {}

    static Scene of(PlainTeams program, Players players) {
        Split right = TeamsSolver.solve(players);
        Split mistaken = program.best(players);
        List<Cell> miscounted = Stream.of(
                        mistaken.start().players(), mistaken.link().players())
                .flatMap(team -> Grid.of(team.size(), team.size(), cell -> cell).values().stream()
                        .filter(at -> at.row() != at.column() && program.times(at.row(), at.column()) != 1)
                        .map(at -> new Cell(team.get(at.row()), team.get(at.column()))))
                .toList();
        Matrix marked = new Matrix(players, mistaken);
        return Scene.contrast(
                Matrix.TEXTS.message(
                        "contrast",
                        right.start().strength(),
                        right.link().strength(),
                        mistaken.start().strength(),
                        mistaken.link().strength()),
                new Matrix(players, right).panel(),
                right.gap(),
                (miscounted.isEmpty()
                                ? marked.alert(
                                        mistaken.start().players().stream()
                                                .map(player -> new Cell(player, player))
                                                .toList(),
                                        "picked")
                                : marked.alert(miscounted, "miscounted"))
                        .panel(),
                program.run(players).outcome());
    }
}
