package gichul.problems.rain;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Compass;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The clouds move and rain, the wet cells copy water, and the other cells make new clouds. O(M x N x N). */
class Rain extends Simulation {
    static final int CLOUD = 2;
    static final List<Compass> DIAGONALS =
            List.of(Compass.UP_LEFT, Compass.UP_RIGHT, Compass.DOWN_LEFT, Compass.DOWN_RIGHT);

    /** The directions that the input's codes 1 to 8 stand for. */
    private final List<Compass> ways;

    final int[][] commands;
    final Board water;
    List<Cell> clouds;
    /** Where it rained in the latest command. */
    Set<Cell> wet = Set.of();

    Rain(Input input, List<Compass> ways) {
        this.ways = ways;
        commands = input.array("commands");
        water = Board.of(input.table("water"));
        clouds = new Rectangle(water.rows() - 2, 0, 2, 2).cells();
    }

    @Override
    protected Object run() {
        for (int[] command : commands) {
            nextTurn();
            Compass way = ways.get(command[0] - 1);
            wet = Set.of();
            move(way, command[1]);
            phase("move", way.arrow(), command[1], clouds.size());

            wet = new LinkedHashSet<>(clouds);
            clouds = new ArrayList<>();
            wet.forEach(this::rainOn);
            phase("rain");

            wet.forEach(this::copyInto);
            phase("copy");

            for (Cell cell : water.cells()) {
                if (makesCloud(cell)) {
                    water.add(cell, -CLOUD);
                    clouds.add(cell);
                }
            }
            phase("gather", clouds.size());
        }
        long total = 0;
        for (Cell cell : water.cells()) {
            total += water.get(cell);
        }
        return total;
    }

    void move(Compass way, int steps) {
        clouds.replaceAll(cloud -> landing(way.from(cloud, steps)));
    }

    Cell landing(Cell unwrapped) {
        if (isPastOneLap(unwrapped.row()) || isPastOneLap(unwrapped.column())) {
            event("over-a-lap-backwards");
        }
        return water.wrapped(unwrapped);
    }

    /** Returns whether {@code (coordinate + N) % N}, a common way to wrap, gives a negative number. */
    private boolean isPastOneLap(int coordinate) {
        return (coordinate + water.rows()) % water.rows() < 0;
    }

    void rainOn(Cell cell) {
        water.add(cell, 1);
    }

    void copyInto(Cell cell) {
        for (Compass diagonal : DIAGONALS) {
            if (holdsWater(diagonal.from(cell, 1))) {
                water.add(cell, 1);
            }
        }
    }

    boolean holdsWater(Cell cell) {
        return water.contains(cell) && water.get(cell) > 0;
    }

    boolean makesCloud(Cell cell) {
        return water.get(cell) >= CLOUD && !wet.contains(cell);
    }
}
