package gichul.problems.tourpackages;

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
import gichul.kit.lists.Lists;
import gichul.kit.stream.StreamProblem;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.stream.Stream;

/** The entry of Tour Packages in the catalogue: its input, and how its state is shown. */
public final class TourPackagesProblem extends StreamProblem<TourPackages, ProfitHeap> {
    private static final Texts TEXTS = new Texts("problems/tourpackages/messages");
    private static final Study STUDY = Study.of(2024, Study.Stage.SECOND_PROBLEMS, Technique.DIJKSTRA, Technique.HEAP);
    private static final String NONE = "x";

    public TourPackagesProblem() {
        super(new Facts("tour-packages", 202413, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line     Q 2..100000
                commands Q
                  first 100: n 1..2000, m 1..10000, list roads m: v 0..n-1 index, u 0..n-1 index, w 1..100
                  200 at most 30000: id new 1..30000, revenue 1..10000, dest 0..n-1 index
                  300 at most 30000: id 1..30000
                  400 at most 30000 prints
                  500 at most 15: s 0..n-1 index
                end
                """);
    }

    @Override
    protected ProfitHeap solver(Input header) {
        return new ProfitHeap();
    }

    @Override
    protected Command aim(ProfitHeap solver, Command drawn, Chance chance) {
        return TourPackagesCases.aim(solver, drawn, chance);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return TourPackagesCases.built(this);
    }

    @Override
    protected TourPackages start(Input input) {
        return new TourPackages(input);
    }

    @Override
    protected TourPackages startWithEvents(Input input) {
        return new TourPackagesEvents(input);
    }

    /** To raise its events, {@link TourPackagesEvents} looks through the packages a dozen times at each sale. */
    @Override
    protected long plainSteps(Input input) {
        return 10 * super.plainSteps(input);
    }

    @Override
    protected State state(TourPackages agency) {
        int[] distance = agency.distance;
        List<List<Object>> cities = Lists.indices(distance.length).stream()
                .map(city -> List.of(city, orNone(distance[city], distance[city])))
                .toList();
        return State.of(
                        NamedTable.value("start", agency.start).written(NamedTable.Layout.NAMED_LINE),
                        NamedTable.of("distances", cities, city -> city).written(NamedTable.Layout.NAMED_LINE),
                        NamedTable.of(
                                        "packages",
                                        agency.listed,
                                        tour -> List.of(
                                                tour.id(),
                                                tour.dest(),
                                                tour.revenue(),
                                                orNone(agency.profit(tour), agency.cost(tour))))
                                .written(NamedTable.Layout.NAMED_LINE),
                        agency.printed())
                .noteEach(
                        "roads",
                        agency.roads,
                        road -> List.of(
                                road.from() + "-" + road.to(),
                                road.length(),
                                Math.abs(distance[road.from()] - distance[road.to()]) == road.length()));
    }

    private static Object orNone(int value, int cost) {
        return cost == Tour.NO_ROUTE ? NONE : value;
    }

    @Override
    protected GridView view(State state) {
        Shelves shelves = new Shelves();
        List<Row> roads = state.rows("roads");
        Shelves.Shelf map = shelves.table(names("road", "length"), roads);
        for (int index : Lists.indices(roads.size())) {
            if (roads.get(index).has(true)) {
                map.mark(index, Ink.BLUE, Texture.MEDIUM, TEXTS.message("on-a-route"));
            }
        }
        shelves.table(names("city", "distance"), state.rows("distances"))
                .mark(state.number("start"), Ink.GREEN, Texture.DARK, TEXTS.message("start"));
        List<Row> tours = state.rows("packages");
        Shelves.Shelf listed = shelves.table(names("package", "dest", "revenue", "profit"), tours);
        for (int index : Lists.indices(tours.size())) {
            if (tours.get(index).has(NONE) || tours.get(index).number(3) < 0) {
                listed.mark(index, Ink.YELLOW, Texture.HATCHED, TEXTS.message("unsellable"));
            }
        }
        shelves.table(names("prints"), state.rows("prints"));
        return shelves.view();
    }

    private static List<Message> names(String... keys) {
        return Stream.of(keys).map(key -> TEXTS.message("row." + key)).toList();
    }

    @Override
    protected void addMistakes(MistakeList<TourPackages> mistakes) {
        RoadMistakes.addTo(mistakes);
        PackageMistakes.addTo(mistakes);
    }
}
