package gichul.problems.giftfactory;

import gichul.contract.Behaviour;
import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.board.GridView;
import gichul.kit.board.Shelves;
import gichul.kit.stream.StreamProblem;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The entry of Santa's Gift Factory in the catalogue: its input, its promises, and how its state is shown. */
public final class GiftFactoryProblem extends StreamProblem<GiftFactory, BoxRings> {
    private static final Texts TEXTS = new Texts("problems/giftfactory/messages");
    private static final Study STUDY =
            Study.of(2022, Study.Stage.SECOND_PROBLEMS, Technique.LINKED_LIST, Technique.HASHING);
    private static final Row BROKEN = new Row(List.of("x", "x"));

    public GiftFactoryProblem() {
        // The weight limit is named w like the weights, so that drawing makes ties between them and shrinking keeps
        // their order.
        super(new Facts("gift-factory", 202223, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                answer   long
                line     Q 2..100000
                commands Q
                  first 100: n 1..100000, m 1..10, list id n: new 1..10^9, list w n: 1..10^9
                  200 prints: w 1..10^9
                  300 prints: id 1..10^9
                  400 prints: id 1..10^9
                  500 prints: belt 1..m index
                end
                """);
    }

    @Override
    protected BoxRings solver(Input header) {
        return new BoxRings();
    }

    @Override
    protected Optional<Message> objection(BoxRings solver, Command command) {
        if (command.is("100") && command.number("n") % command.number("m") != 0) {
            return Optional.of(TEXTS.message("uneven", command.number("n"), command.number("m")));
        }
        return command.is("500") && solver.isTheOnlyWorking(command.number("belt"))
                ? Optional.of(TEXTS.message("last-working", command.number("belt")))
                : Optional.empty();
    }

    @Override
    protected Command aim(BoxRings solver, Command drawn, Chance chance) {
        return drawn.is("100") ? SetUps.evened(drawn, chance) : drawn;
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return GiftFactoryCases.of(this);
    }

    @Override
    protected List<Input> bolderSteps(Input input) {
        return SetUps.smaller(input).stream().map(this::mendedCut).toList();
    }

    @Override
    protected GiftFactory start(Input input) {
        return new GiftFactory(input);
    }

    @Override
    protected GiftFactory startWithEvents(Input input) {
        return new GiftFactoryEvents(input);
    }

    @Override
    protected State state(GiftFactory factory) {
        List<List<?>> boxes = new ArrayList<>();
        factory.boxesByBelt.forEach(
                (belt, onIt) -> onIt.forEach(box -> boxes.add(List.of(belt, box.id(), box.weight()))));
        return State.of(
                        NamedTable.of(
                                        "belts",
                                        factory.boxesByBelt.keySet(),
                                        belt -> List.of(belt, idsOf(factory.on(belt))))
                                .written(NamedTable.Layout.KEYED),
                        NamedTable.rowIfAny("broken", List.copyOf(factory.broken))
                                .written(NamedTable.Layout.NAMED_LINE),
                        factory.printed())
                .note("belt-count", factory.belts)
                .noteEach("boxes", boxes, box -> box)
                .note("moved", idsOf(factory.moved))
                .noteEach("left", factory.left, box -> List.of(box.id(), box.weight()));
    }

    private static List<Integer> idsOf(List<Box> boxes) {
        return boxes.stream().map(Box::id).toList();
    }

    /**
     * Most commands shift a whole belt, so marking every changed cell would not help. The moved boxes are shaded
     * instead.
     */
    @Override
    protected GridView view(State state) {
        Set<Integer> moved = new HashSet<>(state.numbers("moved"));
        List<Row> all = state.rows("boxes");
        Shelves shelves = new Shelves();
        for (int belt = 1; belt <= state.number("belt-count"); belt++) {
            List<Message> names = List.of(TEXTS.message("row.belt", belt), TEXTS.message("row.weight"));
            if (state.row("broken").has(belt)) {
                shelves.table(names, List.of(BROKEN)).mark(0, Ink.FAINT, Texture.HATCHED, TEXTS.message("broken"));
                continue;
            }
            List<Row> boxes = boxesOn(belt, all);
            Shelves.Shelf shelf = shelves.table(names, boxes);
            for (int place = 0; place < boxes.size(); place++) {
                if (moved.contains(boxes.get(place).number(0))) {
                    shelf.mark(place, Ink.YELLOW, Texture.MEDIUM, TEXTS.message("moved"));
                }
            }
        }
        shelves.table(List.of(TEXTS.message("row.left"), TEXTS.message("row.weight")), state.rows("left"));
        shelves.table(List.of(TEXTS.message("row.prints")), state.rows("prints"));
        return shelves.view(TEXTS.message("front")).withoutBoxes();
    }

    private static List<Row> boxesOn(int belt, List<Row> all) {
        return all.stream()
                .filter(box -> box.number(0) == belt)
                .map(box -> new Row(box.values().subList(1, box.values().size())))
                .toList();
    }

    @Override
    protected void addMistakes(MistakeList<GiftFactory> mistakes) {
        GiftFactoryMistakes.addTo(mistakes);
        mistakes.addSymptom(
                "empty-belt-has-no-tail", input -> happens("onto-empty-belt", input), answer -> Behaviour.OVERRUNS);
    }
}
