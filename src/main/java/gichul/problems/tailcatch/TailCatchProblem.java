package gichul.problems.tailcatch;

import static gichul.problems.tailcatch.TailCatch.FREE;
import static gichul.problems.tailcatch.TailCatch.HEAD;
import static gichul.problems.tailcatch.TailCatch.MIDDLE;
import static gichul.problems.tailcatch.TailCatch.NO_TRACK;
import static gichul.problems.tailcatch.TailCatch.TAIL;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.lists.Lists;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The entry of Tail Catch in the catalogue: its input, and how its state is printed. */
public final class TailCatchProblem extends SimulatedProblem<TailCatch> {
    static final Texts TEXTS = new Texts("problems/tailcatch/messages");
    private static final Study STUDY = Study.of(2022, Study.Stage.TODAYS_EXAM, Technique.SIMULATION);
    private static final int FEWEST_PEOPLE = 3;

    public TailCatchProblem() {
        super(new Facts("tail-catch", 202212, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line n 3..20, m 1..5, k 1..1000 turns
                grid board n n from 1: 0..4
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Board board = Board.of(input.table("board"));
        List<Cell> track = board.cellsWhere(value -> value != NO_TRACK);
        for (Cell cell : track) {
            if (Tracks.beside(board, cell).size() != 2) {
                limits.at("board", cell.row())
                        .require(false, TEXTS.message("not-a-loop", cell.row() + 1, cell.column() + 1));
                return;
            }
        }
        List<Cell> heads = board.cellsWhere(value -> value == HEAD);
        limits.at("m").require(heads.size() == input.value("m"), TEXTS.message("team-count", heads.size()));
        Set<Cell> manned = new HashSet<>();
        for (Cell head : heads) {
            List<Cell> seconds = board.neighbours(head, value -> value == MIDDLE);
            if (!seconds.isEmpty()) {
                List<Cell> loop = Tracks.loopFrom(board, head, seconds.get(0));
                if (holdsOneTeam(board, loop)) {
                    manned.addAll(loop);
                }
            }
        }
        track.removeAll(manned);
        if (!track.isEmpty()) {
            Cell cell = track.get(0);
            limits.at("board", cell.row())
                    .require(false, TEXTS.message("not-one-team", cell.row() + 1, cell.column() + 1));
        }
    }

    /** From the head on there must be middle people, the tail, and then only free track. */
    private static boolean holdsOneTeam(Board board, List<Cell> loop) {
        int tail = 1;
        while (tail < loop.size() - 1 && board.get(loop.get(tail)) == MIDDLE) {
            tail++;
        }
        boolean legal = board.get(loop.get(tail)) == TAIL;
        for (Cell cell : loop.subList(tail + 1, loop.size())) {
            legal &= board.get(cell) == FREE;
        }
        return legal;
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        return with(drawn, Tracks.drawn(drawn.number("n"), drawn.number("m"), chance));
    }

    private static Input with(Input input, Board board) {
        return input.with("n", board.rows())
                .with("m", board.cellsWhere(value -> value == HEAD).size())
                .with("board", board.toTable());
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("winding-loop", 6, chance -> comb(chance, 2, chance.between(7, 9), 20, 80)),
                Family.drawn("longest-loop", 3, chance -> comb(chance, 5, 20, 80, 200)),
                Family.drawn("highest-score", 1, chance -> comb(chance, 5, 20, 1000, 1000))
                        .thatIsSlow());
    }

    private Input comb(Chance chance, int teeth, int side, int fewestRounds, int mostRounds) {
        return with(
                draw(chance).with("k", fewestRounds, mostRounds).get(), Tracks.comb(teeth, side, chance.between(0, 2)));
    }

    /** The ball starts again from its first line, so the game goes on differently unless whole laps were played. */
    @Override
    protected Optional<Input> startingAt(TailCatch game, Input input) {
        return Optional.of(with(input, boardOf(game)));
    }

    /** Hardly any change of one cell leaves a legal grid, so whole teams are dropped or shortened. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        List<Input> steps = new ArrayList<>(super.bolderSteps(input));
        TailCatch game = start(input);
        for (Team team : game.teams) {
            List<Cell> loop = Tracks.loopFrom(game.tracks, team.head(), team.people.get(1));
            if (game.teams.size() > 1) {
                Board without = game.tracks.copy();
                loop.forEach(cell -> without.set(cell, NO_TRACK));
                steps.add(with(input, without));
            }
            for (int people : Lists.lower(team.people.size(), FEWEST_PEOPLE)) {
                Board shorter = game.tracks.copy();
                Tracks.seat(shorter, loop, people);
                steps.add(with(input, shorter));
            }
        }
        return steps;
    }

    @Override
    protected TailCatch start(Input input) {
        return new TailCatch(input);
    }

    @Override
    protected TailCatch startWithEvents(Input input) {
        return new TailCatchEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 4 * input.value("k") * input.value("n") * input.value("n");
    }

    @Override
    protected State state(TailCatch game) {
        State state = State.of(
                boardOf(game).named("board", 1).ofLabels(),
                NamedTable.value("score", game.score).written(NamedTable.Layout.NAMED_LINE));
        return state.noteEach("teams", game.teams, team -> team.people)
                .note(
                        "ahead",
                        game.teams.stream()
                                .map(team -> game.onward(team.people.get(1), team.head()))
                                .toList())
                .note("flight", game.flight);
    }

    private static Board boardOf(TailCatch game) {
        Board board = new Board(game.side, game.side);
        game.tracks.cellsWhere(value -> value != NO_TRACK).forEach(cell -> board.set(cell, FREE));
        for (Team team : game.teams) {
            Tracks.seat(board, team.people, team.people.size());
        }
        return board;
    }

    @Override
    protected GridView view(State state) {
        return TailCatchPicture.of(state);
    }

    @Override
    protected void addMistakes(MistakeList<TailCatch> mistakes) {
        TailCatchMistakes.addTo(mistakes);
    }
}
