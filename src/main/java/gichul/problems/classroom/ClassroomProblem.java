package gichul.problems.classroom;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.lists.Lists;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Shark Elementary School's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class ClassroomProblem extends SimulatedProblem<Classroom> {
    private static final Texts TEXTS = new Texts("problems/classroom/messages");
    private static final Study STUDY = Study.of(2021, Study.Stage.BASICS, Technique.SIMULATION, Technique.TIE_BREAKS);

    public ClassroomProblem() {
        super(
                new Facts(
                        "shark-elementary",
                        21608,
                        TEXTS,
                        ContestLimits.of(1, 1024).withNoExtraTime(),
                        STUDY),
                """
                line N 3..20
                rows students N*N: number 1..N*N, a 1..N*N, b 1..N*N, c 1..N*N, d 1..N*N
                unique students.number
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        int row = 0;
        for (int[] line : input.array("students")) {
            boolean fine = true;
            for (int one = 0; one < line.length; one++) {
                for (int other = 0; other < one; other++) {
                    fine &= line[one] != line[other];
                }
                fine &= line[one] <= input.number("N") * input.number("N");
            }
            limits.at("students", row++).require(fine, TEXTS.message("bad-likes", line[0]));
        }
    }

    /**
     * Draws each student's likes from the whole class, from those who sit down at about the same time, or from a few
     * popular students.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int count = drawn.number("N") * drawn.number("N");
        List<Integer> order =
                chance.shuffled(IntStream.rangeClosed(1, count).boxed().toList());
        int circle = chance.pick(List.of(count, count, 5, 6, 9));
        boolean sameForAll = chance.percent(30);
        int popular = chance.between(0, count - 1);
        return drawn.with("students", Table.of(Lists.indices(count), 1 + Classroom.LIKES, turn -> {
            int first = sameForAll ? popular : count + turn - circle / 2;
            Set<Integer> line = new LinkedHashSet<>(List.of(order.get(turn)));
            while (line.size() <= Classroom.LIKES) {
                line.add(order.get((first + chance.between(0, circle - 1)) % count));
            }
            return line.stream().mapToLong(number -> number).toArray();
        }));
    }

    /** A class cannot lose a row and keep its likes, so other classes of each smaller size are offered. */
    @Override
    protected List<Input> bolderSteps(Input input) {
        Chance chance = new Chance(0);
        return Lists.lower(input.number("N"), 3).stream()
                .flatMap(side -> chance.list(side <= 5 ? 30 : 2, () -> place(input.with("N", side), chance)).stream())
                .toList();
    }

    /**
     * Drawn students are almost never in the order of their numbers. A program that mixes up number and order passes
     * only such cases, so they tell that fault from others.
     */
    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn(
                "in-order", 20, chance -> inOrder(draw(chance).with("N", 3).get())));
    }

    private static Input inOrder(Input input) {
        List<int[]> lines = new ArrayList<>(List.of(input.array("students")));
        lines.sort(Comparator.comparingInt(line -> line[0]));
        return input.with("students", Table.of(lines.size(), 1 + Classroom.LIKES, (row, at) -> lines.get(row)[at]));
    }

    @Override
    protected Classroom start(Input input) {
        return new Classroom(input);
    }

    @Override
    protected Classroom startWithEvents(Input input) {
        return new ClassroomEvents(input);
    }

    @Override
    public long steps(Input input) {
        long seats = input.value("N") * input.value("N");
        return 3 * seats * seats;
    }

    @Override
    protected State state(Classroom classroom) {
        return State.of(classroom.room.named("seats", 1)).note("liked", classroom.latest.map(Classroom.Student::likes));
    }

    @Override
    protected GridView view(State state) {
        Board room = Board.of(state.grid("seats"));
        GridView view = emptyView(state);
        room.cellsWhere(number -> number != Classroom.FREE).forEach(cell -> view.label(cell, room.get(cell)));
        return view.shade(
                room.cellsWhere(state.numbers("liked")::contains), Ink.GREEN, Texture.MEDIUM, TEXTS.message("liked"));
    }

    @Override
    protected void addMistakes(MistakeList<Classroom> mistakes) {
        ClassroomMistakes.addTo(mistakes);
    }
}
