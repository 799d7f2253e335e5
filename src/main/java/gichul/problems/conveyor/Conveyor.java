package gichul.problems.conveyor;

import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.Phrase;
import gichul.kit.Simulation;

/** The belt turns, the robots walk, and a new one gets on, until enough slots are worn out. O(rounds x N). */
class Conveyor extends Simulation {
    final int enough;
    /** The position at which robots get off. Positions count from 0 here. */
    final int exit;

    final int[] durability;
    /** Robots never reach the lower half, so this covers only the upper one. */
    final boolean[] robots;

    int worn;

    Conveyor(Input input) {
        enough = input.number("K");
        exit = input.number("N") - 1;
        robots = new boolean[exit + 1];
        durability = new int[2 * robots.length];
        Table given = input.table("A");
        for (int position = 0; position < durability.length; position++) {
            durability[position] = given.getInt(position, 0);
        }
    }

    @Override
    protected Object run() {
        int round = 0;
        while (!isOver()) {
            round++;
            nextTurn();
            turnBelt();
            phase("turn", leaveAfterTurn());
            int walked = walk();
            phase(walked > 0 ? "walk" : "no-walk", walked, leaveAfterWalk());
            phase(load() ? "load" : "no-load", worn, enough);
        }
        return printed(round);
    }

    boolean isOver() {
        return worn >= enough;
    }

    void turnBelt() {
        int last = durability[durability.length - 1];
        System.arraycopy(durability, 0, durability, 1, durability.length - 1);
        durability[0] = last;
        System.arraycopy(robots, 0, robots, 1, exit);
        robots[0] = false;
    }

    Phrase leaveAfterTurn() {
        return leave();
    }

    Phrase leaveAfterWalk() {
        return leave();
    }

    private Phrase leave() {
        if (!robots[exit]) {
            return Phrase.NONE;
        }
        robots[exit] = false;
        return Phrase.of("leaves", exit + 1);
    }

    /**
     * Moves the robots, the oldest first, and returns how many walked. The oldest is always the nearest to the exit.
     */
    int walk() {
        int walked = 0;
        for (int position = exit - 1; position >= 0; position--) {
            walked += stepFrom(position) ? 1 : 0;
        }
        return walked;
    }

    final boolean stepFrom(int position) {
        if (!robots[position] || !canEnter(position + 1)) {
            return false;
        }
        robots[position] = false;
        enter(position + 1);
        return true;
    }

    private boolean load() {
        if (!canEnter(0)) {
            return false;
        }
        enter(0);
        return true;
    }

    boolean canEnter(int position) {
        return !robots[position] && durability[position] > 0;
    }

    void enter(int position) {
        robots[position] = true;
        if (--durability[position] == 0) {
            worn++;
        }
    }

    int printed(int round) {
        return round;
    }
}
