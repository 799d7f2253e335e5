package gichul.problems.omakase;

import gichul.contract.Chance;
import gichul.description.BrokenLimits;
import gichul.description.Command;
import gichul.description.CommandShape;
import gichul.description.Input;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Checks and mends Omakase's promises about the whole input: each name has one guest, who finds an empty seat and eats
 * exactly the plates of that name.
 */
final class Bookings {
    static final int MAX_NAMES = 15_000;

    private final Input input;
    private final long length;
    private final Map<String, List<Arrival>> platesByName = new HashMap<>();
    private final Set<String> guestNames = new HashSet<>();
    private final Map<Long, Long> leftAtBySeat = new HashMap<>();

    private Bookings(Input input) {
        this.input = input;
        length = input.value("L");
        for (Command command : input.commands()) {
            if (command.is("100")) {
                platesByName
                        .computeIfAbsent(command.word("name"), unseen -> new ArrayList<>())
                        .add(Arrival.of(command));
            } else if (command.is("200")) {
                guestNames.add(command.word("name"));
            }
        }
    }

    private List<Arrival> platesOf(String name) {
        return platesByName.getOrDefault(name, List.of());
    }

    /** Returns when the seat's latest guest leaves, or 0 if it has had none. */
    private long leftAt(long seat) {
        return leftAtBySeat.getOrDefault(seat, 0L);
    }

    private void seat(Arrival guest) {
        long last = guest.time();
        for (Arrival plate : platesOf(guest.name())) {
            last = Math.max(last, plate.eatenBy(guest, length));
        }
        leftAtBySeat.put(guest.place(), last);
    }

    static void check(Input input, BrokenLimits limits) {
        Bookings bookings = new Bookings(input);
        Set<String> seated = new HashSet<>();
        for (int index = 0; index < input.commands().size(); index++) {
            Optional<Message> objection = bookings.objection(input.commands().get(index), seated);
            if (objection.isPresent()) {
                limits.objectTo(index, objection.get());
                return;
            }
        }
        limits.at("Q").require(!seated.isEmpty() && seated.size() <= MAX_NAMES, say("names", seated.size(), MAX_NAMES));
    }

    private Optional<Message> objection(Command command, Set<String> seated) {
        if (command.is("300")) {
            return Optional.empty();
        }
        Arrival arrival = Arrival.of(command);
        String name = arrival.name();
        if (command.is("100")) {
            return guestNames.contains(name) ? Optional.empty() : Optional.of(say("no-guest", name));
        }
        if (!seated.add(name)) {
            return Optional.of(say("second-visit", name));
        }
        if (command.value("n") != platesOf(name).size()) {
            return Optional.of(
                    say("wrong-count", name, command.value("n"), platesOf(name).size()));
        }
        if (leftAt(arrival.place()) > arrival.time()) {
            return Optional.of(say("seat-taken", arrival.place()));
        }
        seat(arrival);
        return Optional.empty();
    }

    private static Message say(String key, Object... details) {
        return OmakaseProblem.TEXTS.message(key, details);
    }

    /** Returns whether a guest sits down in the very second in which the one before leaves that seat. */
    static boolean hasAHandover(Input input) {
        Bookings bookings = new Bookings(input);
        for (Command command : input.commands()) {
            if (command.is("200")) {
                if (bookings.leftAt(command.value("x")) == command.value("t")) {
                    return true;
                }
                bookings.seat(Arrival.of(command));
            }
        }
        return false;
    }

    /**
     * Gives each drawn name one guest, and makes its other commands plates. A name that was drawn only once joins the
     * one before it, since a guest needs a plate.
     */
    static Input paired(Input drawn, Chance chance) {
        List<Command> commands = new ArrayList<>(drawn.commands());
        Map<String, List<Integer>> placesByName = new LinkedHashMap<>();
        for (int index = 0; index < commands.size(); index++) {
            if (!commands.get(index).is("300")) {
                placesByName
                        .computeIfAbsent(commands.get(index).word("name"), unseen -> new ArrayList<>())
                        .add(index);
            }
        }
        List<List<Integer>> orders = new ArrayList<>();
        for (List<Integer> places : placesByName.values()) {
            if (!orders.isEmpty() && orders.get(orders.size() - 1).size() == 1) {
                orders.get(orders.size() - 1).addAll(places);
            } else {
                orders.add(places);
            }
        }
        CommandShape plate = drawn.description().commands().orElseThrow().shape("100");
        CommandShape guest = drawn.description().commands().orElseThrow().shape("200");
        for (List<Integer> places : orders) {
            String name = commands.get(places.get(0)).word("name");
            int visit = places.stream()
                    .filter(index -> commands.get(index).is("200"))
                    .findFirst()
                    .orElseGet(() -> chance.pick(places));
            for (int index : places) {
                Arrival arrival = Arrival.of(commands.get(index));
                commands.set(
                        index,
                        index == visit
                                ? new Command(guest, List.of(arrival.time(), arrival.place(), name, 1L))
                                : new Command(plate, List.of(arrival.time(), arrival.place(), name)));
            }
        }
        return drawn.withCommands(commands);
    }

    /**
     * Counts each guest's plates, and moves a guest whose seat is taken to the next empty one. The commands of a name
     * are dropped if it has no guest or no plates left, or if its guest finds no seat.
     */
    static Input mended(Input input) {
        return new Bookings(input).withEveryoneSeated();
    }

    private Input withEveryoneSeated() {
        Map<String, Command> visitByName = new HashMap<>();
        for (Command command : input.commands()) {
            if (command.is("200")
                    && platesByName.containsKey(command.word("name"))
                    && !visitByName.containsKey(command.word("name"))) {
                atAnEmptySeat(command).ifPresent(visit -> {
                    seat(Arrival.of(visit));
                    visitByName.put(
                            visit.word("name"),
                            visit.with("n", platesOf(visit.word("name")).size()));
                });
            }
        }
        List<Command> kept = new ArrayList<>();
        for (Command command : input.commands()) {
            Command visit = command.is("300") ? command : visitByName.get(command.word("name"));
            if (visit != null && (command.is("100") || visit.value("t") == command.value("t"))) {
                kept.add(command.is("100") ? command : visit);
            }
        }
        return input.withCommands(kept);
    }

    private Optional<Command> atAnEmptySeat(Command visit) {
        for (long passed = 0; passed < length; passed++) {
            long seat = (visit.value("x") + passed) % length;
            if (leftAt(seat) < visit.value("t")) {
                return Optional.of(visit.with("x", seat));
            }
        }
        return Optional.empty();
    }
}
