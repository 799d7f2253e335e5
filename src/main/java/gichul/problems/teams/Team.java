package gichul.problems.teams;

import java.util.List;

/**
 * One of the two teams.
 *
 * @param players their rows in the matrix, in order, counting from 0
 * @param strength the sum over its pairs, both ways round
 */
public record Team(List<Integer> players, long strength) {
    /** Copies the players. */
    public Team {
        players = List.copyOf(players);
    }
}
