package gichul.problems.surveillance;

import gichul.grid.Grid;
import gichul.input.Tokens;
import gichul.problem.Limits;
import gichul.problem.Lines;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;

/** The input's text, and the contest's limits on it. */
final class SurveillanceFormat {
    static final int CONTEST_SIDE = 8;
    static final int CONTEST_CAMERAS = 8;

    private static final Texts TEXTS = SurveillanceProblem.TEXTS;

    private SurveillanceFormat() {}

    static Office read(Tokens tokens) {
        int rows = tokens.nextInt(TEXTS.message("rows"), 1, Office.MAX_SIDE);
        int columns = tokens.nextInt(TEXTS.message("columns"), 1, Office.MAX_SIDE);
        return new Office(tokens.nextGrid(rows, columns, TEXTS.message("cell"), Tile.BY_CODE));
    }

    static String write(Office office) {
        Grid<Tile> tiles = office.tiles();
        return new Lines()
                .line(tiles.rows(), tiles.columns())
                .grid(tiles, Tile::code)
                .toString();
    }

    static List<Message> brokenLimits(Office office) {
        return new Limits()
                .within(TEXTS.message("rows"), office.tiles().rows(), 1, CONTEST_SIDE)
                .within(TEXTS.message("columns"), office.tiles().columns(), 1, CONTEST_SIDE)
                .within(TEXTS.message("cameras"), SurveillanceSolver.countCameras(office), 0, CONTEST_CAMERAS)
                .broken();
    }
}
