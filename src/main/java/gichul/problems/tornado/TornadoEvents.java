package gichul.problems.tornado;

import gichul.description.Input;
import gichul.grid.Cell;

/** The right simulation, which also notices when each rule of the task applies. */
final class TornadoEvents extends Tornado {
    private int blown;

    TornadoEvents(Input input) {
        super(input);
    }

    @Override
    void scatter() {
        blown = sand.get(position);
        if (blown > 0) {
            int centre = sand.rows() / 2;
            event(
                    switch (heading) {
                        case LEFT -> "blows-left";
                        case DOWN -> "blows-down";
                        case RIGHT -> "blows-right";
                        case UP -> "blows-up";
                    });
            eventIf(Math.abs(position.row() - centre) > 1 || Math.abs(position.column() - centre) > 1, "second-lap");
            eventIf(position.equals(new Cell(0, 0)), "last-cell");
        }
        super.scatter();
    }

    @Override
    void drop(Share share, int amount) {
        Cell cell = landing(share, heading);
        if (!share.equals(REST)) {
            // A share of less than 0.5 becomes 0, however a program rounds it.
            eventIf(blown * share.percent() >= 50 && blown % 100 != 0, "rounded-down");
            eventIf(amount > 0 && share.ahead() < 0, "shares-behind");
            eventIf(amount > 0 && !sand.contains(cell), "share-lost");
        }
        eventIf(sand.contains(cell) && sand.get(cell) > 0, "sand-is-there");
        super.drop(share, amount);
    }
}
