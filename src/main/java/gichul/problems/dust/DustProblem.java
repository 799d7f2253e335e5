package gichul.problems.dust;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Row;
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
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Fine Dust's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class DustProblem extends SimulatedProblem<FineDust> {
    private static final Texts TEXTS = new Texts("problems/dust/messages");
    private static final Facts FACTS = new Facts(
            "fine-dust",
            17144,
            TEXTS,
            ContestLimits.of(1, 512),
            Study.of(2019, Study.Stage.BASICS, Technique.SIMULATION, Technique.ALL_AT_ONCE));
    /** The least number of rows above the purifier, and below it. */
    private static final int MARGIN = 2;

    public DustProblem() {
        super(FACTS, """
                line  R 6..50, C 6..50, T 1..1000 turns
                grid  dust R C from 1: -1..1000
                count purifier 2: dust -1
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Table dust = input.table("dust");
        boolean placed = false;
        for (int row = MARGIN; row + 1 + MARGIN < dust.rows(); row++) {
            placed |= dust.get(row, 0) == FineDust.PURIFIER && dust.get(row + 1, 0) == FineDust.PURIFIER;
        }
        if (!placed) {
            List<Cell> purifier = Board.of(dust).cellsWhere(amount -> amount == FineDust.PURIFIER);
            limits.at("dust", purifier.isEmpty() ? new Cell(0, 0) : purifier.get(0))
                    .require(false, TEXTS.message("misplaced"));
        }
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        int lowest = drawn.number("R") - MARGIN - 2;
        int upper = chance.pick(List.of(MARGIN, lowest, chance.between(MARGIN, lowest)));
        Table dust = drawn.table("dust");
        return drawn.with(
                "dust",
                dust.map((row, column) -> column == 0 && (row == upper || row == upper + 1)
                        ? FineDust.PURIFIER
                        : Math.max(0, dust.get(row, column))));
    }

    @Override
    protected FineDust start(Input input) {
        return new FineDust(input);
    }

    @Override
    protected FineDust startWithEvents(Input input) {
        return new FineDustEvents(input);
    }

    @Override
    protected Optional<Input> startingAt(FineDust room, Input input) {
        return Optional.of(input.with("dust", room.dust.toTable()));
    }

    @Override
    public long steps(Input input) {
        return 6 * input.value("T") * input.value("R") * input.value("C");
    }

    @Override
    protected State state(FineDust room) {
        return State.of(room.dust.named("dust", 1))
                .noteEach("loops", List.of(room.upperLoop, room.lowerLoop), loop -> loop);
    }

    @Override
    protected GridView view(State state) {
        GridView view = emptyView(state).shaded(Board.of(state.grid("dust")), Ink.YELLOW);
        for (Row loop : state.rows("loops")) {
            Cell purifier = loop.cell().step(Direction.LEFT);
            List<Cell> wind = Stream.of(List.of(purifier), loop.cells(), List.of(purifier))
                    .flatMap(List::stream)
                    .toList();
            view.shade(purifier, Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("purifier"))
                    .path(wind, Ink.BLUE, TEXTS.message("wind"));
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<FineDust> mistakes) {
        DustMistakes.addTo(mistakes);
    }
}
