package gichul.problems.teams;

import gichul.grid.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One input of the problem.
 *
 * @param synergy what the row's player adds to a team that also has the column's, from 0 to 10^9. It is square, with an
 *     even side of up to 30. Its diagonal is not used.
 */
public record Players(Grid<Integer> synergy) {
    static final int MAX_COUNT = 30;
    static final int MAX_SYNERGY = 1_000_000_000;

    /** Rejects a matrix that cannot be split, or is past the limits. */
    public Players {
        if (synergy.rows() != synergy.columns()
                || synergy.rows() % 2 != 0
                || synergy.rows() > MAX_COUNT
                || Collections.min(synergy.values()) < 0
                || Collections.max(synergy.values()) > MAX_SYNERGY) {
            throw new IllegalArgumentException(
                    "the matrix is square, with an even side of up to 30 and values from 0 to 10^9");
        }
    }

    int count() {
        return synergy.rows();
    }

    long strength(List<Integer> team) {
        long strength = 0;
        for (int one : team) {
            for (int other : team) {
                strength += one == other ? 0 : synergy.get(one, other);
            }
        }
        return strength;
    }

    /** Returns everyone who is not in the team. */
    List<Integer> others(List<Integer> team) {
        List<Integer> others = new ArrayList<>();
        for (int player = 0; player < count(); player++) {
            if (!team.contains(player)) {
                others.add(player);
            }
        }
        return others;
    }
}
