package gichul.problems.proctors;

import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.GridView;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.List;
import java.util.stream.IntStream;

/** Exam Proctors' entry in the catalogue: its input, its own cases, and how its state is printed and drawn. */
public final class ProctorsProblem extends SimulatedProblem<ExamProctors> {
    private static final Texts TEXTS = new Texts("problems/proctors/messages");
    private static final Facts FACTS = new Facts(
            "exam-proctors",
            13458,
            TEXTS,
            ContestLimits.of(2, 512),
            Study.of(2015, Study.Stage.WARM_UP, Technique.ARITHMETIC));
    private static final int ROOMS_DRAWN = 8;

    public ProctorsProblem() {
        super(FACTS, """
                line   N 1..1000000
                list   A N: 1..1000000
                line   B 1..1000000, C 1..1000000
                answer long
                """);
    }

    @Override
    protected ExamProctors start(Input input) {
        return new ExamProctors(input);
    }

    @Override
    protected ExamProctors startWithEvents(Input input) {
        return new ProctorsEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 8 * input.value("N");
    }

    /** The state is the total of proctors in the rooms so far. */
    @Override
    protected State state(ExamProctors exam) {
        // There may be a million rooms, so the picture holds only a few, near the latest one.
        int first = Math.max(0, exam.roomsDone - 1) / ROOMS_DRAWN * ROOMS_DRAWN;
        int end = Math.min(exam.candidates.rows(), first + ROOMS_DRAWN);
        return State.of(NamedTable.value("total", exam.total))
                .note("first-room", first)
                .noteEach("rooms", IntStream.range(first, end).boxed().toList(), room -> rowOf(exam, room));
    }

    private static List<Integer> rowOf(ExamProctors exam, int room) {
        int inRoom = exam.candidates.getInt(room, 0);
        return room < exam.roomsDone ? List.of(inRoom, exam.chiefs(inRoom), exam.assistants(inRoom)) : List.of(inRoom);
    }

    @Override
    protected GridView view(State state) {
        List<Row> rooms = state.rows("rooms");
        int first = state.number("first-room");
        int last = first + rooms.size() - 1;
        GridView view = new GridView(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(TEXTS.message("room"), first, last).labelled(room -> Scene.literal(room + 1)),
                Axis.range(Scene.literal(""), 0, 2).labelled(row -> TEXTS.message("row." + row))));
        for (int room = first; room <= last; room++) {
            view.shade(new Cell(0, room), Ink.BLUE, Mark.Texture.LIGHT);
            List<Integer> figures = rooms.get(room - first).numbers();
            for (int row = 0; row < figures.size(); row++) {
                view.label(new Cell(row, room), figures.get(row));
            }
        }
        return view;
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(Family.drawn(
                "divides-exactly",
                20,
                chance -> exactly(
                        draw(chance).with("B", 1, 1000).with("C", 1, 900).get())));
    }

    /** Fills each room so that its assistants are exactly full, or so that there is one candidate more or fewer. */
    private static Input exactly(Input input) {
        Table rooms = input.table("A");
        return input.with(
                "A",
                rooms.map((room, only) -> Math.max(
                        1, input.value("B") + rooms.get(room, 0) % 5 * input.value("C") + rooms.get(room, 0) % 3 - 1)));
    }

    @Override
    protected void addMistakes(MistakeList<ExamProctors> mistakes) {
        ProctorsMistakes.addTo(mistakes);
    }
}
