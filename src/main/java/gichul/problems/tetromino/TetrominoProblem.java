package gichul.problems.tetromino;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.kit.cases.InputDraw;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Tetromino's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class TetrominoProblem extends SimulatedProblem<Tetromino> {
    private static final Texts TEXTS = new Texts("problems/tetromino/messages");
    private static final Study STUDY =
            Study.of(2017, Study.Stage.WARM_UP, Technique.BRUTE_FORCE, Technique.BACKTRACKING);
    /** At most this many rows and columns round the tetromino are drawn. */
    private static final int MOST_DRAWN = 16;

    private final int longestSide;

    public TetrominoProblem() {
        this(500);
    }

    /** Codetree's variant has a smaller paper. */
    public TetrominoProblem(int longestSide) {
        super(new Facts("tetromino", 14500, TEXTS, ContestLimits.of(2, 512), STUDY), """
                line N 4..%s, M 4..%s
                grid paper N M from 1: 1..1000
                """.formatted(
                        longestSide, longestSide));
        this.longestSide = longestSide;
    }

    /** A program may go wrong for one shape alone, and only against one edge. */
    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("largest", 1, chance -> largest(chance).get()).thatIsSlow(),
                Family.listed("each-shape-in-each-corner", this::inEachCorner),
                Family.drawn("largest-in-last-corner", 1, this::inLastCorner).thatIsSlow());
    }

    private List<Input> inEachCorner(Chance chance) {
        List<Input> inputs = new ArrayList<>();
        for (Shape shape : Shape.ALL) {
            for (int corner = 0; corner < 4; corner++) {
                inputs.add(planted(draw(chance).with("paper", 1, 700).get(), shape, corner, chance));
            }
        }
        return inputs;
    }

    private Input inLastCorner(Chance chance) {
        return planted(largest(chance).with("paper", 1, 990).get(), chance.pick(Shape.ALL), 3, chance);
    }

    private InputDraw largest(Chance chance) {
        return draw(chance).with("N", longestSide).with("M", longestSide).filled(100);
    }

    private static Input planted(Input input, Shape shape, int corner, Chance chance) {
        Table paper = input.table("paper");
        int top = corner / 2 * (paper.rows() - shape.height());
        int left = corner % 2 * (paper.columns() - shape.width());
        for (Cell cell : shape.at(top, left)) {
            paper = paper.with(cell.row(), cell.column(), chance.between(991, 1000));
        }
        return input.with("paper", paper);
    }

    @Override
    protected Tetromino start(Input input) {
        return new Tetromino(input);
    }

    @Override
    protected Tetromino startWithEvents(Input input) {
        return new TetrominoEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 76 * input.value("N") * input.value("M");
    }

    @Override
    protected State state(Tetromino search) {
        State state = State.of(
                search.covered.isEmpty()
                        ? NamedTable.row("covered", List.of())
                        : NamedTable.of("covered", search.covered, cell -> List.of(Coded.cell(cell, 1))));
        return state.noteEach("paper", window(search).cells(), cell -> List.of(cell, search.paper.get(cell)))
                .note("numbers", search.covered.stream().map(search.paper::get).toList());
    }

    /** Returns the part of the paper that is drawn. */
    private static Rectangle window(Tetromino search) {
        Board paper = search.paper;
        Cell middle = search.covered.isEmpty() ? new Cell(0, 0) : search.covered.get(0);
        int height = Math.min(MOST_DRAWN, paper.rows());
        int width = Math.min(MOST_DRAWN, paper.columns());
        int top = Math.max(0, Math.min(middle.row() - height / 2, paper.rows() - height));
        int left = Math.max(0, Math.min(middle.column() - width / 2, paper.columns() - width));
        return new Rectangle(top, left, height, width);
    }

    @Override
    protected GridView view(State state) {
        List<Row> paper = state.rows("paper");
        Cell first = paper.get(0).cell();
        Cell last = paper.get(paper.size() - 1).cell();
        GridView view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                axis("column", first.column(), last.column()),
                axis("row", first.row(), last.row())));
        paper.forEach(square -> view.label(square.cell(), square.number(0)));
        List<Cell> covered = state.cells("covered");
        for (int index = 0; index < covered.size(); index++) {
            view.shade(covered.get(index), Ink.BLUE, Texture.LIGHT)
                    .piece(
                            covered.get(index),
                            Ink.BLUE,
                            state.numbers("numbers").get(index),
                            TEXTS.message("covered"));
        }
        return view.withoutBoxes();
    }

    private static Axis axis(String name, int first, int last) {
        return Axis.range(Scene.TEXTS.message(name), first, last).labelled(at -> Scene.literal(at + 1));
    }

    @Override
    protected void addMistakes(MistakeList<Tetromino> mistakes) {
        TetrominoMistakes.addTo(mistakes);
    }
}
