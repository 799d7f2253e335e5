package gichul.problems.mintchoco;

import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.NamedGrid;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WrittenGrid;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Mint Choco Milk's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class MintChocoProblem extends SimulatedProblem<MintChoco> {
    private static final Texts TEXTS = new Texts("problems/mintchoco/messages");
    private static final Study STUDY =
            Study.of(2025, Study.Stage.TODAYS_EXAM, Technique.FLOOD_FILL, Technique.TIE_BREAKS, Technique.SIMULATION);
    /** The letters of each taste, by its bits. */
    private static final List<String> TASTES = List.of("", "T", "C", "TC", "M", "TM", "CM", "TCM");

    public MintChocoProblem() {
        super(new Facts("mint-choco-milk", 202511, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line N 2..50, T 1..30 turns
                grid food N N from 1 packed: one of T C M
                grid faith N N from 1: 1..100
                answer text
                """);
    }

    /**
     * Disputes an input with a group of more than {@code LARGE_GROUP} students. The limit on N is only inferred, and a
     * published solution that is otherwise right cannot search so large a group.
     */
    @Override
    public Optional<Message> dispute(Input input) {
        return input.value("N") * input.value("N") > MintChoco.LARGE_GROUP && happens("huge-group", input)
                ? Optional.of(TEXTS.message("disputed", MintChoco.LARGE_GROUP))
                : Optional.empty();
    }

    @Override
    protected MintChoco start(Input input) {
        return new MintChoco(input);
    }

    @Override
    protected MintChoco startWithEvents(Input input) {
        return new MintChocoEvents(input);
    }

    @Override
    public long steps(Input input) {
        return input.value("T") * input.value("N") * input.value("N") * (20 + input.value("N"));
    }

    @Override
    protected State state(MintChoco room) {
        Grid<String> tastes =
                Grid.of(room.taste.rows(), room.taste.columns(), seat -> TASTES.get(room.taste.get(seat)));
        State state = State.of(
                WrittenGrid.of("tastes", tastes, 1),
                room.faith.named("faith", 1),
                NamedTable.row("totals", room.totals(MintChoco.PRINT_ORDER)));
        return state.note("influenced", room.influenced)
                .note(
                        "leaders",
                        room.waiting.stream().map(MintChoco.Leader::seat).toList())
                .note("group", room.group)
                .noteEach("ray", room.ray, ray -> List.of(ray.way(), ray.cells()))
                .note("won", room.ray.map(MintChoco.Ray::won))
                .note("mixed", room.ray.map(MintChoco.Ray::mixed));
    }

    @Override
    protected GridView view(State state) {
        NamedGrid tastes = state.grid("tastes");
        NamedGrid faith = state.grid("faith");
        Set<Cell> influenced = Set.copyOf(state.cells("influenced"));
        Function<Cell, String> label =
                seat -> "" + tastes.at(seat) + faith.at(seat) + (influenced.contains(seat) ? "*" : "");
        Board taste = new Board(tastes.rows(), tastes.columns());
        GridView view = emptyView(state).withoutBoxes();
        for (Cell seat : taste.cells()) {
            taste.set(seat, TASTES.indexOf(tastes.at(seat).toString()));
            view.shade(seat, Ink.series(taste.get(seat)), Mark.Texture.LIGHT).label(seat, label.apply(seat));
        }
        List<Row> rays = state.rows("ray");
        // Once someone has been influenced, the regions are no longer today's groups.
        if (rays.isEmpty() && influenced.isEmpty()) {
            Flood.regions(taste)
                    .forEach(group -> view.outline(group, Ink.FAINT, Mark.Stroke.PLAIN, TEXTS.message("group")));
        }
        if (rays.isEmpty()) {
            state.cells("leaders")
                    .forEach(seat -> view.piece(seat, Ink.PLAIN, label.apply(seat), TEXTS.message("leader")));
        }
        if (!state.cells("group").isEmpty()) {
            view.outline(state.cells("group"), Ink.PLAIN, Mark.Stroke.BOLD, TEXTS.message("this-group"));
        }
        for (Row ray : rays) {
            view.piece(
                            ray.cell(),
                            Ink.BLUE,
                            label.apply(ray.cell()),
                            Set.of(ray.direction()),
                            TEXTS.message("spreader"))
                    .shade(state.cells("won"), Ink.BLUE, Mark.Texture.MEDIUM, TEXTS.message("won-over"))
                    .shade(state.cells("mixed"), Ink.YELLOW, Mark.Texture.HATCHED, TEXTS.message("mixed-in"))
                    .path(ray.cells(), Ink.BLUE, Mark.Stroke.BOLD, TEXTS.message("ray"));
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<MintChoco> mistakes) {
        MintChocoMistakes.addTo(mistakes);
    }
}
