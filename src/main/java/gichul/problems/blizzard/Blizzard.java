package gichul.problems.blizzard;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Phrase;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Spiral;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Each spell destroys marbles on a spiral. Long runs then explode, and the others split. O(M x waves x N^2). */
class Blizzard extends Simulation {
    static final int EMPTY = 0;
    static final int EXPLODING_RUN = 4;

    final int side;
    final Cell centre;
    /** The cells that can hold a marble, from the centre outward. */
    final List<Cell> track;
    /** The index of each cell on the track, and -1 for the centre. */
    final Board placeOf;

    private final Spells rules;
    private final int[][] spells;
    /** The marbles along the track. A destroyed marble is EMPTY until {@link #closeUp} removes it. */
    List<Integer> marbles = new ArrayList<>();

    int score;

    /** A stretch of equal marbles, with no equal marble just before or after it. */
    record Run(int from, int length, int value) {}

    Blizzard(Input input, Spells rules) {
        this.rules = rules;
        side = input.number("N");
        spells = input.array("spells");
        List<Cell> spiral = Spiral.cells(side);
        centre = spiral.get(0);
        track = spiral.subList(1, spiral.size());
        placeOf = Board.filled(side, side, -1);
        Board board = Board.of(input.table("marbles"));
        for (Cell cell : track) {
            placeOf.set(cell, marbles.size());
            marbles.add(board.get(cell));
        }
        // The input has no gap between its marbles, so all the empty cells are at the end.
        marbles.subList(marbles.size() - Collections.frequency(marbles, EMPTY), marbles.size())
                .clear();
    }

    @Override
    protected Object run() {
        for (int[] spell : spells) {
            nextTurn();
            cast(spell);
            closeUp();
            for (int wave = 1; explode(wave); wave++) {
                event("wave-" + wave);
                closeUp();
            }
            split();
        }
        return score;
    }

    void cast(int[] spell) {
        for (int place : placesHit(spell)) {
            if (place < marbles.size()) {
                score += rules.score() ? marbles.get(place) : 0;
                destroy(place);
            }
        }
        phase("cast", rules.way(spell[0]), spell[1]);
    }

    /** Returns the indices on the track, nearest first. */
    final List<Integer> placesHit(int[] spell) {
        List<Integer> places = new ArrayList<>();
        Cell cell = centre;
        for (int distance = 1; distance <= spell[1]; distance++) {
            cell = cell.step(rules.way(spell[0]));
            places.add(placeOf.get(cell));
        }
        return places;
    }

    void destroy(int place) {
        marbles.set(place, EMPTY);
    }

    private void closeUp() {
        if (marbles.removeIf(marble -> marble == EMPTY)) {
            phase("close-up");
        }
    }

    private boolean explode(int wave) {
        List<Run> exploding = exploding(wave);
        if (exploding.isEmpty()) {
            return false;
        }
        int before = score;
        for (Run run : exploding) {
            score += run.length() * run.value();
            Collections.fill(marbles.subList(run.from(), run.from() + run.length()), EMPTY);
        }
        phase("explode", wave, exploding.size(), score - before, score);
        return true;
    }

    List<Run> exploding(int wave) {
        List<Run> runs = runs();
        runs.removeIf(run -> run.length() < EXPLODING_RUN);
        return runs;
    }

    private void split() {
        if (marbles.isEmpty()) {
            event("none-left");
        }
        List<Integer> pairs = new ArrayList<>();
        splitting().forEach(run -> pairs.addAll(pairFor(run)));
        int lost = Math.max(0, pairs.size() - room());
        marbles = new ArrayList<>(pairs.subList(0, pairs.size() - lost));
        phase("split", lost > 0 ? Phrase.of("cut-off", lost) : Phrase.NONE);
    }

    List<Run> splitting() {
        return runs();
    }

    List<Integer> pairFor(Run run) {
        return List.of(run.length(), run.value());
    }

    int room() {
        return track.size();
    }

    final List<Run> runs() {
        List<Run> runs = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= marbles.size(); to++) {
            if (to == marbles.size() || !marbles.get(to).equals(marbles.get(from))) {
                runs.add(new Run(from, to - from, marbles.get(from)));
                from = to;
            }
        }
        return runs;
    }
}
