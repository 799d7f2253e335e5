package gichul.problems.tourpackages;

import gichul.description.Command;

/** A package. Its cost is not stored here, since the cost changes with the start city. */
record Tour(int id, int revenue, int dest) {
    /**
     * The distance of a city that cannot be reached. It is above any revenue, and a road's length can still be added to
     * it.
     */
    static final int NO_ROUTE = 1_000_000_000;

    static Tour of(Command listing) {
        return new Tour(listing.number("id"), listing.number("revenue"), listing.number("dest"));
    }
}
