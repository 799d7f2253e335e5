package gichul.problems.teams;

import gichul.contract.Coded;
import gichul.contract.NamedGrid;
import gichul.contract.NamedTable;
import gichul.contract.Replay;
import gichul.contract.State;
import gichul.contract.Trace;
import gichul.contract.WrittenGrid;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.kit.lists.Combinations;
import gichul.picture.Scene;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.List;
import java.util.function.Supplier;

/** Every split, and then the best one's two strengths. Players are numbered from 1. */
final class TeamsTrace {
    private static final Texts TEXTS = Matrix.TEXTS;

    private final Players players;
    private final Split best;

    private TeamsTrace(Players players) {
        this.players = players;
        best = TeamsSolver.solve(players);
    }

    static Trace of(Players players) {
        if (players.count() > TeamsProblem.CONTEST_PLAYERS) {
            throw new UserError(TEXTS.message("too-many-steps", TeamsProblem.CONTEST_PLAYERS));
        }
        return Replay.of(TEXTS.message("layout"), new TeamsTrace(players)::run);
    }

    private void run(Replay replay) {
        TeamsEvents events = new TeamsEvents(players, best, replay::event);
        events.start();
        replay.step(
                0,
                "start",
                () -> TEXTS.message("begins", players.count(), TeamsStory.splits(players)),
                () -> State.of(synergy()),
                state -> List.of(Matrix.unsplit(playersIn(state))));
        replay.searching(true);
        Combinations.visit(players.count() - 1, players.count() / 2 - 1, new TeamsSolver.Search(players) {
            private int number;

            @Override
            void tried(int[] mates, long gap, long bestBefore) {
                candidate(replay, ++number, () -> TeamsSolver.split(players, mates), gap, bestBefore);
            }
        });
        strength(replay, 1, best.start());
        strength(replay, 2, best.link());
        Scene solution = TeamsStory.solution(players, best);
        events.answer();
        replay.step(
                2,
                "answer",
                solution::caption,
                () -> state(best),
                state -> List.of(matrix(state).panel()));
    }

    private void candidate(Replay replay, int number, Supplier<Split> split, long gap, long bestBefore) {
        boolean better = gap < bestBefore;
        replay.step(
                number,
                better ? "better" : "try",
                () -> TEXTS.message(
                        "tried",
                        number,
                        TeamsStory.strengths(split.get()),
                        gap,
                        better ? TEXTS.message("better") : TEXTS.message("no-better", bestBefore)),
                () -> state(split.get()),
                state -> List.of(matrix(state).panel()));
    }

    private void strength(Replay replay, int turn, Team team) {
        List<Cell> pairs = players.synergy().cellsWhere(value -> true).stream()
                .filter(cell ->
                        cell.row() != cell.column() && team.players().containsAll(List.of(cell.row(), cell.column())))
                .toList();
        replay.step(
                turn,
                "strength",
                () -> TEXTS.message("sum", TeamsStory.names(team), team.strength()),
                () -> State.of(
                                members("team", team),
                                NamedTable.row(
                                        "pairs",
                                        pairs.stream()
                                                .map(players.synergy()::get)
                                                .toList()),
                                NamedTable.value("strength", team.strength()))
                        .note(synergy())
                        .note("start", best.start().players())
                        .note("added", pairs),
                state -> List.of(
                        matrix(state).alert(state.cells("added"), "added").panel()));
    }

    private State state(Split split) {
        return State.of(
                        members("start", split.start()),
                        members("link", split.link()),
                        NamedTable.row(
                                "strengths-and-gap",
                                List.of(split.start().strength(), split.link().strength(), split.gap())))
                .note(synergy());
    }

    private static NamedTable members(String name, Team team) {
        return NamedTable.row(
                name,
                team.players().stream()
                        .map(player -> new Coded(player, player + 1))
                        .toList());
    }

    private WrittenGrid synergy() {
        return WrittenGrid.of("synergy", players.synergy(), 1);
    }

    private static Players playersIn(State state) {
        NamedGrid synergy = state.grid("synergy");
        return new Players(Grid.of(synergy.rows(), synergy.columns(), synergy::number));
    }

    private static Matrix matrix(State state) {
        Players players = playersIn(state);
        return new Matrix(players, Split.of(players, state.numbers("start")));
    }
}
