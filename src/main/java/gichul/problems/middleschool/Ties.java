package gichul.problems.middleschool;

import gichul.grid.Cell;
import gichul.kit.Ranking;

/** Which of the largest groups is removed, and which block is a group's anchor. */
record Ties(Ranking<MiddleSchool.Group> bestFirst, Ranking<Cell> anchorFirst) {
    static final Ties MOST_RAINBOWS = new Ties(
            Ranking.<MiddleSchool.Group>highest("size", group -> group.cells().size())
                    .thenHighest("rainbows", MiddleSchool.Group::rainbows)
                    .thenHighest("row", group -> group.anchor().row())
                    .thenHighest("column", group -> group.anchor().column()),
            Ranking.lowest("row", Cell::row).thenLowest("column", Cell::column));

    static final Ties FEWEST_RAINBOWS = new Ties(
            MOST_RAINBOWS.bestFirst.reversing("rainbows").reversing("column"),
            MOST_RAINBOWS.anchorFirst.reversing("row"));
}
