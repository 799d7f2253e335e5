package gichul.problems.conveyor;

import gichul.description.Input;
import gichul.kit.Phrase;
import java.util.stream.IntStream;

/** The right simulation, which also notices the rules that apply. */
final class ConveyorEvents extends Conveyor {
    private int round;
    private boolean rodeOff;
    private boolean[] beforeTheWalk = {};

    ConveyorEvents(Input input) {
        super(input);
    }

    @Override
    protected Object run() {
        Object rounds = super.run();
        eventIf(worn > enough, "more-than-k");
        eventIf(
                IntStream.range(exit + 1, durability.length).anyMatch(position -> durability[position] == 0),
                "worn-on-the-way-back");
        return rounds;
    }

    @Override
    void turnBelt() {
        round++;
        eventIf(round > durability.length, "second-lap");
        super.turnBelt();
    }

    @Override
    Phrase leaveAfterTurn() {
        rodeOff = robots[exit];
        eventIf(rodeOff, "rides-off");
        return super.leaveAfterTurn();
    }

    @Override
    int walk() {
        beforeTheWalk = robots.clone();
        return super.walk();
    }

    /** This is called only for a robot that is about to walk, or to be loaded at position 0. */
    @Override
    boolean canEnter(int position) {
        boolean free = super.canEnter(position);
        if (position == 0) {
            eventIf(!free, "no-load");
        } else if (free) {
            event(position == exit ? "walks-off" : "walks");
            eventIf(position == exit && rodeOff, "exit-just-freed");
            eventIf(beforeTheWalk[position], "oldest-first");
        } else {
            event(durability[position] == 0 ? "worn-slot-ahead" : "robot-ahead");
        }
        return free;
    }
}
