package gichul.problems.babyshark;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.List;
import java.util.stream.Stream;

/** Baby Shark's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class BabySharkProblem extends SimulatedProblem<BabyShark> {
    private static final Texts TEXTS = new Texts("problems/babyshark/messages");
    private static final Study STUDY = Study.of(2018, Study.Stage.BASICS, Technique.BFS, Technique.TIE_BREAKS);
    private static final int LARGEST_FISH = 6;

    public BabySharkProblem() {
        super(new Facts("baby-shark", 16236, TEXTS, ContestLimits.of(2, 512), STUDY), """
                line  N 2..20
                grid  sea N N from 1: 0..9
                count shark 1: sea 9
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        for (Cell cell : Board.of(input.table("sea")).cellsWhere(BabySharkProblem::isTooLarge)) {
            limits.at("sea", cell).require(false, TEXTS.message("too-large", cell.row() + 1, cell.column() + 1));
        }
    }

    private static boolean isTooLarge(int value) {
        return value > LARGEST_FISH && value < BabyShark.SHARK;
    }

    /** Without many small fish the shark would hardly ever start to grow, so a share of them are made smaller. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Table sea = drawn.table("sea");
        int percent = chance.pick(List.of(0, 30, 60));
        return drawn.with("sea", sea.map((row, column) -> {
            int value = sea.getInt(row, column);
            boolean isFish = value != BabyShark.EMPTY && value != BabyShark.SHARK;
            return (isTooLarge(value) || (isFish && chance.percent(percent))) ? chance.pick(List.of(1, 1, 2)) : value;
        }));
    }

    /** A corridor winds between rows of large fish to a meal at its far end. That is the longest single trip. */
    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.listed(
                "winding-corridor",
                chance -> Stream.of(5, 11, 17, 19, 20)
                        .map(side -> corridor(side, chance))
                        .toList()));
    }

    private Input corridor(int side, Chance chance) {
        Table sea = Table.of(side, side, (row, column) -> {
            int gap = row % 4 == 1 ? side - 1 : 0;
            return (row % 2 == 1 && column != gap) ? chance.between(3, LARGEST_FISH) : BabyShark.EMPTY;
        });
        return draw(chance)
                .get()
                .with("N", side)
                .with("sea", sea.with(0, 0, BabyShark.SHARK).with((side - 1) / 2 * 2, side / 2, 1));
    }

    @Override
    protected BabyShark start(Input input) {
        return new BabyShark(input);
    }

    @Override
    protected BabyShark startWithEvents(Input input) {
        return new BabySharkEvents(input);
    }

    @Override
    public long steps(Input input) {
        long cells = input.value("N") * input.value("N");
        return 3 * cells * cells;
    }

    @Override
    protected State state(BabyShark shark) {
        Board sea = shark.sea.copy();
        sea.set(shark.position, BabyShark.SHARK);
        return State.of(sea.named("sea", 1), NamedTable.row("shark", List.of(shark.size, shark.seconds)))
                .note("position", shark.position)
                .note("edible", shark.sea.cellsWhere(shark::canEat))
                .note("route", shark.route);
    }

    @Override
    protected GridView view(State state) {
        Board sea = Board.of(state.grid("sea"));
        Cell position = state.cell("position");
        Row shark = state.row("shark");
        int size = shark.number(0);
        // The shark's 9 must not be drawn as a fish.
        sea.set(position, BabyShark.EMPTY);
        GridView view = emptyView(state)
                .withoutBoxes()
                .shade(state.cells("edible"), Ink.GREEN, Texture.LIGHT, TEXTS.message("edible"))
                .shade(sea.cellsWhere(fish -> fish > size), Ink.FAINT, Texture.MEDIUM, TEXTS.message("larger"));
        sea.cellsWhere(fish -> fish != BabyShark.EMPTY).forEach(cell -> view.label(cell, sea.get(cell)));
        return view.piece(position, Ink.BLUE, size + ":" + shark.number(1), TEXTS.message("shark"))
                .path(state.cells("route"), Ink.BLUE, TEXTS.message("route"));
    }

    @Override
    protected void addMistakes(MistakeList<BabyShark> mistakes) {
        BabySharkMistakes.addTo(mistakes, input -> happens("size-10", input));
    }
}
