package gichul.problems.baggage;

import gichul.grid.Cell;

/** One bag. Until it enters the belt, its cell is the one where it will enter. */
final class Bag {
    final int number;
    final int due;
    final int weight;
    Cell cell;
    /** The number of turns in a row in which the bag could not move. */
    int stalls;

    boolean broken;
    /** The turn on which the bag was loaded, or 0 before that. */
    int loadedOn;

    Bag(int number, int due, Cell cell, int weight) {
        this.number = number;
        this.due = due;
        this.cell = cell;
        this.weight = weight;
    }

    int result() {
        return broken ? -loadedOn : loadedOn;
    }
}
