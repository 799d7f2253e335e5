package gichul.problems.taxi;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.cases.InputDraw;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Start Taxi's entry in the catalogue: its input, and how its state is printed and drawn. */
public final class TaxiProblem extends SimulatedProblem<Taxi> {
    private static final Texts TEXTS = new Texts("problems/taxi/messages");
    private static final Study STUDY = Study.of(2020, Study.Stage.BASICS, Technique.BFS, Technique.TIE_BREAKS);

    public TaxiProblem() {
        super(new Facts("start-taxi", 19238, TEXTS, ContestLimits.of(1, 512).withNoExtraTime(), STUDY), """
                line   N 2..20, M 1..N*N, F 1..500000
                grid   city N N from 1: 0..1
                line   r row(N) from 1, c column(N) from 1
                rows   passengers M: r1 row(N) from 1, c1 column(N) from 1, r2 row(N) from 1, c2 column(N) from 1
                unique passengers.r1 passengers.c1
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Taxi day = start(input);
        limits.at("r").require(isFree(day.taxi, day), TEXTS.message("taxi-on-a-wall"));
        for (Taxi.Passenger one : day.waiting) {
            boolean onFreeCells = isFree(one.origin(), day) && isFree(one.destination(), day);
            limits.at("passengers", one.number() - 1)
                    .require(onFreeCells, say("on-a-wall", one.number()))
                    .require(!one.origin().equals(one.destination()), say("no-trip", one.number()));
        }
    }

    private static boolean isFree(Cell cell, Taxi day) {
        return day.map.contains(cell) && day.map.get(cell) == Taxi.FREE;
    }

    private static Stream<Cell> stops(Taxi day) {
        return Stream.concat(
                Stream.of(day.taxi), day.waiting.stream().flatMap(one -> Stream.of(one.origin(), one.destination())));
    }

    /** Drawn walls would cut nearly every trip off, and drawn fuel would never run short, so both are often lowered. */
    @Override
    protected Input place(Input drawn, Chance chance) {
        int side = drawn.number("N");
        Table trips = drawn.table("passengers");
        Input input = drawn.with(
                "passengers",
                trips.map((trip, field) ->
                        field == 3 && Cells.read(trips, trip, 0, 1).equals(Cells.read(trips, trip, 2, 1))
                                ? trips.get(trip, field) % side + 1
                                : trips.get(trip, field)));
        Taxi day = start(input);
        int keptWalls = chance.pick(List.of(20, 30, 40, 100));
        day.map.cells().stream()
                .filter(cell -> !chance.percent(keptWalls))
                .forEach(cell -> day.map.set(cell, Taxi.FREE));
        stops(day).forEach(cell -> day.map.set(cell, Taxi.FREE));
        input = input.with("city", day.map.toTable());
        if (input.value("M") > side * 4L || chance.percent(50)) {
            return input;
        }
        if (day.run().equals(Taxi.FAILED)) {
            return input;
        }
        long needed = input.value("F") - day.lowestFuel;
        return input.with("F", Math.max(1, needed + chance.pick(List.of(-1, 0, 0, 1))));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.drawn("winding-road", 6, this::windingRoad),
                Family.drawn("search-order-misleads", 15, this::misleadingTheSearch));
    }

    /**
     * A search in reading order breaks most ties rightly by luck, so this draws until such a search gives a wrong
     * answer.
     */
    private Input misleadingTheSearch(Chance chance) {
        InputDraw draw = draw(chance).with("N", 4, 7).with("M", 3, 10);
        Function<Input, Taxi> mistaken = TaxiMistakes.searching(TaxiMistakes.READING_ORDER);
        return draw.until(input ->
                        !mistaken.apply(input).run().equals(start(input).run()))
                .orElseGet(draw::get);
    }

    /** Every other row is a wall with a gap at one end, so a trip may be some 200 cells long. */
    private Input windingRoad(Chance chance) {
        Input input = draw(chance)
                .with("N", 20)
                .with("M", 3)
                .get()
                .with("F", 500_000)
                .with("r", 1)
                .with("c", 1);
        Table trips = input.table("passengers");
        Table map = input.table("city").map((row, column) -> row % 2 == 1 && column != (row % 4 == 1 ? 19 : 0) ? 1 : 0);
        return input.with("city", map)
                .with(
                        "passengers",
                        trips.map((trip, field) ->
                                field == 0 ? 19 - 2L * trip : field == 2 ? 1 : trips.get(trip, field)));
    }

    @Override
    protected Taxi start(Input input) {
        return new Taxi(input);
    }

    @Override
    protected Taxi startWithEvents(Input input) {
        return new TaxiEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 10 * input.value("M") * input.value("N") * input.value("N");
    }

    @Override
    protected State state(Taxi day) {
        List<Taxi.Passenger> unserved =
                Stream.concat(day.waiting.stream(), day.aboard.stream()).toList();
        return State.of(NamedTable.row("taxi", List.of(Coded.cell(day.taxi, 1), day.fuel)))
                .note(day.map.named("map", 1))
                .noteEach("waiting", day.waiting, one -> List.of(one.number(), one.origin()))
                .noteEach("destinations", unserved, one -> List.of(one.number(), one.destination()))
                .note("route", day.route);
    }

    @Override
    protected GridView view(State state) {
        Board map = Board.of(state.grid("map"));
        Row taxi = state.row("taxi");
        GridView view = GridView.of(map.rows(), map.columns(), 1)
                .withoutBoxes()
                .shade(map.cellsWhere(cell -> cell != Taxi.FREE), Ink.FAINT, Texture.DARK, TEXTS.message("wall"));
        state.rows("destinations")
                .forEach(one -> view.shade(one.cell(), Ink.GREEN, Texture.LIGHT, TEXTS.message("destination"))
                        .label(one.cell(), "→" + one.number(0)));
        state.rows("waiting")
                .forEach(one -> view.piece(one.cell(), Ink.BLUE, one.number(0), TEXTS.message("passenger")));
        return view.piece(taxi.cell(), Ink.PURPLE, "F" + taxi.number(0), TEXTS.message("taxi"))
                .path(state.cells("route"), Ink.PURPLE, TEXTS.message("route"));
    }

    @Override
    protected void addMistakes(MistakeList<Taxi> mistakes) {
        TaxiMistakes.addTo(mistakes);
    }
}
