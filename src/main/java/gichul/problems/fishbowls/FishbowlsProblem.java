package gichul.problems.fishbowls;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedGrid;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WrittenGrid;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Grid;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Arranging Fishbowls' entry in the catalogue: its input, and how its state is printed and drawn. */
public final class FishbowlsProblem extends SimulatedProblem<Fishbowls> {
    private static final Texts TEXTS = new Texts("problems/fishbowls/messages");
    private static final Study STUDY =
            Study.of(2021, Study.Stage.FULL_LENGTH, Technique.ROTATION, Technique.ALL_AT_ONCE);

    private final int mostFish;

    public FishbowlsProblem() {
        this(10_000);
    }

    /** Codetree's variant has smaller counts. */
    public FishbowlsProblem(int mostFish) {
        super(new Facts("fishbowls", 23291, TEXTS, ContestLimits.of(2, 1024), STUDY), """
                line N 4..100, K 0..10
                list fish N: 1..%s
                """.formatted(mostFish));
        this.mostFish = mostFish;
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        limits.at("N").require(input.value("N") % 4 == 0, TEXTS.message("not-in-fours"));
    }

    @Override
    public Optional<Message> dispute(Input input) {
        Fishbowls bowls = new Fishbowls(input);
        return bowls.gap() > bowls.allowedGap ? Optional.empty() : Optional.of(TEXTS.message("disputed"));
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        int bowls = drawn.number("N") / 4 * 4;
        return drawn.with("N", bowls).with("fish", Table.of(bowls, 1, drawn.table("fish")::get));
    }

    /**
     * Each N rolls up into a different shape, so all are tried. Fish that start at one end take the most rounds to
     * spread.
     */
    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn(
                        "no-fish-move",
                        8,
                        chance -> draw(chance)
                                .with("N", 4, 20)
                                .with("fish", mostFish - 4L, mostFish)
                                .with("K", 0, 2)
                                .get()),
                everyLength("every-length", (drawn, chance) -> drawn),
                everyLength("fish-at-one-end", (drawn, chance) -> {
                    int full = chance.between(1, drawn.number("N") - 1);
                    return drawn.with("K", 0)
                            .with("fish", drawn.table("fish").map((bowl, field) -> bowl < full ? mostFish : 1));
                }));
    }

    private Family<Input> everyLength(String name, BiFunction<Input, Chance, Input> change) {
        return Family.listed(
                name,
                chance -> IntStream.rangeClosed(1, 25)
                        .mapToObj(fours ->
                                change.apply(draw(chance).with("N", 4L * fours).get(), chance))
                        .toList());
    }

    @Override
    protected Fishbowls start(Input input) {
        return new Fishbowls(input);
    }

    @Override
    protected Fishbowls startWithEvents(Input input) {
        return new FishbowlsEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 1000 * input.value("N");
    }

    @Override
    protected State state(Fishbowls bowls) {
        Grid<Integer> pile = Grid.of(bowls.height(), bowls.stacks.size(), cell -> {
            List<Integer> stack = bowls.stacks.get(cell.column());
            int level = bowls.height() - 1 - cell.row();
            return level < stack.size() ? stack.get(level) : 0;
        });
        return State.of(WrittenGrid.of("bowls", pile, 1))
                .note("heights", bowls.stacks.stream().map(List::size).toList())
                .note("rearranged", bowls.rearranged);
    }

    @Override
    protected GridView view(State state) {
        NamedGrid bowls = state.grid("bowls");
        List<Integer> heights = state.numbers("heights");
        GridView view = emptyView(state);
        for (int column = 0; column < heights.size(); column++) {
            for (int level = 0; level < heights.get(column); level++) {
                Cell cell = new Cell(bowls.rows() - 1 - level, column);
                view.label(cell, bowls.at(cell));
                if (level == 0) {
                    view.shade(cell, Ink.BLUE, Texture.LIGHT, TEXTS.message("on-the-floor"));
                } else {
                    view.shade(cell, Ink.YELLOW, Texture.MEDIUM, TEXTS.message("stacked"));
                }
            }
        }
        return state.is("rearranged") ? view.withoutBoxes() : view;
    }

    @Override
    protected void addMistakes(MistakeList<Fishbowls> mistakes) {
        FishbowlsMistakes.addTo(mistakes);
    }
}
