package gichul.problems.omakase;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.Phrase;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Omakase nearly as its statement reads. It skips the seconds between two commands, and asks every plate whether it has
 * been eaten since.
 */
class Omakase extends StreamSimulation {
    static final class Guest {
        final Arrival arrival;
        int toEat;
        boolean hasLeft;

        Guest(Arrival arrival, int toEat) {
            this.arrival = arrival;
            this.toEat = toEat;
        }
    }

    record Meal(Arrival plate, Guest guest, long time) {}

    final long length;
    final List<Arrival> belt = new ArrayList<>();
    final Map<String, Guest> guestByName = new LinkedHashMap<>();

    /** The meals since the previous command, up to the time of the latest one. */
    final List<Meal> meals = new ArrayList<>();

    long now;

    Omakase(Input input) {
        super(input);
        length = input.value("L");
    }

    @Override
    protected void obey(Command command) {
        now = command.value("t");
        switch (command.code()) {
            case "100" -> {
                put(Arrival.of(command));
                phase("plate", now, command.word("name"), command.value("x"), serve());
            }
            case "200" -> {
                seat(new Guest(Arrival.of(command), command.number("n")));
                phase("guest", now, command.word("name"), command.value("x"), command.value("n"), serve());
            }
            default -> {
                Phrase eaten = serve();
                photograph();
                phase("photo", now, seated().size(), belt.size(), eaten);
            }
        }
    }

    void put(Arrival plate) {
        belt.add(plate);
    }

    void seat(Guest guest) {
        guestByName.put(guest.arrival.name(), guest);
    }

    /** Lets the guests eat all that has reached them by now, and says what that was. */
    private Phrase serve() {
        meals.clear();
        for (Arrival plate : belt) {
            mealOf(plate).filter(this::isOver).ifPresent(meals::add);
        }
        meals.sort(Comparator.comparingLong(Meal::time));
        for (Meal meal : meals) {
            belt.remove(meal.plate());
            eat(meal);
        }
        return meals.isEmpty()
                ? Phrase.NONE
                : Phrase.of(
                        "meals",
                        meals.stream()
                                .map(meal -> Phrase.of("meal", meal.plate().name(), meal.time()))
                                .toList());
    }

    /** Returns nothing while the plate's guest has not come. */
    Optional<Meal> mealOf(Arrival plate) {
        return Optional.ofNullable(guestByName.get(plate.name()))
                .map(guest -> new Meal(plate, guest, mealTime(plate, guest.arrival)));
    }

    /** Returns whether the plate is at that place now, and was not eaten on its way there. */
    final boolean isAt(long place, Arrival plate) {
        return plate.placeAt(now, length) == place
                && mealOf(plate).filter(meal -> meal.time() < now).isEmpty();
    }

    long mealTime(Arrival plate, Arrival guest) {
        return plate.eatenBy(guest, length);
    }

    boolean isOver(Meal meal) {
        return meal.time() <= now;
    }

    void eat(Meal meal) {
        meal.guest().toEat--;
        meal.guest().hasLeft |= leavesAfter(meal);
    }

    boolean leavesAfter(Meal meal) {
        return meal.guest().toEat == 0;
    }

    final List<Guest> seated() {
        return guestByName.values().stream().filter(guest -> !guest.hasLeft).toList();
    }

    void photograph() {
        print(seated().size() + " " + belt.size());
    }
}
