package gichul.problems.lake;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Flood;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Stones make waves on a lake. The waves stir up mud, and the mud weakens later waves. O(turns x k x n x m) for each
 * case.
 */
class LakeWaves extends Simulation {
    static final int LAST_TURN = 50;

    final List<Input> cases;

    int caseNumber = 1;
    int turn;
    List<Stone> stones = List.of();
    List<Integer> scores = new ArrayList<>();
    Board waves;
    Board mud;
    /** Whether a turn is being scored. The picture shows the waves and the stones only then. */
    boolean isScoring;

    LakeWaves(Input input) {
        cases = input.each("cases");
        waves = new Board(cases.get(0).number("n"), cases.get(0).number("m"));
        mud = waves.copy();
    }

    @Override
    protected Object run() {
        StringJoiner lines = new StringJoiner("\n");
        for (int index = 0; index < cases.size(); index++) {
            caseNumber = index + 1;
            begin(cases.get(index));
            prints(1);
            phase("case", caseNumber, stones.size());
            int last = lastTurn();
            while (turn < last) {
                turn++;
                nextTurn();
                playTurn();
            }
            StringJoiner line = new StringJoiner(" ").add("#" + caseNumber);
            scores.forEach(score -> line.add(score.toString()));
            lines.add(line.toString());
        }
        return lines;
    }

    void begin(Input lake) {
        turn = 0;
        scores = new ArrayList<>();
        waves = new Board(lake.number("n"), lake.number("m"));
        mud = waves.copy();
        stones = new ArrayList<>();
        for (int[] catapult : lake.array("catapults")) {
            int range = catapult[4];
            Cell target = new Cell(waves.rows() - range, catapult[0]);
            for (int shot = 0; shot < catapult[5]; shot++) {
                stones.add(new Stone(catapult[1] + shot * catapult[2], range, target, catapult[3]));
            }
        }
    }

    int lastTurn() {
        return Math.min(LAST_TURN, lastLanding());
    }

    int lastLanding() {
        int last = 0;
        for (Stone stone : stones) {
            last = Math.max(last, landsOn(stone));
        }
        return last;
    }

    int landsOn(Stone stone) {
        return stone.firedOn() + stone.range() - 1;
    }

    List<Stone> landing() {
        List<Stone> landing = new ArrayList<>(stones);
        landing.removeIf(stone -> landsOn(stone) != turn);
        return landing;
    }

    void playTurn() {
        waves = wavesOf(landing());
        score();
        settleAndDrift();
        stir();
    }

    Board wavesOf(List<Stone> landing) {
        Board made = new Board(mud.rows(), mud.columns());
        for (Stone stone : landing) {
            for (Cell cell : made.cells()) {
                made.set(cell, withWave(made.get(cell), strength(stone, cell)));
            }
        }
        return made;
    }

    static int strength(Stone stone, Cell cell) {
        return 3 * stone.weight() - 5 * Cells.manhattan(stone.target(), cell);
    }

    int withWave(int wave, int strength) {
        return wave + Math.max(0, strength);
    }

    void score() {
        int score = 0;
        for (Cell cell : waves.cellsWhere(wave -> wave > 0)) {
            score += worth(cell);
        }
        scores.add(score);
        int landed = landing().size();
        isScoring = true;
        prints(1);
        phase(landed == 0 ? "calm" : "waves", caseNumber, turn, landed, score);
        isScoring = false;
    }

    int worth(Cell cell) {
        return Math.max(0, waves.get(cell) - mud.get(cell));
    }

    void settleAndDrift() {
        if (!muddy().isEmpty()) {
            settle();
            phase("settle", caseNumber, turn);
            drift();
            phase("current", caseNumber, turn);
        }
    }

    void settle() {
        Board next = mud.copy();
        for (Cell cell : muddy()) {
            next.set(cell, settled(cell));
        }
        mud = next;
    }

    int settled(Cell cell) {
        return Math.max(0, mud.get(cell) - (isSurrounded(cell) ? 1 : 2));
    }

    boolean isSurrounded(Cell cell) {
        return mud.neighbours(cell, level -> level > 0).size() == 4;
    }

    void drift() {
        Board next = new Board(mud.rows(), mud.columns());
        for (Cell cell : mud.cellsWhere(level -> level != 0)) {
            if (cell.column() > 0) {
                next.set(cell.step(Direction.LEFT), mud.get(cell));
            }
        }
        mud = next;
    }

    void stir() {
        if (landing().isEmpty()) {
            return;
        }
        List<Integer> means = new ArrayList<>();
        for (List<Cell> patch : patches()) {
            int total = 0;
            for (Cell cell : patch) {
                total += waves.get(cell);
            }
            int mean = total / patch.size();
            patch.forEach(cell -> addMud(cell, mean));
            means.add(mean);
        }
        phase("stir", caseNumber, turn, means);
    }

    List<List<Cell>> patches() {
        List<List<Cell>> patches = Flood.regions(waves, cell -> waves.get(cell) > 0 ? joinedTo(cell) : List.of());
        patches.removeIf(patch -> waves.get(patch.get(0)) <= 0);
        return patches;
    }

    List<Cell> joinedTo(Cell cell) {
        return waves.neighbours(cell, wave -> wave > 0);
    }

    void addMud(Cell cell, int amount) {
        mud.add(cell, amount);
    }

    List<Cell> muddy() {
        return mud.cellsWhere(level -> level > 0);
    }
}
