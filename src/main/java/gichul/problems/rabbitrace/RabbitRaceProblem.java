package gichul.problems.rabbitrace;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Command;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.board.GridView;
import gichul.kit.board.Shelves;
import gichul.kit.stream.StreamProblem;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entry of Rabbit Race in the catalogue: its input, its promise, and how its state is shown. */
public final class RabbitRaceProblem extends StreamProblem<RabbitRace, JumperHeap> {
    static final long LONGEST_JUMP = 1_000_000_000;

    private static final Texts TEXTS = new Texts("problems/rabbitrace/messages");
    private static final Study STUDY =
            Study.of(2023, Study.Stage.SECOND_PROBLEMS, Technique.HEAP, Technique.TIE_BREAKS, Technique.ARITHMETIC);
    private static final int STEPS_PER_TURN = 40;

    /** The grid is drawn only up to this size. A larger one gets only the tables. */
    private static final int MOST_ROWS_DRAWN = 6;

    private static final int MOST_COLUMNS_DRAWN = 9;

    public RabbitRaceProblem() {
        super(new Facts("rabbit-race", 202313, TEXTS, ContestLimits.of(2.5, 80).onCodetree(), STUDY), """
                line     Q 2..4002
                commands Q
                  first 100: N 2..100000, M 2..100000, P 1..2000, list rabbits P: pid new 1..10^7, d 1..10^9
                  200 at most 2000: K 1..100, S 1..10^6
                  300 at most 2000: pid live, L 1..10^9
                  last 400 prints
                end
                answer long
                """);
    }

    @Override
    protected JumperHeap solver(Input header) {
        return new JumperHeap();
    }

    @Override
    protected Optional<Message> objection(JumperHeap solver, Command command) {
        return command.is("300") && command.value("L") > LONGEST_JUMP / solver.named(command).distance
                ? Optional.of(TEXTS.message("too-long", command.value("pid")))
                : Optional.empty();
    }

    @Override
    protected Command aim(JumperHeap solver, Command drawn, Chance chance) {
        return RabbitRaceCases.aim(solver, drawn, chance);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return RabbitRaceCases.built(this);
    }

    @Override
    protected RabbitRace start(Input input) {
        return new RabbitRace(input);
    }

    @Override
    protected RabbitRace startWithEvents(Input input) {
        return new RabbitRaceEvents(input);
    }

    @Override
    public long steps(Input input) {
        return super.steps(input) + STEPS_PER_TURN * turnsOf(input);
    }

    /** Every turn, and every other command, looks at all the rabbits. */
    @Override
    protected long plainSteps(Input input) {
        return (turnsOf(input) + input.commands().size())
                * (STEPS_PER_TURN + 5 * input.commands().get(0).value("P"));
    }

    private static long turnsOf(Input input) {
        long turns = 0;
        for (Command command : input.commands()) {
            turns += command.is("200") ? command.value("K") : 0;
        }
        return turns;
    }

    @Override
    protected State state(RabbitRace race) {
        return State.of(
                        NamedTable.of(
                                        "rabbits",
                                        race.rabbits,
                                        rabbit -> List.of(
                                                rabbit.id,
                                                written(rabbit.cell),
                                                rabbit.distance,
                                                rabbit.jumps,
                                                rabbit.points))
                                .written(NamedTable.Layout.NAMED_LINE),
                        race.printed())
                .note("rows", race.rows)
                .note("columns", race.columns)
                .noteEach(
                        "turns",
                        race.jumps,
                        jump -> List.of(
                                jump.rabbit().id, written(jump.from()), written(jump.to()), Rabbit.sumOf(jump.to())))
                .noteEach("bonus", race.rewarded, rabbit -> List.of(race.rabbits.indexOf(rabbit)));
    }

    private static String written(Cell cell) {
        return (cell.row() + 1) + "," + (cell.column() + 1);
    }

    @Override
    protected GridView view(State state) {
        Shelves shelves = new Shelves();
        if (state.number("rows") <= MOST_ROWS_DRAWN && state.number("columns") <= MOST_COLUMNS_DRAWN) {
            drawGrid(state, shelves);
        }
        Shelves.Shelf rabbits =
                shelves.table(names("rabbit", "cell", "length", "jumps", "points"), state.rows("rabbits"));
        for (Row winner : state.rows("bonus")) {
            rabbits.mark(winner.number(0), Ink.GREEN, Texture.MEDIUM, TEXTS.message("bonus"));
        }
        shelves.table(names("jumper", "from", "to", "gain"), state.rows("turns"));
        shelves.table(names("prints"), state.rows("prints"));
        return shelves.view().withoutBoxes();
    }

    /** The grid is a table with a record for each column. */
    private static void drawGrid(State state, Shelves shelves) {
        List<Message> names = new ArrayList<>(names("column"));
        for (int row = 1; row <= state.number("rows"); row++) {
            names.add(TEXTS.message("row.of-the-grid", row));
        }
        List<Row> columns = new ArrayList<>();
        for (int column = 0; column < state.number("columns"); column++) {
            List<Object> values = new ArrayList<>(List.of(column + 1));
            for (int row = 0; row < state.number("rows"); row++) {
                values.add(idsOn(new Cell(row, column), state.rows("rabbits")));
            }
            columns.add(new Row(values));
        }
        shelves.table(names, columns);
    }

    private static String idsOn(Cell cell, List<Row> rabbits) {
        return rabbits.stream()
                .filter(rabbit -> rabbit.has(written(cell)))
                .map(rabbit -> Integer.toString(rabbit.number(0)))
                .collect(Collectors.joining("/"));
    }

    private static List<Message> names(String... keys) {
        return Stream.of(keys).map(key -> TEXTS.message("row." + key)).toList();
    }

    @Override
    protected void addMistakes(MistakeList<RabbitRace> mistakes) {
        RabbitRaceMistakes.addTo(mistakes);
    }
}
