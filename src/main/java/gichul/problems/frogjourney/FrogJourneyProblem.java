package gichul.problems.frogjourney;

import gichul.contract.Chance;
import gichul.contract.Coded;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.ScaledDown;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WrittenGrid;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The entry of Frog's Journey in the catalogue: its input, its promises, and how a trip is shown. */
public final class FrogJourneyProblem extends SimulatedProblem<FrogJourney> {
    private static final Texts TEXTS = new Texts("problems/frogjourney/messages");
    private static final Study STUDY = Study.of(2025, Study.Stage.SECOND_PROBLEMS, Technique.DIJKSTRA, Technique.HEAP);

    /** A stone has five states, each with up to nine moves and a turn in the heap. */
    private static final long STEPS_PER_STONE = 60;

    /** This is the work of ten trips on the largest lake. */
    private static final long MAX_STEPS_TO_TRACE = 1_500_000;

    public FrogJourneyProblem() {
        super(new Facts("frog-journey", 202513, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line N 3..50
                grid lake N N from 1 packed: one of . S #
                line Q 1..1000
                rows trips Q prints: r1 row(N) from 1, c1 column(N) from 1, r2 row(N) from 1, c2 column(N) from 1
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Lake lake = Lake.of(input);
        List<Trip> trips = Trip.allOf(input);
        for (int index = 0; index < trips.size(); index++) {
            if (!isOnSafeStones(trips.get(index), lake)) {
                limits.at("trips", index).require(false, say("not-safe", index + 1));
            }
        }
    }

    private static boolean isOnSafeStones(Trip trip, Lake lake) {
        return lake.isSafe(trip.start()) && lake.isSafe(trip.goal());
    }

    @Override
    public Optional<Message> dispute(Input input) {
        return Trip.allOf(input).stream().anyMatch(trip -> trip.start().equals(trip.goal()))
                ? Optional.of(say("disputed"))
                : Optional.empty();
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        return FrogJourneyCases.withSafeEnds(drawn, chance);
    }

    /** Drops the trips whose stones a cut has changed. */
    @Override
    protected Input mendedCut(Input cut) {
        Lake lake = Lake.of(cut);
        return Trip.inPlaceOfThoseOf(
                cut,
                Trip.allOf(cut).stream()
                        .filter(trip ->
                                isOnSafeStones(trip, lake) && !trip.start().equals(trip.goal()))
                        .toList());
    }

    /**
     * Only the lake is scaled down. The number of trips stays, since every program's time grows with it in the same
     * way.
     */
    @Override
    public Optional<ScaledDown<Input>> scaledDown(Input input, double share) {
        int whole = input.number("N");
        int side = (int) Math.round(whole * Math.sqrt(share));
        Input corner = input.with("N", side).with("lake", Table.of(side, side, input.table("lake")::get));
        return side < 3 || side == whole
                ? Optional.empty()
                : Optional.of(new ScaledDown<>(
                        FrogJourneyCases.withSafeEnds(corner, new Chance(0)),
                        (double) side * side / whole / whole,
                        say("scaled")));
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return FrogJourneyCases.built(this);
    }

    @Override
    protected String answerOf(Input input) {
        return StateSearch.answer(input);
    }

    @Override
    public long steps(Input input) {
        return STEPS_PER_STONE * input.value("Q") * input.value("N") * input.value("N");
    }

    @Override
    public boolean canTrace(Input input) {
        return steps(input) <= MAX_STEPS_TO_TRACE;
    }

    @Override
    protected FrogJourney start(Input input) {
        return new FrogJourney(input);
    }

    @Override
    protected FrogJourney startWithEvents(Input input) {
        return new FrogJourneyEvents(input);
    }

    /** Several routes may be equally quick, so the route is only drawn. */
    @Override
    protected State state(FrogJourney journey) {
        List<Trip> latest = journey.latestTrip.stream().toList();
        return State.of(
                        NamedTable.of(
                                        "trip",
                                        latest,
                                        trip -> List.of(Coded.cell(trip.start(), 1), Coded.cell(trip.goal(), 1)))
                                .written(NamedTable.Layout.NAMED_LINE),
                        NamedTable.of("prints", latest, trip -> List.of(journey.latestTime))
                                .written(NamedTable.Layout.NAMED_LINE))
                .note(WrittenGrid.of("lake", journey.lake.stones(), 1))
                .noteEach(
                        "landings",
                        IntStream.range(1, journey.latestRoute.size())
                                .filter(moment -> FrogJourney.isAJump(journey.latestRoute, moment))
                                .mapToObj(journey.latestRoute::get)
                                .toList(),
                        frog -> List.of(frog.cell(), frog.time()));
    }

    @Override
    protected GridView view(State state) {
        Board lake = Board.of(state.grid("lake"));
        GridView view = GridView.of(state.grid("lake"))
                .shade(lake.cellsWhere(stone -> stone == Lake.SLIPPERY), Ink.BLUE, Texture.LIGHT, say("slippery"))
                .shade(lake.cellsWhere(stone -> stone == Lake.PREDATOR), Ink.PLAIN, Texture.CROSSED, say("predator"))
                .withoutBoxes();
        for (Row trip : state.rows("trip")) {
            List<Cell> route = new ArrayList<>(List.of(trip.cell()));
            for (Row landing : state.rows("landings")) {
                route.add(landing.cell());
                view.piece(landing.cell(), Ink.GREEN, landing.number(0), say("landing"));
            }
            view.piece(trip.cell(), Ink.GREEN, "F", say("start"))
                    .piece(trip.cells().get(1), Ink.PURPLE, state.number("prints"), say("goal"))
                    .path(route, Ink.GREEN, say("route"));
        }
        return view;
    }

    @Override
    protected void addMistakes(MistakeList<FrogJourney> mistakes) {
        FrogMistakes.addTo(mistakes);
    }
}
