package gichul.problems.maze;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Each second the runners step towards the exit, and then a square round the exit turns. O(K x (M + N x N)). */
class MazeRunner extends Simulation {
    static final int EMPTY = 0;

    final int seconds;
    final Board maze;
    /** The cells of the runners who are still in the maze. */
    final List<Cell> runners = new ArrayList<>();

    Cell exit;
    int steps;
    /** The steps that have just been taken. */
    final List<Move> moves = new ArrayList<>();
    /** This second's square, from when it is chosen until it has turned. */
    Optional<Rectangle> square = Optional.empty();

    record Move(Cell from, Direction way) {}

    MazeRunner(Input input) {
        seconds = input.number("K");
        maze = Board.of(input.table("maze"));
        for (int runner = 0; runner < input.number("M"); runner++) {
            runners.add(Cells.read(input.table("runners"), runner, 0, 1));
        }
        exit = new Cell(input.number("er") - 1, input.number("ec") - 1);
    }

    @Override
    protected Object run() {
        for (int second = 1; second <= seconds && !runners.isEmpty(); second++) {
            nextTurn();
            moveRunners();
            if (rotates()) {
                rotate(chooseSquare());
            }
        }
        return steps + "\n" + (exit.row() + 1) + " " + (exit.column() + 1);
    }

    void moveRunners() {
        for (int runner = 0; runner < runners.size(); runner++) {
            Cell from = runners.get(runner);
            Optional<Direction> way = wayFrom(from);
            if (way.isPresent()) {
                runners.set(runner, from.step(way.get()));
                moves.add(new Move(from, way.get()));
            }
        }
        int escaped = Collections.frequency(runners, exit);
        steps += stepsTaken();
        int stuck = runners.size() - moves.size();
        runners.removeAll(List.of(exit));
        phase(
                "move",
                moves.size(),
                steps,
                stuck == 0 ? Phrase.NONE : Phrase.of("stuck", stuck),
                escaped == 0 ? Phrase.NONE : Phrase.of("escaped", escaped));
        moves.clear();
    }

    Optional<Direction> wayFrom(Cell runner) {
        for (Direction way : waysNearer(runner)) {
            if (maze.get(runner.step(way)) == EMPTY) {
                return Optional.of(way);
            }
        }
        return Optional.empty();
    }

    /** At most one vertical and one horizontal step lead nearer to the exit. The vertical one comes first. */
    List<Direction> waysNearer(Cell runner) {
        List<Direction> ways = new ArrayList<>();
        if (runner.row() != exit.row()) {
            ways.add(runner.row() < exit.row() ? Direction.DOWN : Direction.UP);
        }
        if (runner.column() != exit.column()) {
            ways.add(runner.column() < exit.column() ? Direction.RIGHT : Direction.LEFT);
        }
        return ways;
    }

    int stepsTaken() {
        return moves.size();
    }

    /** A square turns in the last second too, but not once every runner has escaped. */
    boolean rotates() {
        return !runners.isEmpty();
    }

    Rectangle chooseSquare() {
        Choice<Rectangle> best = choose(squaresWith(runners), bestSquareFirst());
        square = Optional.of(best.value());
        if (best.value().width() == maze.rows()) {
            event("whole-maze");
        }
        phase("square", best.value().width(), best.value().corner(), best.tieBreak());
        return best.value();
    }

    /** Returns, for each of the runners, all the smallest squares that hold both that runner and the exit. */
    List<Rectangle> squaresWith(List<Cell> candidates) {
        List<Rectangle> squares = new ArrayList<>();
        for (Cell runner : candidates) {
            int side = 1 + Math.max(Math.abs(runner.row() - exit.row()), Math.abs(runner.column() - exit.column()));
            for (int top : starts(runner.row(), exit.row(), side)) {
                for (int left : starts(runner.column(), exit.column(), side)) {
                    squares.add(new Rectangle(top, left, side, side));
                }
            }
        }
        return squares;
    }

    /**
     * Returns the first rows of all squares of this side that cover both rows and stay in the maze. It works for
     * columns too.
     */
    private List<Integer> starts(int one, int other, int side) {
        List<Integer> starts = new ArrayList<>();
        for (int start = 0; start + side <= maze.rows(); start++) {
            if (start <= Math.min(one, other) && Math.max(one, other) < start + side) {
                starts.add(start);
            }
        }
        return starts;
    }

    Ranking<Rectangle> bestSquareFirst() {
        return Ranking.lowest("side", Rectangle::width)
                .thenLowest("top", Rectangle::top)
                .thenLowest("left", Rectangle::left);
    }

    void rotate(Rectangle chosen) {
        turnWalls(chosen);
        turnRunners(chosen);
        turnExit(chosen);
        weaken(chosen.cells());
        phase("rotate", exit);
        square = Optional.empty();
    }

    void turnWalls(Rectangle chosen) {
        maze.turnRight(chosen);
    }

    void turnRunners(Rectangle chosen) {
        runners.replaceAll(chosen::turnedRight);
    }

    void turnExit(Rectangle chosen) {
        exit = chosen.turnedRight(exit);
    }

    void weaken(List<Cell> cells) {
        for (Cell cell : cells) {
            if (maze.get(cell) != EMPTY) {
                maze.add(cell, -1);
            }
        }
    }
}
