package gichul.problems.middleschool;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark.Stroke;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.List;

/** Shark Middle School's entry in the catalogue: its input, and how its state is printed and drawn. */
public class MiddleSchoolProblem extends SimulatedProblem<MiddleSchool> {
    private static final Texts TEXTS = new Texts("problems/middleschool/messages");
    private static final Study STUDY = Study.of(
            2021,
            Study.Stage.FULL_LENGTH,
            Technique.FLOOD_FILL,
            Technique.GRAVITY,
            Technique.ROTATION,
            Technique.TIE_BREAKS);
    static final Facts FACTS = new Facts(
            "shark-middle-school", 21609, TEXTS, ContestLimits.of(1, 1024).withNoExtraTime(), STUDY);

    private final Ties ties;

    public MiddleSchoolProblem() {
        this(FACTS, Ties.MOST_RAINBOWS, """
                line N 1..20, M 1..5
                grid blocks N N from 1: -1..M background -1
                """);
    }

    MiddleSchoolProblem(Facts facts, Ties ties, String description) {
        super(facts, description);
        this.ties = ties;
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn("rival-groups", 90, this::rivalGroups));
    }

    /** Returns a board with few black blocks and many rainbows, so that groups overlap and tie. */
    private Input rivalGroups(Chance chance) {
        Input input = draw(chance).with("N", 3, 6).with("M", 3, 5).get();
        return input.with(
                "blocks",
                input.table("blocks")
                        .map((row, column) -> chance.percent(25)
                                ? chance.pick(List.of(MiddleSchool.BLACK, MiddleSchool.RAINBOW, MiddleSchool.RAINBOW))
                                : chance.between(1, input.number("M"))));
    }

    @Override
    protected MiddleSchool start(Input input) {
        return new MiddleSchool(input, ties);
    }

    @Override
    protected MiddleSchool startWithEvents(Input input) {
        return new MiddleSchoolEvents(input, ties);
    }

    /** There may be one turn for every two cells, and each turn looks at every cell several times. */
    @Override
    public long steps(Input input) {
        long cells = input.value("N") * input.value("N");
        return 4 * cells * cells;
    }

    @Override
    protected State state(MiddleSchool game) {
        return State.of(
                        game.blocks.named("blocks", 1),
                        NamedTable.of(
                                "anchor",
                                game.picked.stream().toList(),
                                group -> List.of(Coded.cell(group.anchor(), 1))))
                .note("group", game.picked.map(MiddleSchool.Group::cells));
    }

    @Override
    protected GridView view(State state) {
        Board blocks = Board.of(state.grid("blocks"));
        GridView view = emptyView(state).withoutBoxes();
        for (Cell cell : blocks.cellsWhere(block -> block != MiddleSchool.EMPTY)) {
            int block = blocks.get(cell);
            view.label(cell, block);
            switch (block) {
                case MiddleSchool.BLACK -> view.shade(cell, Ink.FAINT, Texture.DARK, say("black"));
                case MiddleSchool.RAINBOW -> view.shade(cell, Ink.YELLOW, Texture.MEDIUM, say("rainbow"));
                default -> view.shade(cell, Ink.series(block - 1), Texture.LIGHT);
            }
        }
        for (Cell anchor : state.cells("anchor")) {
            view.outline(state.cells("group"), Ink.PLAIN, Stroke.BOLD, say("group"));
            if (blocks.get(anchor) != MiddleSchool.EMPTY) {
                view.piece(anchor, Ink.PLAIN, blocks.get(anchor), say("anchor"));
            }
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<MiddleSchool> mistakes) {
        new MiddleSchoolMistakes(ties).addTo(mistakes);
    }
}
