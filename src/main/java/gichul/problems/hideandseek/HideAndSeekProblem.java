package gichul.problems.hideandseek;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The entry of Hide and Seek in the catalogue: its input, and how its state is printed. */
public final class HideAndSeekProblem extends SimulatedProblem<HideAndSeek> {
    static final Texts TEXTS = new Texts("problems/hideandseek/messages");
    private static final Study STUDY =
            Study.of(2022, Study.Stage.TODAYS_EXAM, Technique.SIMULATION, Technique.ALL_AT_ONCE);
    /** In 100 turns the seeker sees no farther from the centre than this. */
    private static final int REACH = 7;

    public HideAndSeekProblem() {
        super(new Facts("hide-and-seek", 202211, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line   n 5..99 odd, m 1..n*n, h 1..n*n, k 1..100 turns
                rows   runners m: x row(n) from 1, y column(n) from 1, d one of right down from 1
                rows   trees h: x row(n) from 1, y column(n) from 1
                unique runners.x runners.y
                unique trees.x trees.y
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        int middle = input.number("n") / 2;
        Table lines = input.table("runners");
        for (int line = 0; line < lines.rows(); line++) {
            if (Cells.read(lines, line, 0, 1).equals(new Cell(middle, middle))) {
                limits.at("runners", line).require(false, TEXTS.message("on-the-centre", line + 1));
            }
        }
    }

    /** The seeker would never meet runners spread over a large grid, so they start near the centre. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int side = drawn.number("n");
        int count = Math.min(drawn.number("m"), side * side - 1);
        int needed = (int) Math.ceil(Math.sqrt(count + 1)) / 2;
        int walked = (int) Math.sqrt(drawn.number("k")) / 2;
        int radius = Math.min(side / 2, Math.max(needed, Math.min(REACH, walked + chance.between(2, 3))));
        int middle = side / 2 + 1;
        List<Cell> cells = new Rectangle(middle - radius, middle - radius, 2 * radius + 1, 2 * radius + 1).cells();
        cells.remove(new Cell(middle, middle));
        List<Cell> starts = chance.shuffled(cells);
        Table lines = drawn.table("runners");
        return drawn.with("m", count).with("runners", Table.of(count, 3, (line, field) -> switch (field) {
            case 0 -> starts.get(line).row();
            case 1 -> starts.get(line).column();
            default -> lines.get(line, field);
        }));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn("runners-in-the-corners", 4, chance -> {
            Input drawn = draw(chance)
                    .with("n", 97, 99)
                    .with("m", 8)
                    .with("k", 30, 60)
                    .get();
            long side = drawn.value("n");
            Table lines = drawn.table("runners");
            // The two bits of each of the first four lines' numbers choose its corner.
            return drawn.with(
                    "runners",
                    lines.map((line, field) ->
                            line < 4 && field < 2 ? 1 + ((line >> field) & 1) * (side - 1) : lines.get(line, field)));
        }));
    }

    /** Everything is measured from the centre, so the grid shrinks best by losing its outer rings. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        List<Input> steps = new ArrayList<>();
        int side = input.number("n");
        for (int radius : Lists.lower(side / 2, 2)) {
            Table runners = middleOf(input, "runners", radius);
            Table trees = middleOf(input, "trees", radius);
            if (runners.rows() > 0) {
                steps.add(input.with("n", 2L * radius + 1)
                        .with("m", runners.rows())
                        .with("runners", runners)
                        .with("h", Math.max(1, trees.rows()))
                        .with("trees", trees.rows() > 0 ? trees : Table.line(1, 1)));
            }
        }
        return steps;
    }

    /** Returns the lines whose cells are within the radius of the centre, renumbered for a grid of that size. */
    private static Table middleOf(Input input, String part, int radius) {
        int rings = input.number("n") / 2 - radius;
        Rectangle kept = new Rectangle(rings + 1, rings + 1, 2 * radius + 1, 2 * radius + 1);
        List<int[]> lines = Stream.of(input.array(part))
                .filter(line -> kept.contains(new Cell(line[0], line[1])))
                .toList();
        return Table.of(
                lines.size(),
                input.table(part).columns(),
                (line, field) -> lines.get(line)[field] - (field < 2 ? rings : 0));
    }

    @Override
    protected HideAndSeek start(Input input) {
        return new HideAndSeek(input);
    }

    @Override
    protected HideAndSeek startWithEvents(Input input) {
        return new HideAndSeekEvents(input);
    }

    /** Many solutions keep a list for each cell, and go over the whole grid in every turn. */
    @Override
    public long steps(Input input) {
        return input.value("k") * (input.value("n") * input.value("n") + 10 * input.value("m"));
    }

    @Override
    protected State state(HideAndSeek game) {
        Board counts = new Board(game.side, game.side);
        game.runners.stream()
                .filter(runner -> game.grid.contains(runner.cell))
                .forEach(runner -> counts.add(runner.cell, 1));
        State state = State.of(
                counts.named("counts", 1),
                NamedTable.row("seeker", List.of(Coded.cell(game.seeker, 1), word(game.facing)))
                        .written(NamedTable.Layout.NAMED_LINE),
                NamedTable.of("runners", game.runners, HideAndSeekProblem::rowOf)
                        .written(NamedTable.Layout.KEYED),
                NamedTable.value("score", game.score).written(NamedTable.Layout.NAMED_LINE));
        return state.noteEach("caught", game.caught, HideAndSeekProblem::rowOf)
                .note("trees", game.trees)
                .note("seen", game.seen)
                .note("turn", game.turn);
    }

    private static List<?> rowOf(Runner runner) {
        return List.of(runner.number, Coded.cell(runner.cell, 1), word(runner.facing));
    }

    private static Coded word(Direction way) {
        return new Coded(way, way.name().toLowerCase(Locale.ROOT));
    }

    @Override
    protected GridView view(State state) {
        return HideAndSeekPicture.of(state);
    }

    @Override
    protected void addMistakes(MistakeList<HideAndSeek> mistakes) {
        HideAndSeekMistakes.addTo(mistakes);
    }
}
