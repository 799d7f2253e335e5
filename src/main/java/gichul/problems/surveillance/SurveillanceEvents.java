package gichul.problems.surveillance;

import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Notices the rules that apply to an office and its best aiming, at each step of {@link SurveillanceTrace}. */
final class SurveillanceEvents {
    private static final Set<Direction> ALL_WAYS = Set.of(Direction.values());

    private final Office office;
    private final Grid<Tile> tiles;
    private final List<Camera> cameras;
    private final Consumer<String> listener;

    /** What the cameras so far see, and what they could see if each looked all four ways. */
    private final Set<Cell> seen = new HashSet<>();

    private final Set<Cell> inReach = new HashSet<>();

    SurveillanceEvents(Office office, Aiming best, Consumer<String> listener) {
        this.office = office;
        this.listener = listener;
        tiles = office.tiles();
        cameras = best.cameras();
    }

    /** Returns the events of the whole trace. Nothing is printed before any of them. */
    static Map<String, Long> of(Office office) {
        Map<String, Long> raised = new HashMap<>();
        Aiming best = new MaskSearch(office).solve();
        SurveillanceEvents events = new SurveillanceEvents(office, best, name -> raised.put(name, 0L));
        events.start();
        Lists.indices(best.cameras().size()).forEach(events::aim);
        events.answer();
        return raised;
    }

    void start() {
        eventIf(tiles.rows() > tiles.columns(), "more-rows");
        eventIf(tiles.rows() < tiles.columns(), "more-columns");
        eventIf(Math.max(tiles.rows(), tiles.columns()) == SurveillanceProblem.CONTEST_SIDE, "longest-side");
        eventIf(tiles.values().contains(Tile.WALL), "wall");
        listener.accept(cameras.isEmpty() ? "no-camera" : "camera");
    }

    /** Must be called for each camera, in their order. */
    void aim(int index) {
        Camera camera = cameras.get(index);
        Set<Cell> sees = seenFrom(camera.cell(), camera.looks());
        Set<Cell> couldSee = seenFrom(camera.cell(), ALL_WAYS);
        listener.accept("type-" + camera.type().code());
        eventIf(index == 1, "second-camera");
        eventIf(camera.looks().size() > 1, "several-rays");
        for (Direction way : Direction.values()) {
            look(camera, way);
        }
        eventIf(!sees.isEmpty(), "sees");
        eventIf(sees.stream().anyMatch(this::isOnTheBorder), "border");
        eventIf(!Collections.disjoint(sees, seen), "seen-twice");
        eventIf(!Collections.disjoint(couldSee, inReach), "shared-cell");
        seen.addAll(sees);
        inReach.addAll(couldSee);
    }

    /** Must be called after {@link #aim} for the last camera. */
    void answer() {
        eventIf(seen.size() < inReach.size(), "cannot-see-all");
        eventIf(canGreedFallShort(0, Set.of()), "not-greedy");
    }

    /** A wall or a camera in a way that is not chosen counts too, since every program tries that way. */
    private void look(Camera camera, Direction way) {
        List<Tile> line = new ArrayList<>();
        for (Cell cell = camera.cell().step(way); tiles.contains(cell); cell = cell.step(way)) {
            line.add(tiles.get(cell));
        }
        int wall = line.contains(Tile.WALL) ? line.indexOf(Tile.WALL) : line.size();
        List<Tile> ray = line.subList(0, wall);
        eventIf(line.lastIndexOf(Tile.EMPTY) > wall, "wall-stops");
        eventIf(ray.stream().anyMatch(Tile::isCamera), "cameras-in-line");
        if (camera.looks().contains(way) && ray.contains(Tile.EMPTY)) {
            listener.accept("looks-" + way.name().toLowerCase(Locale.ROOT));
            eventIf(Collections.frequency(ray, Tile.EMPTY) > 1, "long-ray");
            eventIf(ray.subList(0, ray.lastIndexOf(Tile.EMPTY)).stream().anyMatch(Tile::isCamera), "through-camera");
        }
    }

    /**
     * Returns whether greedy aiming can see fewer cells than the best. Each camera from this one on takes an aim that
     * adds the most cells, and every way to break a tie is tried.
     */
    private boolean canGreedFallShort(int index, Set<Cell> soFar) {
        if (index == cameras.size()) {
            return soFar.size() < seen.size();
        }
        Camera camera = cameras.get(index);
        List<Set<Cell>> choices = new ArrayList<>();
        for (Set<Direction> aim : camera.type().aims()) {
            Set<Cell> after = seenFrom(camera.cell(), aim);
            after.addAll(soFar);
            choices.add(after);
        }
        int most = choices.stream().mapToInt(Set::size).max().orElseThrow();
        return choices.stream()
                .filter(after -> after.size() == most)
                .distinct()
                .anyMatch(after -> canGreedFallShort(index + 1, after));
    }

    private Set<Cell> seenFrom(Cell camera, Set<Direction> ways) {
        Set<Cell> cells = new HashSet<>();
        ways.forEach(way -> cells.addAll(office.ray(camera, way)));
        return cells;
    }

    private boolean isOnTheBorder(Cell cell) {
        return ALL_WAYS.stream().anyMatch(way -> !tiles.contains(cell.step(way)));
    }

    private void eventIf(boolean happens, String name) {
        if (happens) {
            listener.accept(name);
        }
    }
}
