package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.picture.Ink;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Draws a best aiming beside the grid that a mistaken search ends on, and marks where they differ. */
final class OfficeContrast {
    private static final Texts TEXTS = SurveillanceStory.TEXTS;

    private final Office office;
    private final Aiming aiming;

    OfficeContrast(Office office) {
        this.office = office;
        aiming = new MaskSearch(office).solve();
    }

    Scene of(PlainSurveillance mistake) {
        // Of the mistake's equally good aimings, the one nearest to the right one shows the mistake and nothing else.
        PlainSurveillance.Painted painted =
                mistake.best(office, PlainSurveillance.FEWEST_BLIND.thenComparingLong(this::aimsApart));
        int[][] grid = painted.grid();
        Set<Cell> blind = Set.copyOf(cells(cell -> mistake.isBlind(grid[cell.row()][cell.column()])));
        Set<Cell> rightlyBlind = Set.copyOf(OfficeMarks.blindTo(office, aiming.cameras()));
        List<Cell> lost = cells(cell -> blind.contains(cell) && !rightlyBlind.contains(cell));
        List<Cell> gained = cells(cell -> !blind.contains(cell) && rightlyBlind.contains(cell));
        OfficeMarks marks = new OfficeMarks(office)
                .seen(cells(cell -> office.tiles().get(cell) == Tile.EMPTY
                        && !blind.contains(cell)
                        && !rightlyBlind.contains(cell)))
                .blind(cells(cell -> blind.contains(cell) && rightlyBlind.contains(cell)))
                .fill(Ink.ALERT, Texture.CROSSED, lost, "wrongly-blind")
                .fill(Ink.ALERT, Texture.DARK, gained, "wrongly-seen");
        List<Cell> cameras = office.cameras();
        for (int i = 0; i < painted.aims().size(); i++) {
            Cell camera = cameras.get(i);
            List<Direction> aim = painted.aims().get(i);
            if (blind.contains(camera)) {
                marks.camera(camera, aim, Ink.ALERT, Shape.SQUARE, "blind-camera");
            } else {
                marks.camera(camera, aim, Ink.PLAIN, Shape.CIRCLE, "camera");
            }
            addRays(marks, mistake, camera, aim);
        }
        marks.unaimed(cameras.subList(painted.aims().size(), cameras.size()));
        String key = gained.isEmpty() ? "loses" : lost.isEmpty() ? "gains" : "loses-and-gains";
        return beside(TEXTS.message(key, lost.size(), gained.size()), marks, Scene.literal(painted.blind()));
    }

    /** Draws a mistake whose ray runs off its array. */
    Scene thrown(PlainSurveillance.OffGrid cause, Message outcome) {
        OfficeMarks marks = new OfficeMarks(office)
                .unaimed(office.cameras().stream()
                        .filter(camera -> !camera.equals(cause.from))
                        .toList())
                .camera(cause.from, List.of(cause.direction), Ink.ALERT, Shape.SQUARE, "thrower")
                .ray(cause.from, office.ray(cause.from, cause.direction), Ink.ALERT);
        return beside(TEXTS.message("off-grid", cause.cell.row(), cause.cell.column()), marks, outcome);
    }

    /** Draws a mistake that never counts the grid's cells. */
    Scene uncounted(Message outcome) {
        OfficeMarks marks = new OfficeMarks(office)
                .fill(Ink.ALERT, Texture.CROSSED, office.tiles().cellsWhere(Tile.EMPTY::equals), "uncounted");
        return beside(TEXTS.message("never-counts"), marks, outcome);
    }

    private Scene beside(Message caption, OfficeMarks mistaken, Message outcome) {
        Panel right = new OfficeMarks(office).aimed(aiming.cameras()).panel();
        return Scene.contrast(caption, right, aiming.blindCells(), mistaken.panel(), outcome);
    }

    private long aimsApart(PlainSurveillance.Painted painted) {
        return IntStream.range(0, painted.aims().size())
                .filter(i -> !aiming.cameras()
                        .get(i)
                        .looks()
                        .equals(Set.copyOf(painted.aims().get(i))))
                .count();
    }

    /** Finds where each ray went by letting the mistake paint one more of them on a clean grid. */
    private void addRays(OfficeMarks marks, PlainSurveillance mistake, Cell camera, List<Direction> aim) {
        int[][] before = PlainSurveillance.codes(office);
        for (int rays = 1; rays <= aim.size(); rays++) {
            int[][] old = before;
            int[][] after = PlainSurveillance.codes(office);
            mistake.look(after, camera, aim.subList(0, rays), PlainSurveillance.SEEN);
            before = after;
            Direction way = aim.get(rays - 1);
            List<Cell> ray =
                    new ArrayList<>(cells(cell -> old[cell.row()][cell.column()] != after[cell.row()][cell.column()]));
            ray.sort(Comparator.comparingInt(cell -> cell.row() * way.dy() + cell.column() * way.dx()));
            if (!ray.isEmpty()) {
                Cell first = ray.get(0);
                boolean fromCamera = Integer.signum(first.row() - camera.row()) == way.dy()
                        && Integer.signum(first.column() - camera.column()) == way.dx();
                Cell behind = first.step(way.opposite());
                marks.ray(fromCamera ? camera : office.tiles().contains(behind) ? behind : first, ray, Ink.BLUE);
            }
        }
    }

    private List<Cell> cells(Predicate<Cell> test) {
        return office.tiles().cellsWhere(tile -> true).stream().filter(test).toList();
    }
}
