package gichul.problems.giftfactory2;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The entry of Santa's Gift Factory 2 in the catalogue: its input, its promise, and how its state is shown. */
public final class GiftFactory2Problem extends StreamProblem<GiftFactory2, LinkedGifts> {
    private static final Texts TEXTS = new Texts("problems/giftfactory2/messages");
    private static final Study STUDY = Study.of(2022, Study.Stage.SECOND_PROBLEMS, Technique.LINKED_LIST);
    private static final int MAX_BELTS_DRAWN = 8;

    public GiftFactory2Problem() {
        super(new Facts("gift-factory-2", 202224, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line     Q 2..100000
                commands Q
                  first 100: n 2..100000, m 1..100000, list B m: 1..n index
                  200 prints: src 1..n index, dst 1..n index
                  300 prints: src 1..n index, dst 1..n index
                  400 at most 100 prints: src 1..n index, dst 1..n index
                  500 prints: p 1..m index
                  600 prints: belt 1..n index
                end
                """);
    }

    @Override
    protected LinkedGifts solver(Input header) {
        return new LinkedGifts();
    }

    @Override
    protected Optional<Message> objection(LinkedGifts solver, Command command) {
        return GiftFactory2Cases.namesOneBeltTwice(command)
                ? Optional.of(TEXTS.message("same-belt", command.number("src")))
                : Optional.empty();
    }

    @Override
    protected Command aim(LinkedGifts solver, Command drawn, Chance chance) {
        return GiftFactory2Cases.namesOneBeltTwice(drawn)
                ? drawn.with("dst", drawn.number("src") % solver.beltCount() + 1)
                : drawn;
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return GiftFactory2Cases.of(this);
    }

    @Override
    protected GiftFactory2 start(Input input) {
        return new GiftFactory2(input);
    }

    @Override
    protected GiftFactory2 startWithEvents(Input input) {
        return new GiftFactory2Events(input);
    }

    @Override
    protected State state(GiftFactory2 factory) {
        List<Integer> inUse = factory.giftsByBelt.keySet().stream()
                .filter(belt -> !factory.on(belt).isEmpty())
                .toList();
        return State.of(
                        NamedTable.of("belts", inUse, belt -> List.of(belt, List.copyOf(factory.on(belt))))
                                .written(NamedTable.Layout.KEYED),
                        factory.printed())
                .note("belt-count", factory.belts)
                .note("named", factory.beltsNamed)
                .note("moved", factory.moved)
                .note("in-the-answer", factory.inTheAnswer);
    }

    /**
     * A move shifts every gift of two belts, so marking every changed cell would not help. The moved gifts are shaded
     * instead.
     */
    @Override
    protected GridView view(State state) {
        Map<Integer, List<Integer>> giftsByBelt = new HashMap<>();
        state.rows("belts")
                .forEach(row -> giftsByBelt.put(
                        row.number(0), row.numbers().subList(1, row.values().size())));
        Set<Integer> moved = new HashSet<>(state.numbers("moved"));
        List<Integer> inTheAnswer = state.numbers("in-the-answer");
        Shelves shelves = new Shelves();
        for (int belt : beltsToDraw(state)) {
            List<Integer> gifts = giftsByBelt.getOrDefault(belt, List.of());
            Shelves.Shelf shelf = shelves.list(TEXTS.message("row.belt", belt), gifts);
            for (int place = 0; place < gifts.size(); place++) {
                if (moved.contains(gifts.get(place))) {
                    shelf.mark(place, Ink.YELLOW, Texture.MEDIUM, TEXTS.message("moved"));
                } else if (inTheAnswer.contains(gifts.get(place))) {
                    shelf.mark(place, Ink.GREEN, Texture.LIGHT, TEXTS.message("in-the-answer"));
                }
            }
        }
        if (state.number("belt-count") > MAX_BELTS_DRAWN) {
            shelves.list(TEXTS.message("row.more-belts", state.number("belt-count") - MAX_BELTS_DRAWN), List.of());
        }
        shelves.table(List.of(TEXTS.message("row.prints")), state.rows("prints"));
        return shelves.view(TEXTS.message("front")).withoutBoxes();
    }

    /** Returns the belts that the command names, and as many of the lowest others as there is room for. */
    private static Set<Integer> beltsToDraw(State state) {
        Set<Integer> belts = new TreeSet<>(state.numbers("named"));
        for (int belt = 1; belts.size() < Math.min(MAX_BELTS_DRAWN, state.number("belt-count")); belt++) {
            belts.add(belt);
        }
        return belts;
    }

    @Override
    protected void addMistakes(MistakeList<GiftFactory2> mistakes) {
        GiftFactory2Mistakes.addTo(mistakes);
    }
}
