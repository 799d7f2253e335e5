package gichul.problems.omakase;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.ScaledDown;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.board.GridView;
import gichul.kit.board.Shelves;
import gichul.kit.shrink.StreamScaling;
import gichul.kit.stream.StreamProblem;
import gichul.picture.Ink;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The entry of Omakase in the catalogue: its input, its promises, and how its state is shown. */
public final class OmakaseProblem extends StreamProblem<Omakase, MealHeap> {
    static final Texts TEXTS = new Texts("problems/omakase/messages");

    private static final Study STUDY =
            Study.of(2023, Study.Stage.SECOND_PROBLEMS, Technique.ARITHMETIC, Technique.HEAP, Technique.HASHING);

    /** A belt up to this length is drawn whole. A longer one shows only the places with a plate or a guest. */
    private static final int LONGEST_DRAWN_WHOLE = 9;

    public OmakaseProblem() {
        super(new Facts("omakase", 202324, TEXTS, ContestLimits.of(1.5, 80).onCodetree(), STUDY), """
                line     L 3..10^9, Q 1..100000
                commands Q
                  100: t rising 1..10^9, x 0..L-1 index, name word 1..30
                  200: t rising 1..10^9, x 0..L-1 index, name word 1..30, n 1..100000
                  300 prints: t rising 1..10^9
                end
                answer text
                """);
    }

    @Override
    protected MealHeap solver(Input header) {
        return new MealHeap(header.value("L"));
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        if (limits.firstThatLeavesNoAnswer().isEmpty()) {
            Bookings.check(input, limits);
        }
    }

    @Override
    public Optional<Message> dispute(Input input) {
        return Bookings.hasAHandover(input) ? Optional.of(TEXTS.message("handover")) : Optional.empty();
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        return Bookings.mended(Bookings.paired(drawn, chance));
    }

    @Override
    protected Input mendedCut(Input cut) {
        return BrokenLimits.of(cut).firstThatLeavesNoAnswer().isPresent() ? cut : Bookings.mended(cut);
    }

    /** Keeps the belt's length, which costs a program no time. On a shorter belt the plates would be eaten sooner. */
    @Override
    public Optional<ScaledDown<Input>> scaledDown(Input input, double share) {
        return StreamScaling.asScaled(input, mendedCut(StreamScaling.thinned(input, share)));
    }

    @Override
    protected Omakase start(Input input) {
        return new Omakase(input);
    }

    @Override
    protected Omakase startWithEvents(Input input) {
        return new OmakaseEvents(input);
    }

    /** To raise its events, {@link OmakaseEvents} compares every guest with every plate at each photograph. */
    @Override
    protected long plainSteps(Input input) {
        return 30 * super.plainSteps(input);
    }

    @Override
    protected State state(Omakase shop) {
        return State.of(
                        NamedTable.of(
                                        "guests",
                                        shop.seated(),
                                        guest -> List.of(guest.arrival.name(), guest.arrival.place(), guest.toEat))
                                .written(NamedTable.Layout.NAMED_LINE),
                        NamedTable.of(
                                        "plates",
                                        shop.belt,
                                        plate -> List.of(plate.name(), plate.placeAt(shop.now, shop.length)))
                                .written(NamedTable.Layout.NAMED_LINE),
                        shop.printed())
                .note("length", shop.length)
                .noteEach("meals", shop.meals, meal -> List.of(meal.plate().name(), meal.time()));
    }

    @Override
    protected GridView view(State state) {
        List<Row> guests = state.rows("guests");
        List<Row> plates = state.rows("plates");
        long length = state.row("length").first(Long.class);
        NavigableSet<Long> places = new TreeSet<>();
        LongStream.range(0, length <= LONGEST_DRAWN_WHOLE ? length : 0).forEach(places::add);
        Stream.concat(guests.stream(), plates.stream()).forEach(row -> places.add(row.first(Long.class)));
        List<Row> columns = new ArrayList<>();
        for (long place : places) {
            columns.add(new Row(List.of(
                    place, valuesAt(place, plates, 0), valuesAt(place, guests, 0), valuesAt(place, guests, 2))));
        }
        Shelves shelves = new Shelves();
        Shelves.Shelf belt = shelves.table(names("place", "plates", "guest", "to-eat"), columns);
        for (Row guest : guests) {
            belt.mark(places.headSet(guest.first(Long.class)).size(), Ink.BLUE, Texture.MEDIUM, TEXTS.message("taken"));
        }
        shelves.table(names("eaten", "eaten-at"), state.rows("meals"));
        shelves.list(
                TEXTS.message("row.prints"),
                state.rows("prints").stream()
                        .flatMap(line -> Stream.of(line.first(String.class).split(" ", -1)))
                        .toList());
        return shelves.view().withoutBoxes();
    }

    private static String valuesAt(long place, List<Row> rows, int field) {
        return rows.stream()
                .filter(row -> row.first(Long.class) == place)
                .map(row -> row.values().get(field).toString())
                .collect(Collectors.joining(","));
    }

    private static List<Message> names(String... keys) {
        return Stream.of(keys).map(key -> TEXTS.message("row." + key)).toList();
    }

    @Override
    protected void addMistakes(MistakeList<Omakase> mistakes) {
        OmakaseMistakes.addTo(mistakes);
    }
}
