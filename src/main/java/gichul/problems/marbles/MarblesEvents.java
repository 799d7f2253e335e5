package gichul.problems.marbles;

import gichul.description.Input;
import gichul.grid.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The right search, which also notices what the winning tilts are like, and what fewer tilts can bring about. */
final class MarblesEvents extends Marbles {
    /** For each number of tilts, the places that are first reached after that many. */
    private final List<List<Places>> layers = new ArrayList<>();

    private final Input input;
    private int tiltsMade;

    MarblesEvents(Input input) {
        super(input);
        this.input = input;
    }

    @Override
    protected Object run() {
        fillLayers();
        eventIf(board.rows() > board.columns(), "more-rows");
        eventIf(board.rows() < board.columns(), "more-columns");
        Object answer = super.run();
        boolean won = tiltsMade > 0;
        eventIf(tiltsMade == tiltsAllowed(), "ten-tilts");
        if (!won) {
            boolean winsLater = layers.stream().flatMap(List::stream).anyMatch(this::isOneTiltFromWinning);
            event(winsLater ? "too-many-tilts" : "no-way");
        }
        eventIf(Stream.of(true, false).anyMatch(red -> !answerInFixedOrder(red).equals(answer)), "rolls-behind");
        // Tilts that are not part of the solution matter too: a program that gets one wrong may see a quicker win.
        for (List<Places> layer : layers.subList(0, Math.min(layers.size(), won ? tiltsMade - 1 : tiltsAllowed()))) {
            layer.forEach(from -> WAYS.forEach(way -> noticeRolling(from, way)));
        }
        return answer;
    }

    private void fillLayers() {
        Set<Places> seen = new HashSet<>(List.of(start));
        List<Places> layer = List.of(start);
        while (!layer.isEmpty()) {
            layers.add(layer);
            List<Places> next = new ArrayList<>();
            for (Places from : layer) {
                for (Direction way : WAYS) {
                    Places to = tilted(from, way);
                    if (!isLost(to) && !to.red().equals(hole) && seen.add(to)) {
                        next.add(to);
                    }
                }
            }
            layer = next;
        }
    }

    private boolean isOneTiltFromWinning(Places from) {
        return WAYS.stream()
                .map(way -> tilted(from, way))
                .anyMatch(to -> !isLost(to) && to.red().equals(hole));
    }

    @Override
    void replay(Direction way) {
        tiltsMade++;
        Places to = tilted(after, way);
        event(
                switch (way) {
                    case UP -> "tilt-up";
                    case DOWN -> "tilt-down";
                    case LEFT -> "tilt-left";
                    case RIGHT -> "tilt-right";
                });
        eventIf(to.red().equals(hole) && board.get(hole.step(way)) != WALL, "falls-on-the-way");
        eventIf(
                layers.stream()
                        .limit(tiltsMade + 1L)
                        .flatMap(List::stream)
                        .anyMatch(other -> other.red().equals(to.red()) && !other.equals(to)),
                "red-returns");
        noticeRolling(after, way);
        super.replay(way);
    }

    private void noticeRolling(Places from, Direction way) {
        Places to = tilted(from, way);
        if (isLost(to)) {
            event(to.red().equals(hole) ? "both-sink" : "blue-sinks");
        } else if (!to.red().equals(hole)) {
            eventIf(to.red().step(way).equals(to.blue()) || to.blue().step(way).equals(to.red()), "marbles-meet");
        }
    }

    private Object answerInFixedOrder(boolean redFirst) {
        return MarblesMistakes.rollingInFixedOrder(redFirst).apply(input).run();
    }
}
