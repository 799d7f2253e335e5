package gichul.judge.boards;

import gichul.contract.NamedGrid;
import gichul.grid.Cell;
import gichul.judge.boards.RightBoards.Stage;
import gichul.judge.run.JudgeTexts;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.List;

/** Draws the right board beside the printed one. Both have the same axes as the problem's ordinary picture. */
final class DifferencePicture {
    private static final int LONGEST_LABEL = 12;

    private DifferencePicture() {}

    /** {@code content} says what the boards hold. */
    static Scene of(Stage agreed, Reading.Miss miss, Message content) {
        Message soFar = agreed.number() == 0
                ? JudgeTexts.message("boards.at-start")
                : JudgeTexts.message("boards.up-to", agreed.number(), agreed.caption());
        Message difference = JudgeTexts.message(
                "boards.first-difference",
                soFar,
                miss.stage().number(),
                miss.stage().caption());
        return new Scene(
                BoardComparison.TEXTS.message("showing", difference, content),
                List.of(panel(miss, miss.right(), "boards.right"), panel(miss, miss.printed(), "boards.yours")));
    }

    private static Panel panel(Reading.Miss miss, List<String> board, String title) {
        NamedGrid grid = miss.history().grid;
        GridView view = GridView.of(grid);
        for (int cell = 0; cell < board.size(); cell++) {
            view.label(place(grid, cell), Printable.line(Printable.shortened(board.get(cell), LONGEST_LABEL)));
        }
        for (int cell : miss.differences()) {
            view.shade(place(grid, cell), Ink.ALERT, Texture.MEDIUM, JudgeTexts.message("boards.differs"));
        }
        return view.panel().titled(JudgeTexts.message(title));
    }

    private static Cell place(NamedGrid grid, int cell) {
        return grid.axes().place(new Cell(cell / grid.columns(), cell % grid.columns()), grid.columns());
    }
}
