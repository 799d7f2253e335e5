package gichul.problems.ruins;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/** Each turn the best of 27 rotations is made, and relics are taken until none is left. O(K x 27 x 25 + M). */
class AncientRuins extends Simulation {
    static final int HOLE = 0;
    static final int SMALLEST_RELIC = 3;

    final int turns;
    final Table spares;
    Board board;
    int sparesUsed;
    /** This turn's score so far. */
    int score;
    /** The rotation that is being tried, or has just been made. */
    Optional<Rotation> shown = Optional.empty();
    /** The holes that have just been filled, in order. */
    List<Cell> filled = List.of();

    /** @param value how many pieces the relics of the result hold */
    record Rotation(Cell centre, int angle, Board result, int value) {}

    AncientRuins(Input input) {
        turns = input.number("K");
        board = Board.of(input.table("board"));
        spares = input.table("spares");
    }

    @Override
    protected Object run() {
        StringJoiner scores = new StringJoiner(" ");
        for (int turn = 1; turn <= turns; turn++) {
            nextTurn();
            score = 0;
            Choice<Rotation> best = choose(tryRotations(), bestFirst());
            if (best.value().value() == 0) {
                phase("nothing");
                endEarly(scores);
                break;
            }
            rotate(best.value(), best.tieBreak());
            collectRelics();
            scores.add(Integer.toString(score));
        }
        return scores;
    }

    /** Each rotation is tried on a copy. The trace shows only those that beat all earlier ones. */
    List<Rotation> tryRotations() {
        List<Rotation> rotations = new ArrayList<>();
        int most = 0;
        beginSearch();
        for (int angle = 90; angle <= 270; angle += 90) {
            for (int column = 1; column <= 3; column++) {
                for (int row = 1; row <= 3; row++) {
                    Cell centre = new Cell(row, column);
                    Board result = turned(centre, angle);
                    Rotation rotation = new Rotation(centre, angle, result, valueOf(result));
                    rotations.add(rotation);
                    if (rotation.value() > most) {
                        most = rotation.value();
                        shown = Optional.of(rotation);
                        phase("try", centre, angle, most);
                    }
                }
            }
        }
        endSearch();
        shown = Optional.empty();
        return rotations;
    }

    Board turned(Cell centre, int angle) {
        Board copy = board.copy();
        for (int done = 0; done < angle; done += 90) {
            copy.turnRight(Rectangle.around(centre));
        }
        return copy;
    }

    /** Only the relics that the rotation itself makes count, not those that new pieces would make later. */
    int valueOf(Board result) {
        return relicCells(result).size();
    }

    Ranking<Rotation> bestFirst() {
        return Ranking.highest("value", Rotation::value)
                .thenLowest("angle", Rotation::angle)
                .thenLowest("column", rotation -> rotation.centre().column())
                .thenLowest("row", rotation -> rotation.centre().row());
    }

    /** The turn that finds nothing prints nothing. */
    void endEarly(StringJoiner scores) {
        event("ends-early");
    }

    void rotate(Rotation rotation, Phrase tieBreak) {
        board = rotation.result();
        shown = Optional.of(rotation);
        phase("rotate", rotation.centre(), rotation.angle(), rotation.value(), tieBreak);
        shown = Optional.empty();
    }

    void collectRelics() {
        boolean more = true;
        while (more) {
            removeRelics();
            more = refill();
        }
    }

    void removeRelics() {
        List<Cell> cells = relicCells(board);
        for (Cell cell : cells) {
            board.set(cell, HOLE);
        }
        score += cells.size();
        phase("remove", cells.size(), score);
    }

    /** Returns whether the new pieces make a relic. */
    boolean refill() {
        List<Cell> holes = holes();
        holes.sort(fillOrder());
        List<Integer> pieces = new ArrayList<>();
        for (Cell hole : holes) {
            board.set(hole, nextSpare());
            pieces.add(board.get(hole));
        }
        boolean more = !relicCells(board).isEmpty();
        prints(more ? 0 : 1);
        filled = holes;
        phase("refill", pieces, Phrase.of(more ? "chain" : "settled", score));
        filled = List.of();
        return more;
    }

    List<Cell> holes() {
        return board.cellsWhere(piece -> piece == HOLE);
    }

    Ranking<Cell> fillOrder() {
        return Ranking.lowest("column", Cell::column).thenHighest("row", Cell::row);
    }

    int nextSpare() {
        return spares.getInt(Objects.checkIndex(sparesUsed++, spares.rows()), 0);
    }

    List<Cell> relicCells(Board pieces) {
        List<Cell> cells = new ArrayList<>();
        for (List<Cell> group : Flood.regions(pieces)) {
            if (group.size() >= SMALLEST_RELIC && pieces.get(group.get(0)) != HOLE) {
                cells.addAll(group);
            }
        }
        return cells;
    }
}
