package gichul.problems.gears;

import java.util.List;

/**
 * How the gears stand after the last move.
 *
 * @param gears from left to right
 */
public record Standing(List<Gear> gears) {
    /** Copies the gears. */
    public Standing {
        gears = List.copyOf(gears);
    }

    /** Returns the answer: 1, 2, 4 and 8 for the gears whose top tooth is an S pole. */
    public int score() {
        int score = 0;
        for (int i = 0; i < gears.size(); i++) {
            score += gears.get(i).isSouth(Gear.TOP) ? 1 << i : 0;
        }
        return score;
    }
}
