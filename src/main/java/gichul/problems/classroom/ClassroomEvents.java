package gichul.problems.classroom;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Choice;
import java.util.List;

/** The right simulation, which also notices when each rule of the task applies. */
final class ClassroomEvents extends Classroom {
    ClassroomEvents(Input input) {
        super(input);
    }

    /** In every input the first students have ties, so a tie counts only when the seat is beside a liked student. */
    @Override
    Choice<Seat> pick(List<Seat> free) {
        Choice<Seat> choice = super.pick(free);
        Seat best = choice.value();
        eventIf(best.liked() + best.free() == 0, "nothing-around");
        for (Seat other : free) {
            eventIf(other.free() > best.free(), "liked-before-free");
            if (best.liked() > 0 && other.liked() == best.liked() && !other.equals(best)) {
                if (other.free() < best.free()) {
                    event("free-decides");
                } else {
                    event(other.cell().row() == best.cell().row() ? "column-decides" : "row-decides");
                }
            }
        }
        return choice;
    }

    @Override
    int likedInTheEnd(Student student, Cell cell) {
        int liked = super.likedInTheEnd(student, cell);
        eventIf(!students.get(student.number() - 1).equals(student), "out-of-order");
        eventIf(liked == 0, "nobody-liked");
        eventIf(liked == 3, "three-liked");
        return liked;
    }
}
