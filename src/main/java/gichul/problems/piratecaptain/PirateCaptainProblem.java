package gichul.problems.piratecaptain;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.NamedTable;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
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
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The entry of Pirate Captain in the catalogue: its input, and how its state is shown. */
public final class PirateCaptainProblem extends StreamProblem<PirateCaptain, TwoHeaps> {
    private static final Texts TEXTS = new Texts("problems/piratecaptain/messages");
    private static final Study STUDY = Study.of(2025, Study.Stage.SECOND_PROBLEMS, Technique.HEAP, Technique.HASHING);

    public PirateCaptainProblem() {
        super(
                new Facts(
                        "pirate-captain",
                        202523,
                        TEXTS,
                        ContestLimits.of(1, 128).onCodetree(),
                        STUDY),
                """
                line     T 2..50000
                commands T
                  first 100: N 1..30000, list ships N: id new 1..10^9, p 1..100000, r 1..10
                  200 at most 30000: id new 1..10^9, p 1..100000, r 1..10
                  300 at most 10000: id live, p 1..100000
                  400 at most 5000 prints
                end
                """);
    }

    /**
     * Many programs fail when a ship gets a power that it had before. Only one family has such changes, so that this
     * mistake does not hide others.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        return PirateCaptainCases.withNewPowers(drawn);
    }

    @Override
    protected TwoHeaps solver(Input header) {
        return new TwoHeaps();
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return PirateCaptainCases.built(this);
    }

    @Override
    protected PirateCaptain start(Input input) {
        return new PirateCaptain(input);
    }

    @Override
    protected PirateCaptain startWithEvents(Input input) {
        return new PirateCaptainEvents(input);
    }

    /** An attack sorts the fleet. */
    @Override
    protected long plainSteps(Input input) {
        return 30 * super.plainSteps(input);
    }

    @Override
    protected State state(PirateCaptain captain) {
        List<Ship> reloading = captain.fleet.values().stream()
                .filter(ship -> !captain.isReady(ship))
                .sorted(Comparator.comparingInt(captain::readyAt).thenComparingInt(Ship::id))
                .toList();
        return State.of(
                        NamedTable.of(
                                        "ready",
                                        captain.readyInOrder(),
                                        ship -> List.of(ship.id(), ship.power(), ship.reload()))
                                .written(NamedTable.Layout.NAMED_LINE),
                        NamedTable.of(
                                        "reloading",
                                        reloading,
                                        ship -> List.of(ship.id(), ship.power(), captain.readyAt(ship)))
                                .written(NamedTable.Layout.NAMED_LINE),
                        captain.printed())
                .note("fired", captain.justFired.stream().map(Ship::id).toList());
    }

    @Override
    protected GridView view(State state) {
        Shelves shelves = new Shelves();
        shelves.table(names("ready", "power", "reload"), state.rows("ready"));
        List<Row> ships = state.rows("reloading");
        Shelves.Shelf reloading = shelves.table(names("reloading", "power", "ready-at"), ships);
        for (int index : Lists.indices(ships.size())) {
            if (state.numbers("fired").contains(ships.get(index).number(0))) {
                reloading.mark(index, Ink.YELLOW, Texture.MEDIUM, TEXTS.message("fired"));
            }
        }
        shelves.list(
                TEXTS.message("row.prints"),
                state.row("prints").all(String.class).stream()
                        .flatMap(line -> Stream.of(line.split(" ", -1)))
                        .toList());
        // Ships move along their shelves all the time, so boxes round what changed would cover them all.
        return shelves.view().withoutBoxes();
    }

    private static List<Message> names(String... keys) {
        return Stream.of(keys).map(key -> TEXTS.message("row." + key)).toList();
    }

    @Override
    protected void addMistakes(MistakeList<PirateCaptain> mistakes) {
        FleetMistakes.addTo(mistakes);
        HeapMistakes.addTo(mistakes, this::canTrace);
    }
}
