package gichul.problems.knights;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An ordered knight pushes a chain of others, and either all of them move or none does. O(Q x (N^2 + L^2)). */
class RoyalKnights extends Simulation {
    static final int TRAP = 1;
    static final int WALL = 2;
    static final List<Direction> WAYS = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    final Board board;
    final Table orders;
    final List<Knight> knights = new ArrayList<>();
    /** The knights who have not been removed. */
    final List<Knight> standing = new ArrayList<>();
    /** The order that is being carried out. */
    Optional<Push> push = Optional.empty();

    static final class Knight {
        final int number;
        Rectangle area;
        int health;
        int damage;

        Knight(int number, Rectangle area, int health) {
            this.number = number;
            this.area = area;
            this.health = health;
        }
    }

    /**
     * @param chain the ordered knight, and then all whom he pushes
     * @param walls the cells that stop them
     * @param decided whether they have moved or been stopped yet
     */
    record Push(List<Knight> chain, Direction way, List<Cell> walls, boolean decided) {}

    RoyalKnights(Input input) {
        board = Board.of(input.table("board"));
        orders = input.table("orders");
        for (int[] line : input.array("knights")) {
            knights.add(
                    new Knight(knights.size() + 1, new Rectangle(line[0] - 1, line[1] - 1, line[2], line[3]), line[4]));
        }
        standing.addAll(knights);
    }

    @Override
    protected Object run() {
        for (int order = 0; order < orders.rows(); order++) {
            nextTurn();
            obey(knights.get(orders.getInt(order, 0) - 1), WAYS.get(orders.getInt(order, 1)));
        }
        return damageOf(standing);
    }

    void obey(Knight ordered, Direction way) {
        if (!takesOrders(ordered)) {
            phase("absent", ordered.number);
            return;
        }
        List<Knight> chain = chain(ordered, way);
        List<Cell> walls = wallsAhead(chain, way);
        push = Optional.of(new Push(chain, way, walls, false));
        phase("order", ordered.number, way, numbers(chain.subList(1, chain.size())));
        push = Optional.of(new Push(chain, way, walls, true));
        if (walls.isEmpty()) {
            move(chain, way);
        } else {
            stop(chain, way);
        }
        push = Optional.empty();
        removeFallen();
    }

    boolean takesOrders(Knight knight) {
        return standing.contains(knight);
    }

    /**
     * Finds the ordered knight and all whom he pushes, by a BFS whose queue is the list itself. A knight who is pushed
     * by two others is added only once.
     */
    List<Knight> chain(Knight ordered, Direction way) {
        List<Knight> chain = new ArrayList<>(List.of(ordered));
        for (int head = 0; head < chain.size(); head++) {
            for (Knight pushed : inTheWay(chain.get(head), way)) {
                if (chain.contains(pushed)) {
                    event("pushed-by-two");
                } else {
                    chain.add(pushed);
                }
            }
        }
        return chain;
    }

    List<Knight> inTheWay(Knight knight, Direction way) {
        Rectangle next = knight.area.step(way);
        List<Knight> met = new ArrayList<>(standing);
        met.removeIf(other -> other.number == knight.number || !overlap(next, other.area));
        return met;
    }

    static boolean overlap(Rectangle one, Rectangle other) {
        return one.top() < other.top() + other.height()
                && other.top() < one.top() + one.height()
                && one.left() < other.left() + other.width()
                && other.left() < one.left() + one.width();
    }

    List<Cell> wallsAhead(List<Knight> chain, Direction way) {
        List<Cell> walls = new ArrayList<>();
        for (Knight knight : chain) {
            walls.addAll(knight.area.step(way).cells());
        }
        walls.removeIf(cell -> board.contains(cell) && board.get(cell) != WALL);
        return walls;
    }

    void stop(List<Knight> chain, Direction way) {
        phase("blocked");
    }

    void move(List<Knight> chain, Direction way) {
        for (Knight knight : chain) {
            knight.area = knight.area.step(way);
        }
        List<Phrase> losses = new ArrayList<>();
        for (Knight knight : exposed(chain)) {
            losses.add(Phrase.of("loss", knight.number, hurt(knight, way)));
        }
        phase(losses.isEmpty() ? "step" : "push", chain.get(0).number, losses);
    }

    /** Returns the knights that traps can hurt: all of the chain except the ordered knight. */
    List<Knight> exposed(List<Knight> chain) {
        return chain.subList(1, chain.size());
    }

    int hurt(Knight knight, Direction way) {
        int traps = 0;
        for (Cell cell : trodden(knight, way)) {
            traps += board.get(cell) == TRAP ? 1 : 0;
        }
        knight.health -= traps;
        knight.damage += traps;
        return traps;
    }

    /**
     * Returns the cells whose traps hurt the knight: his whole rectangle, and not only the cells that he has just
     * entered.
     */
    List<Cell> trodden(Knight knight, Direction way) {
        return knight.area.cells();
    }

    void removeFallen() {
        List<Knight> fallen = new ArrayList<>(standing);
        fallen.removeIf(this::survives);
        if (standing.removeAll(fallen)) {
            event("removal");
            phase("remove", numbers(fallen));
        }
    }

    boolean survives(Knight knight) {
        return knight.health > 0;
    }

    int damageOf(List<Knight> survivors) {
        return survivors.stream().mapToInt(knight -> knight.damage).sum();
    }

    private static List<Integer> numbers(List<Knight> some) {
        return some.stream().map(knight -> knight.number).toList();
    }
}
