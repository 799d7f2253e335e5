package gichul.problems.teams;

import java.util.List;

/**
 * Two teams.
 *
 * @param start the team of the first player
 * @param link the other
 */
public record Split(Team start, Team link) {
    static Split of(Players players, List<Integer> start) {
        List<Integer> link = players.others(start);
        return new Split(new Team(start, players.strength(start)), new Team(link, players.strength(link)));
    }

    /** Returns the answer: the difference between the strengths. */
    public long gap() {
        return Math.abs(start.strength() - link.strength());
    }
}
