package gichul.problems.battleground;

import static gichul.problems.battleground.BattleGroundProblem.TEXTS;

import gichul.contract.Row;
import gichul.contract.State;
import gichul.grid.Cell;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import gichul.text.Message;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The grid, and below it a column of figures for each player. */
final class BattleGroundPicture {
    /** The rows of the table of players. The first is empty, and separates the table from what is above it. */
    private static final List<String> FIGURES = List.of("", "player", "ability", "gun", "points", "underfoot");

    private static final int MAX_GUNS_SHOWN = 3;

    private BattleGroundPicture() {}

    static GridView of(State state) {
        int side = state.grid("board").rows();
        List<Row> players = state.rows("players");
        Map<Cell, String> piles = new HashMap<>();
        GridView view = new GridView(frame(side, (players.size() + side - 1) / side)).withoutBoxes();
        for (Row guns : state.rows("guns")) {
            String pile = pile(guns.numbers());
            piles.put(guns.cell(), pile);
            view.shade(guns.cell(), Ink.YELLOW, Mark.Texture.LIGHT, TEXTS.message("guns"))
                    .label(guns.cell(), pile);
        }
        for (Row player : players) {
            drawPlayer(view, players, player);
            int number = player.number(0);
            int top = side + (FIGURES.size() * ((number - 1) / side));
            List<Object> figures = List.of(
                    "P" + number,
                    player.number(1),
                    player.number(2),
                    state.row("points").values().get(players.indexOf(player)),
                    piles.getOrDefault(player.cell(), "-"));
            view.shade(new Rectangle(top, 0, 1, side).cells(), Ink.FAINT, Mark.Texture.HATCHED, TEXTS.message("edge"));
            for (int row = 0; row < figures.size(); row++) {
                view.label(new Cell(top + 1 + row, (number - 1) % side), figures.get(row));
            }
        }
        for (Row move : state.rows("move")) {
            boolean isRetreat = move.has(true);
            view.path(
                    move.cells(),
                    isRetreat ? Ink.PURPLE : Ink.GREEN,
                    isRetreat ? Mark.Stroke.DASHED : Mark.Stroke.PLAIN,
                    TEXTS.message(isRetreat ? "retreat" : "step"));
        }
        return view;
    }

    private static void drawPlayer(GridView view, List<Row> players, Row player) {
        Optional<Row> rival = players.stream()
                .filter(other -> !other.equals(player) && other.has(player.cell()))
                .findFirst();
        if (rival.isEmpty()) {
            view.piece(
                    player.cell(),
                    Ink.BLUE,
                    "P" + player.number(0),
                    Set.of(player.direction()),
                    TEXTS.message("facing"));
            return;
        }
        view.piece(
                player.cell(),
                Ink.PURPLE,
                rival.get().number(0) + "v" + player.number(0),
                EnumSet.of(player.direction(), rival.get().direction()),
                TEXTS.message("fight"));
    }

    private static String pile(List<Integer> guns) {
        StringJoiner text = new StringJoiner(",");
        guns.stream().limit(MAX_GUNS_SHOWN).forEach(gun -> text.add(gun.toString()));
        if (guns.size() > MAX_GUNS_SHOWN) {
            text.add("+" + (guns.size() - MAX_GUNS_SHOWN));
        }
        return text.toString();
    }

    private static Frame frame(int side, int tables) {
        Axis columns = Axis.range(Scene.TEXTS.message("column"), 0, side - 1L).labelled(at -> Scene.literal(at + 1));
        Axis rows = Axis.range(Scene.TEXTS.message("row"), 0, side - 1L + ((long) tables * FIGURES.size()))
                .labelled(at -> at < side ? Scene.literal(at + 1) : heading(at - side));
        return new Frame(Frame.Ruling.CELLS, columns, rows);
    }

    private static Message heading(long row) {
        String figure = FIGURES.get((int) (row % FIGURES.size()));
        return figure.isEmpty() ? Scene.literal("") : TEXTS.message(figure);
    }
}
