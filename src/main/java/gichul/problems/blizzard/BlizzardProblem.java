package gichul.problems.blizzard;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WrittenGrid;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.input.Range;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.board.Spiral;
import gichul.kit.lists.Lists;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Blizzard's entry in the catalogue: its input, and how its state is printed and drawn. */
public class BlizzardProblem extends SimulatedProblem<Blizzard> {
    private static final Texts TEXTS = new Texts("problems/blizzard/messages");
    private static final Study STUDY = Study.of(2021, Study.Stage.FULL_LENGTH, Technique.SIMULATION);
    static final Facts FACTS =
            new Facts("blizzard", 21611, TEXTS, ContestLimits.of(1, 1024).withNoExtraTime(), STUDY);

    private final Spells rules;

    public BlizzardProblem() {
        this(FACTS, Spells.OF_THE_SHARK, """
                line N 3..49 odd, M 1..100
                grid marbles N N from 1: 0..3
                rows spells M: d one of up down left right from 1, s 1..24
                """);
    }

    BlizzardProblem(Facts facts, Spells rules, String description) {
        super(facts, description);
        this.rules = rules;
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        int side = input.number("N");
        if (side % 2 == 0) {
            return;
        }
        Blizzard game = new Blizzard(input, rules);
        if (input.table("marbles").get(side / 2, side / 2) != Blizzard.EMPTY) {
            limits.at("marbles", game.centre).require(false, sayAt("gap", game.centre));
        }
        if (game.marbles.contains(Blizzard.EMPTY)) {
            Cell gap = game.track.get(game.marbles.indexOf(Blizzard.EMPTY));
            limits.at("marbles", gap).require(false, sayAt("gap", gap));
        }
        checkRuns(game, limits);
        for (int spell = 0; spell < input.number("M"); spell++) {
            limits.at("spells", spell)
                    .require(input.table("spells").get(spell, 1) <= side / 2, say("too-far", spell + 1));
        }
    }

    void checkRuns(Blizzard game, BrokenLimits limits) {
        for (Blizzard.Run run : game.exploding(1)) {
            Cell first = game.track.get(run.from());
            limits.at("marbles", first).require(false, sayAt("long-run", first));
        }
    }

    private Message sayAt(String key, Cell cell) {
        return say(key, cell.row() + 1, cell.column() + 1);
    }

    /**
     * Lays the drawn number of marbles along the spiral. Runs of two or three marbles, and only two different values,
     * make long chains of explosions likely.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int side = drawn.number("N");
        int count = Math.min(side * side - 1, drawn.table("marbles").count(new Range(1, 3)));
        List<Integer> values = chance.shuffled(List.of(1, 2, 3)).subList(0, chance.between(2, 3));
        List<Integer> lengths = chance.pick(List.of(List.of(1, 2, 3), List.of(1, 1, 2, 3), List.of(2, 3), List.of(2)));
        Input empty = holding(drawn, side, List.of());
        // Where the first spell hits a lone marble, the runs on its two sides meet.
        List<Integer> lone = chance.percent(60) ? start(empty).placesHit(empty.array("spells")[0]) : List.of();
        List<Integer> marbles = new ArrayList<>();
        for (int left = 0, value = 0; marbles.size() < count; left--) {
            if (left == 0 || lone.contains(marbles.size()) || lone.contains(marbles.size() - 1)) {
                value = chance.until(Predicate.not(Predicate.isEqual(value)), () -> chance.pick(values));
                left = chance.pick(lengths);
            }
            marbles.add(value);
        }
        return holding(drawn, side, marbles);
    }

    /** Dropping a row or a cell would break the spiral, so the list of marbles is what shrinks. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        int side = input.number("N");
        List<Integer> marbles = new Blizzard(input, rules).marbles;
        List<Input> steps = new ArrayList<>();
        for (int left : Lists.lower(input.number("M"), 1)) {
            Blizzard start = start(casting(input, 0, input.number("M") - left));
            start.run();
            steps.add(holding(casting(input, input.number("M") - left, left), side, start.marbles));
        }
        Lists.lower(side / 2, 1).forEach(half -> steps.add(holding(input, 2 * half + 1, marbles)));
        Lists.shorter(marbles).stream().limit(64).forEach(fewer -> steps.add(holding(input, side, fewer)));
        return steps;
    }

    private static Input casting(Input input, int first, int count) {
        Table spells = input.table("spells");
        return input.with("M", count)
                .with("spells", Table.of(count, 2, (row, field) -> spells.get(first + row, field)));
    }

    /** Returns the input with these marbles on a board of this side. Spells that would reach past it are shortened. */
    private static Input holding(Input input, int side, List<Integer> marbles) {
        Table spells = input.table("spells");
        return input.with("N", side)
                .with("marbles", laidOut(side, marbles))
                .with(
                        "spells",
                        spells.map((row, field) ->
                                field == 0 ? spells.get(row, 0) : 1 + (spells.get(row, 1) - 1) % (side / 2)));
    }

    private static Table laidOut(int side, List<Integer> marbles) {
        Board board = new Board(side, side);
        List<Cell> spiral = Spiral.cells(side);
        for (int place = 1; place < spiral.size() && place <= marbles.size(); place++) {
            board.set(spiral.get(place), marbles.get(place - 1));
        }
        return board.toTable();
    }

    @Override
    protected Blizzard start(Input input) {
        return new Blizzard(input, rules);
    }

    @Override
    protected Blizzard startWithEvents(Input input) {
        return new BlizzardEvents(input, rules);
    }

    @Override
    public long steps(Input input) {
        return 10 * input.value("M") * input.value("N") * input.value("N");
    }

    @Override
    protected State state(Blizzard game) {
        return State.of(WrittenGrid.of("marbles", laidOut(game.side, game.marbles), 1))
                .note("length", game.marbles.size());
    }

    @Override
    protected GridView view(State state) {
        Board marbles = Board.of(state.grid("marbles"));
        List<Cell> spiral = Spiral.cells(marbles.rows());
        GridView view = emptyView(state).piece(spiral.get(0), Ink.PLAIN, "S", say("shark"));
        for (Cell cell : spiral.subList(1, Math.min(1 + state.number("length"), spiral.size()))) {
            int marble = marbles.get(cell);
            if (marble == Blizzard.EMPTY) {
                view.shade(cell, Ink.FAINT, Texture.HATCHED, say("removed"));
            } else {
                view.shade(cell, Ink.series(marble - 1), Texture.LIGHT).label(cell, marble);
            }
        }
        Board placeOf = new Board(marbles.rows(), marbles.columns());
        for (int place = 0; place < spiral.size(); place++) {
            placeOf.set(spiral.get(place), place);
        }
        // A wall stands between two neighbouring cells, unless the spiral leads from one to the other.
        List<Mark.Side> walls = new ArrayList<>();
        for (Cell cell : placeOf.cells()) {
            for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                Cell next = cell.step(way);
                if (placeOf.contains(next) && Math.abs(placeOf.get(cell) - placeOf.get(next)) > 1) {
                    walls.add(new Mark.Side(Frame.place(cell), way));
                }
            }
        }
        return view.walls(walls, say("wall")).withoutBoxes();
    }

    @Override
    protected void addMistakes(MistakeList<Blizzard> mistakes) {
        new BlizzardMistakes(rules).addTo(mistakes);
    }
}
