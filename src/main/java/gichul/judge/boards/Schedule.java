package gichul.judge.boards;

import gichul.judge.boards.RightBoards.Stage;
import gichul.kit.lists.Combinations;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The steps after which a program prints, given where in its loop the prints stand.
 *
 * @param places how many print statements the schedule needs
 * @param onceATurn whether it is one print at the top or the bottom of the loop, with at most one more before the loop
 */
record Schedule(List<Stage> stages, int places, boolean onceATurn) {
    private static final int MAX_PLACES = 12;
    // These names cannot clash with a phase's, since no phase has a space in its name.
    private static final String TURN_END = "turn end";
    private static final String TURN_START = "turn start";

    /**
     * One moment at which the run passes a place where a print may stand: after a phase, or at either end of a turn.
     */
    private record Moment(String place, Stage stage) {
        boolean isAPhase() {
            return place.equals(stage.phase());
        }
    }

    /**
     * One function of a program often does several steps of the trace in a row, and is followed by one print. Such a
     * row of steps is a stretch. A print may follow each step, each stretch, or only the first stretch of each turn.
     */
    private enum Grouping {
        EACH_STEP,
        EACH_STRETCH,
        FIRST_STRETCH_OF_A_TURN
    }

    /** Returns every schedule, the simplest first. */
    static List<Schedule> all(RightBoards right) {
        List<Moment> moments = moments(right);
        List<String> places = Stream.concat(
                        Stream.of(TURN_END, TURN_START), moments.stream().map(Moment::place))
                .distinct()
                .limit(MAX_PLACES)
                .toList();
        List<List<Stage>> onceATurn = onceATurn(moments);
        Set<List<Long>> seen = new HashSet<>();
        List<Schedule> schedules = new ArrayList<>();
        for (int count = 1; count <= places.size(); count++) {
            for (List<Integer> choice : Combinations.list(places.size(), count)) {
                Set<String> chosen = choice.stream().map(places::get).collect(Collectors.toSet());
                for (Grouping grouping : Grouping.values()) {
                    List<Stage> stages = printed(moments, chosen, grouping);
                    if (!stages.isEmpty()
                            && seen.add(stages.stream().map(Stage::number).toList())) {
                        schedules.add(new Schedule(stages, count, onceATurn.contains(stages)));
                    }
                }
            }
        }
        return schedules;
    }

    /** Returns whether it is one print somewhere in the loop, with at most one more outside it. */
    boolean isOnePrintInTheLoop() {
        return places <= 2 && stages.stream().map(Stage::turn).distinct().count() == stages.size();
    }

    private static List<List<Stage>> onceATurn(List<Moment> moments) {
        List<Stage> tops = printed(moments, Set.of(TURN_START), Grouping.EACH_STEP);
        List<Stage> bottoms = printed(moments, Set.of(TURN_END), Grouping.EACH_STEP);
        return List.of(
                tops,
                bottoms,
                Stream.concat(Stream.of(moments.get(0).stage()), bottoms.stream())
                        .toList(),
                // Some problems have steps before the first turn, such as loading the parcels.
                Stream.concat(tops.stream().limit(1), bottoms.stream()).toList());
    }

    private static List<Moment> moments(RightBoards right) {
        List<Stage> stages = right.stages;
        List<Moment> moments = new ArrayList<>(List.of(new Moment(stages.get(0).phase(), stages.get(0))));
        for (int index = 1; index < stages.size(); index++) {
            Stage before = stages.get(index - 1);
            Stage stage = stages.get(index);
            // The step that gives the answer comes after the loop, though it has the last turn's number.
            boolean isTheAnswer = right.reachesTheAnswer() && index == stages.size() - 1;
            if (before.turn() > 0 && (isTheAnswer || stage.turn() != before.turn())) {
                moments.add(new Moment(TURN_END, before));
            }
            if (!isTheAnswer && stage.turn() != before.turn()) {
                moments.add(new Moment(TURN_START, before));
            }
            moments.add(new Moment(stage.phase(), stage));
        }
        return moments;
    }

    private static List<Stage> printed(List<Moment> moments, Set<String> places, Grouping grouping) {
        List<Stage> stages = new ArrayList<>();
        long turnOfTheLastStretch = -1;
        for (int index = 0; index < moments.size(); index++) {
            Moment moment = moments.get(index);
            if (!places.contains(moment.place())) {
                continue;
            }
            if (moment.isAPhase() && grouping != Grouping.EACH_STEP) {
                Moment next = moments.get(Math.min(index + 1, moments.size() - 1));
                boolean goesOn = index + 1 < moments.size() && next.isAPhase() && places.contains(next.place());
                boolean isLate = grouping == Grouping.FIRST_STRETCH_OF_A_TURN
                        && moment.stage().turn() == turnOfTheLastStretch;
                if (goesOn || isLate) {
                    continue;
                }
                turnOfTheLastStretch = moment.stage().turn();
            }
            stages.add(moment.stage());
        }
        return stages;
    }
}
