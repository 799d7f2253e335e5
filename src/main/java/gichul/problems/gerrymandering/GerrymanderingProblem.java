package gichul.problems.gerrymandering;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedGrid;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WrittenGrid;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.problems.gerrymandering.Gerrymandering.Overlap;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gerrymandering 2's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class GerrymanderingProblem extends SimulatedProblem<Gerrymandering> {
    private static final Texts TEXTS = new Texts("problems/gerrymandering/messages");
    private static final Study STUDY = Study.of(2019, Study.Stage.BASICS, Technique.BRUTE_FORCE);
    private static final int LARGEST_DRAWN = 12;

    public GerrymanderingProblem() {
        super(new Facts("gerrymandering", 17779, TEXTS, ContestLimits.of(1, 512), STUDY), """
                line N 5..20
                grid people N N from 1: 1..100
                """);
    }

    @Override
    public Optional<Message> dispute(Input input) {
        long answers = Stream.of(Overlap.values())
                .map(overlap -> new Gerrymandering(input, overlap).run())
                .distinct()
                .count();
        return answers > 1 ? Optional.of(TEXTS.message("disputed")) : Optional.empty();
    }

    /** The work grows with N^6, so drawn cities are kept small, and the few large ones are built. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        return drawn.number("N") > LARGEST_DRAWN
                ? city(drawn, chance.between(7, LARGEST_DRAWN), drawn.table("people")::get)
                : drawn;
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("crowded-on-one-side", 30, chance -> crowdedOnOneSide(chance, chance.between(5, 10))),
                Family.listed(
                        "large",
                        chance -> List.of(crowdedOnOneSide(chance, 13), random(chance, 14), random(chance, 15))),
                Family.listed(
                                "largest",
                                chance -> List.of(
                                        random(chance, 20), crowdedOnOneSide(chance, 20), crowdedCorners(chance, 20)))
                        .thatIsSlow(),
                Family.drawn("crowded-corners", 8, chance -> crowdedCorners(chance, chance.between(6, 11))));
    }

    private Input random(Chance chance, int side) {
        return undisputed(chance, side, (row, column) -> chance.between(1, 100));
    }

    /** This pushes the best plan against an edge, and makes the answer large. */
    private Input crowdedOnOneSide(Chance chance, int side) {
        Direction toward = chance.pick(List.of(Direction.values()));
        int depth = chance.between(1, side / 2);
        Rectangle city = new Rectangle(0, 0, side, side);
        return undisputed(
                chance,
                side,
                (row, column) -> city.contains(new Cell(row + depth * toward.dy(), column + depth * toward.dx()))
                        ? chance.between(1, 3)
                        : chance.between(90, 100));
    }

    /** The four corners are crowded, so district 5 must be large to have as many people. */
    private Input crowdedCorners(Chance chance, int side) {
        return undisputed(
                chance,
                side,
                (row, column) -> Math.min(row, side - 1 - row) + Math.min(column, side - 1 - column) < side / 3
                        ? chance.between(90, 100)
                        : chance.between(1, 30));
    }

    private Input undisputed(Chance chance, int side, Table.Values people) {
        return chance.until(this::isFair, () -> city(draw(chance).get(), side, people));
    }

    private static Input city(Input any, int side, Table.Values people) {
        return any.with("N", side).with("people", Table.of(side, side, people));
    }

    @Override
    protected Gerrymandering start(Input input) {
        return new Gerrymandering(input, Overlap.OWN_SIDE);
    }

    @Override
    protected Gerrymandering startWithEvents(Input input) {
        return new GerrymanderingEvents(input);
    }

    @Override
    public long steps(Input input) {
        return (long) (Math.pow(input.number("N"), 6) / 12);
    }

    @Override
    protected State state(Gerrymandering city) {
        Table districts = Table.of(city.side, city.side, (row, column) -> districtAt(city, row, column));
        return State.of(WrittenGrid.of("districts", districts, 1).ofLabels())
                .note(WrittenGrid.of("people", Table.of(city.people), 1));
    }

    private static int districtAt(Gerrymandering city, int row, int column) {
        return city.shown.map(plan -> city.district(plan, row + 1, column + 1)).orElse(Gerrymandering.NONE);
    }

    @Override
    protected GridView view(State state) {
        Board districts = Board.of(state.grid("districts"));
        NamedGrid city = state.grid("people");
        GridView view = emptyView(state).withoutBoxes();
        List<Cell> middle = new ArrayList<>();
        for (Cell cell : districts.cells()) {
            int district = districts.get(cell);
            int people = city.number(cell);
            view.label(cell, district == Gerrymandering.NONE ? people : district + ":" + people);
            if (district == Gerrymandering.MIDDLE) {
                middle.add(cell);
            } else if (district != Gerrymandering.NONE) {
                view.shade(cell, Ink.series(district - 1), Texture.LIGHT);
            }
        }
        return view.shade(middle, Ink.YELLOW, Texture.MEDIUM, TEXTS.message("middle"));
    }

    @Override
    protected void addMistakes(MistakeList<Gerrymandering> mistakes) {
        GerrymanderingMistakes.addTo(mistakes);
    }
}
