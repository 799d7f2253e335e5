package gichul.problems.robot;

import gichul.contract.Trace;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.text.Message;
import gichul.text.Texts;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Draws the robot's run. The steps show every move of a short one, and a long one in stages that say what they skip.
 */
final class RobotStory {
    private static final Texts TEXTS = RoomMarks.TEXTS;
    private static final int MAX_SIDE = 100;
    private static final int MAX_MOVES_ALL_SHOWN = 300;
    private static final int MAX_STAGES = 60;

    private RobotStory() {}

    static Story of(Room room) {
        requireDrawable(room);
        Cleaning cleaning = RobotSolver.solve(room);
        return new Story(solution(room, cleaning), () -> {
            Trace trace = RobotTrace.of(room);
            int moves = cleaning.moves().size();
            return moves <= MAX_MOVES_ALL_SHOWN ? trace.pictures(step -> true) : stages(trace, 1 + moves / MAX_STAGES);
        });
    }

    static void requireDrawable(Room room) {
        if (Math.max(room.walls().rows(), room.walls().columns()) > MAX_SIDE) {
            throw new UserError(TEXTS.message("too-large", MAX_SIDE));
        }
    }

    static Scene solution(Room room, Cleaning cleaning) {
        Cell wall = cleaning.end().step(cleaning.heading().opposite());
        return new Scene(
                ending(room, cleaning),
                RoomMarks.after(room, cleaning.moves()).stoppedBy(wall).panel());
    }

    static Message ending(Room room, Cleaning cleaning) {
        int dirty = Collections.frequency(room.walls().values(), false) - cleaning.cleanedCells();
        Cell end = cleaning.end();
        return TEXTS.message(
                "solution", end.row(), end.column(), name(cleaning.heading()), cleaning.cleanedCells(), dirty);
    }

    static Message name(Direction heading) {
        return TEXTS.message(heading.name().toLowerCase(Locale.ROOT));
    }

    private static List<Scene> stages(Trace trace, int stride) {
        long last = trace.count() - 1;
        List<Scene> scenes = new ArrayList<>();
        trace.replay(0, step -> {
            if (step.number() % stride == 0 || step.number() == last) {
                long firstSkipped = (scenes.size() - 1L) * stride + 1;
                Message caption = step.number() == 0 || step.number() == firstSkipped
                        ? step.caption()
                        : TEXTS.message("stage", firstSkipped, step.number() - 1, step.caption());
                scenes.add(new Scene(caption, step.picture().get().panels()));
            }
            return true;
        });
        return scenes;
    }
}
