package gichul.problems.timewall;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The right search, which also notices the rules that apply. A search touches nearly every edge and anomaly, so most
 * rules apply only if changing them changes the answer.
 */
final class TimeWallEvents extends TimeWall {
    private final Input input;
    /** The same search, run to its end beforehand. */
    private final TimeWall finished;
    /** The turn on which each rule that matters makes its difference. */
    private final Map<String, Integer> decidingTurns = new LinkedHashMap<>();

    TimeWallEvents(Input input) {
        super(input);
        this.input = input;
        finished = new TimeWall(input);
    }

    @Override
    protected Object run() {
        finished.run();
        tryOtherEdges();
        tryOtherAnomalies();
        Door.placeAbove(this).ifPresent(place -> event("door-" + place.face().id()));
        eventIf(!corner.equals(new Cell(1, 1)), "cube-off-the-corner");
        eventIf(anomalies.stream().anyMatch(this::headsForTheEdge), "stops-at-edge");
        Object answer = super.run();
        eventIf(escape.isEmpty(), Door.isApproachedIn(this) ? "exit-cut-off" : "no-way-down");
        return answer;
    }

    @Override
    void advance(int turn) {
        decidingTurns.forEach((rule, deciding) -> eventIf(deciding == turn, rule));
        super.advance(turn);
    }

    private void tryOtherEdges() {
        for (Face side : Face.SIDES) {
            tryVariant("top-to-" + side.id(), Variants.topEdgeCut(side));
            tryVariant("top-to-" + side.id(), Variants.topEdgeMirrored(side));
        }
        Set<Direction> sideways = Set.of(Direction.LEFT, Direction.RIGHT);
        tryVariant("side-to-side", Variants.sideEdgesCut(sideways));
        tryVariant("side-to-side", Variants.keepingTheColumn(sideways));
        tryVariant("back-to-top", Variants.sideEdgesCut(Set.of(Direction.UP)));
    }

    private void tryOtherAnomalies() {
        if (!Door.isApproachedIn(finished)) {
            return;
        }
        tryVariant("first-cell-blocks", Variants::firstCellsOpen);
        tryVariant("growth-blocks", Variants.growingAtMost(0));
        tryVariant("lines-cross", Variants::lastAnomalyWins);
        if (decidingTurns.containsKey("growth-blocks")) {
            tryVariant("keeps-growing", Variants.growingAtMost(1));
            tryVariant("same-turn", Variants.late(1, 0));
            tryVariant("lines-cross", Variants::stoppingEachOther);
        }
        if (finished.escape.isPresent()) {
            tryVariant("grows-one-way", Variants::growingEveryWay);
            tryVariant("gets-past-first", Variants::grownAtOnce);
            tryVariant("just-in-time", Variants::oneTurnEarly);
            tryVariant("stops-at-obstacle", Variants.passing(OBSTACLE, false));
            tryVariant("stops-at-exit", Variants.passing(EXIT, true));
        }
    }

    /** If the answers differ, the rule applies where the slower search first falls behind the quicker one's route. */
    private void tryVariant(String rule, Function<Input, TimeWall> variant) {
        if (decidingTurns.containsKey(rule)) {
            return;
        }
        TimeWall other = variant.apply(input);
        other.run();
        if (turnsOf(other) == turnsOf(finished)) {
            return;
        }
        boolean otherIsQuicker = turnsOf(other) < turnsOf(finished);
        List<Place> route = routeOf(otherIsQuicker ? other : finished);
        TimeWall slower = otherIsQuicker ? finished : other;
        int turn = 1;
        while (slower.arrival(route.get(turn)) == turn) {
            turn++;
        }
        decidingTurns.put(rule, turn);
    }

    private static int turnsOf(TimeWall search) {
        return search.escape.map(route -> search.arrival(route.end())).orElse(Integer.MAX_VALUE);
    }

    private static List<Place> routeOf(TimeWall search) {
        List<Place> places = new ArrayList<>();
        for (Optional<Route> route = search.escape;
                route.isPresent();
                route = route.get().before()) {
            places.add(0, route.get().end());
        }
        return places;
    }

    private boolean headsForTheEdge(Anomaly anomaly) {
        Cell cell = anomaly.head();
        while (floor.contains(cell) && canTake(cell)) {
            cell = cell.step(anomaly.way());
        }
        return !floor.contains(cell);
    }
}
