package gichul.problems.knights;

import gichul.contract.Chance;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.board.Board;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.List;

/** Makes legal inputs in which knights meet, and smaller inputs from larger ones. */
final class KnightsInputs {
    private static final int FIELDS = 5;
    private static final int TRIES = 30;

    private KnightsInputs() {}

    /** Gives the knights room, thins out the walls, and turns most orders into pushes. */
    static Input placed(Input drawn, Chance chance) {
        int count = drawn.number("N");
        int side = Math.max(drawn.number("L"), (int) Math.ceil(Math.sqrt(2.0 * count)));
        Board cells = Board.of(drawn.table("board"));
        int wallsKept = chance.pick(List.of(0, 15, 15, 50));
        Board board = new Board(side, side);
        for (Cell cell : board.cells()) {
            int code = cells.get(cells.wrapped(cell));
            board.set(cell, code == RoyalKnights.WALL && !chance.percent(wallsKept) ? RoyalKnights.TRAP : code);
        }
        List<Rectangle> areas = areas(count, side, chance);
        areas.forEach(area ->
                area.cells().forEach(cell -> board.set(cell, Math.min(board.get(cell), RoyalKnights.TRAP))));
        Table knights = Table.of(
                Lists.indices(count),
                FIELDS,
                index -> line(areas.get(index), drawn.table("knights").get(index, FIELDS - 1)));
        return withPushes(drawn.with("L", side).with("board", board.toTable()).with("knights", knights), chance);
    }

    /**
     * Each knight starts as one cell of a small square, so that knights are close, and then grows while there is room.
     */
    private static List<Rectangle> areas(int count, int side, Chance chance) {
        int huddle = Math.min(side, (int) Math.ceil(Math.sqrt(count * chance.pick(List.of(2.0, 3.0, 6.0, 30.0)))));
        List<Cell> seeds = chance.shuffled(
                new Rectangle(chance.between(0, side - huddle), chance.between(0, side - huddle), huddle, huddle)
                        .cells());
        List<Rectangle> areas = new ArrayList<>();
        seeds.subList(0, count).forEach(cell -> areas.add(new Rectangle(cell.row(), cell.column(), 1, 1)));
        for (int left = chance.between(0, count * huddle); left > 0; left--) {
            int index = chance.between(0, count - 1);
            Rectangle area = areas.get(index);
            int taller = chance.between(0, 1);
            Rectangle grown = new Rectangle(area.top(), area.left(), area.height() + taller, area.width() + 1 - taller);
            if (isInside(grown, side)
                    && areas.stream()
                                    .filter(other -> RoyalKnights.overlap(grown, other))
                                    .count()
                            == 1) {
                areas.set(index, grown);
            }
        }
        return areas;
    }

    static boolean isInside(Rectangle area, int side) {
        return area.top() + area.height() <= side && area.left() + area.width() <= side;
    }

    private static Input withPushes(Input input, Chance chance) {
        RoyalKnights game = new RoyalKnights(input);
        List<long[]> orders = chance.list(input.number("Q"), () -> {
            RoyalKnights.Knight knight = chance.pick(game.knights);
            Direction way = chance.pick(RoyalKnights.WAYS);
            for (int left = chance.percent(70) ? TRIES : 0; left > 0 && !pushes(game, knight, way); left--) {
                knight = chance.pick(game.knights);
                way = chance.pick(RoyalKnights.WAYS);
            }
            game.obey(knight, way);
            return new long[] {knight.number, RoyalKnights.WAYS.indexOf(way)};
        });
        return input.with("orders", Table.of(orders, 2, order -> order));
    }

    private static boolean pushes(RoyalKnights game, RoyalKnights.Knight knight, Direction way) {
        List<RoyalKnights.Knight> chain = game.chain(knight, way);
        return chain.size() > 1 && game.wallsAhead(chain, way).isEmpty();
    }

    /** Returns the input after its first order, and without each knight in turn. */
    static List<Input> smaller(Input input) {
        List<int[]> orders = List.of(input.array("orders"));
        RoyalKnights game = new RoyalKnights(input);
        game.obey(game.knights.get(orders.get(0)[0] - 1), RoyalKnights.WAYS.get(orders.get(0)[1]));
        List<Input> smaller = new ArrayList<>(List.of(only(input, game.standing, orders.subList(1, orders.size()))));
        List<RoyalKnights.Knight> knights = new RoyalKnights(input).knights;
        for (int index = 0; index < knights.size(); index++) {
            smaller.add(only(input, Lists.without(knights, index, index + 1), orders));
        }
        return smaller;
    }

    /** The knights are numbered anew, and orders to any others are dropped. */
    private static Input only(Input input, List<RoyalKnights.Knight> knights, List<int[]> orders) {
        List<Integer> numbers = knights.stream().map(knight -> knight.number).toList();
        List<int[]> kept =
                orders.stream().filter(order -> numbers.contains(order[0])).toList();
        return input.with("N", knights.size())
                .with("Q", kept.size())
                .with("knights", lines(knights))
                .with("orders", Table.of(kept, 2, order -> new long[] {numbers.indexOf(order[0]) + 1L, order[1]}));
    }

    private static Table lines(List<RoyalKnights.Knight> knights) {
        return Table.of(knights, FIELDS, knight -> line(knight.area, knight.health));
    }

    private static long[] line(Rectangle area, long health) {
        return new long[] {area.top() + 1L, area.left() + 1L, area.height(), area.width(), health};
    }
}
