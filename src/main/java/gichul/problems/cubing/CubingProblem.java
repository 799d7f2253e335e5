package gichul.problems.cubing;

import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.NamedTable;
import gichul.contract.Row;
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
import gichul.picture.Mark;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Cubing's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class CubingProblem extends SimulatedProblem<Cubing> {
    private static final Texts TEXTS = new Texts("problems/cubing/messages");
    private static final Facts FACTS = new Facts(
            "cubing",
            5373,
            TEXTS,
            ContestLimits.of(1, 128),
            Study.of(2018, Study.Stage.FULL_LENGTH, Technique.SIMULATION, Technique.ROTATION));
    /**
     * In the picture a face is 3 x 3 cells. One more row and column separate it from the next face and hold its name.
     */
    private static final int PITCH = 4;
    /** For white, yellow, red, orange, green and blue. */
    private static final List<Ink> INKS =
            List.of(Ink.FAINT, Ink.YELLOW, Ink.series(11), Ink.series(17), Ink.GREEN, Ink.BLUE);

    public CubingProblem() {
        super(FACTS, """
                line   T 1..100
                repeat cubes T
                    line n 1..1000
                    list moves n: one of U+ U- D+ D- F+ F- B+ B- L+ L- R+ R-
                end
                answer text
                """);
    }

    @Override
    protected Cubing start(Input input) {
        return new Cubing(input);
    }

    @Override
    protected Cubing startWithEvents(Input input) {
        return new CubingEvents(input);
    }

    @Override
    public long steps(Input input) {
        long moves = 0;
        for (Input cube : input.each("cubes")) {
            moves += cube.value("n") + 1;
        }
        return 100 * moves;
    }

    /** The cube is unfolded as in the picture. Each value is one row of a face, or blank where the net has no face. */
    @Override
    protected State state(Cubing cube) {
        List<List<?>> net = new ArrayList<>();
        for (List<Face> band : List.of(List.of(Face.U), List.of(Face.L, Face.F, Face.R, Face.B), List.of(Face.D))) {
            for (int row = 0; row < 3; row++) {
                List<String> line = new ArrayList<>(Collections.nCopies(band.get(0).netColumn, "   "));
                for (Face face : band) {
                    line.add("" + cube.colourAt(face, row, 0) + cube.colourAt(face, row, 1)
                            + cube.colourAt(face, row, 2));
                }
                net.add(line);
            }
        }
        return State.of(new NamedTable("net", net, NamedTable.Layout.LINES)).note("turned", cube.justTurned);
    }

    @Override
    protected GridView view(State state) {
        List<Row> net = state.rows("net");
        List<Face> turned = state.row("turned").all(Face.class);
        List<Cell> carried = new ArrayList<>();
        GridView view = GridView.unruled(3 * PITCH, 4 * PITCH - 1);
        for (Face face : Face.values()) {
            view.label(new Cell(PITCH * face.netRow, PITCH * face.netColumn + 1), face);
            for (Cell cell : new Board(3, 3).cells()) {
                List<String> line = net.get(3 * face.netRow + cell.row()).all(String.class);
                char colour = line.get(face.netColumn).charAt(cell.column());
                Cell place = new Cell(PITCH * face.netRow + 1 + cell.row(), PITCH * face.netColumn + cell.column());
                Mark.Texture texture = colour == 'w' ? Mark.Texture.LIGHT : Mark.Texture.MEDIUM;
                view.shade(place, INKS.get("wyrogb".indexOf(colour)), texture).label(place, colour);
                if (turned.stream().anyMatch(one -> one.carries(face.sticker(cell.row(), cell.column())))) {
                    carried.add(place);
                }
            }
        }
        return carried.isEmpty() ? view : view.outline(carried, Ink.PLAIN, Mark.Stroke.BOLD, TEXTS.message("carried"));
    }

    @Override
    protected void addMistakes(MistakeList<Cubing> mistakes) {
        CubingMistakes.addTo(mistakes);
    }
}
