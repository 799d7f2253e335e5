package gichul.problems.proctors;

import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.Simulation;

/** Every room gets its chief, and enough assistants for the candidates who are left. O(N). */
class ExamProctors extends Simulation {
    final Table candidates;
    final int perChief;
    final int perAssistant;
    int roomsDone;
    /** The total can reach 10^12, which is far too large for an int. */
    long total;

    ExamProctors(Input input) {
        candidates = input.table("A");
        perChief = input.number("B");
        perAssistant = input.number("C");
    }

    @Override
    protected Object run() {
        while (roomsDone < candidates.rows()) {
            nextTurn();
            int inRoom = candidates.getInt(roomsDone++, 0);
            int proctors = chiefs(inRoom) + assistants(inRoom);
            total += proctors;
            phase("room", inRoom, Math.max(0, inRoom - perChief), proctors, total);
        }
        return total;
    }

    int chiefs(int inRoom) {
        return 1;
    }

    int assistants(int inRoom) {
        return roundedUp(Math.max(0, inRoom - perChief), perAssistant);
    }

    static int roundedUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
