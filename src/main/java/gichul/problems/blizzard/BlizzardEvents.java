package gichul.problems.blizzard;

import gichul.description.Input;
import java.util.List;

/** The right simulation, which also notices when each rule of the task applies. */
final class BlizzardEvents extends Blizzard {
    private int spellsLeft;

    BlizzardEvents(Input input, Spells rules) {
        super(input, rules);
        spellsLeft = input.number("M");
    }

    @Override
    void cast(int[] spell) {
        spellsLeft--;
        long destroyed = placesHit(spell).stream()
                .filter(place -> place < marbles.size())
                .count();
        eventIf(destroyed > 0, "destroys");
        eventIf(destroyed > 1, "destroys-several");
        eventIf(destroyed < spell[1], "hits-empty-cell");
        super.cast(spell);
    }

    @Override
    List<Run> exploding(int wave) {
        List<Run> runs = super.exploding(wave);
        eventIf(!runs.isEmpty(), "sets-off");
        eventIf(runs.size() > 1, "several-runs");
        for (Run run : runs) {
            event(run.length() == EXPLODING_RUN ? "run-of-four" : "longer-run");
            eventIf(run.from() + run.length() == marbles.size(), "last-run-explodes");
        }
        return runs;
    }

    /** The split after the last spell cannot change the score. */
    @Override
    List<Run> splitting() {
        List<Run> runs = super.splitting();
        if (spellsLeft > 0) {
            eventIf(!runs.isEmpty(), "splits");
            eventIf(2 * runs.size() >= room(), "fills-the-spiral");
        }
        return runs;
    }
}
