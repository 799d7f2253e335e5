package gichul.problems.queenant;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.Phrase;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Queen Ant as its statement reads: there is one list of nests, and a patrol tries every start for every ant. */
class QueenAnt extends StreamSimulation {
    final List<Nest> nests = new ArrayList<>();
    final int farthest;
    List<Walk> latestWalks = List.of();
    int newest;

    QueenAnt(Input input) {
        super(input);
        farthest =
                input.commands().stream().flatMapToInt(QueenAnt::placesIn).max().orElse(0);
    }

    private static IntStream placesIn(Command command) {
        return switch (command.code()) {
            case "100" -> IntStream.of(command.numbers("x"));
            case "200" -> IntStream.of(command.number("x"));
            default -> IntStream.empty();
        };
    }

    @Override
    protected void obey(Command command) {
        latestWalks = List.of();
        switch (command.code()) {
            case "100" -> {
                placesIn(command).forEach(place -> nests.add(new Nest(++newest, place)));
                phase("set-up", nests.size());
            }
            case "200" -> build(command.number("x"));
            case "300" -> demolish(command.number("q"));
            default -> patrol(command.number("r"));
        }
    }

    void build(int place) {
        Nest nest = new Nest(nextNumber(), place);
        nests.add(nest);
        phase("build", nest.number(), place);
    }

    int nextNumber() {
        return ++newest;
    }

    void demolish(int number) {
        Nest nest = nests.remove(indexOf(number));
        phase("demolish", number, nest.place());
    }

    int indexOf(int number) {
        return nests.stream().map(Nest::number).toList().lastIndexOf(number);
    }

    private void patrol(int ants) {
        latestWalks = plan(toVisit(), ants);
        int time = timeOf(latestWalks, ants);
        print(time);
        phase(
                "patrol",
                ants,
                latestWalks.stream().map(Walk::from).toList(),
                time,
                latestWalks.size() < ants ? Phrase.of("spare-ants") : Phrase.NONE);
    }

    int[] toVisit() {
        return nests.stream().mapToInt(Nest::place).toArray();
    }

    List<Walk> plan(int[] places, int ants) {
        return Walk.within(places, leastTime(places, ants));
    }

    int timeOf(List<Walk> walks, int ants) {
        return Walk.longest(walks);
    }

    /**
     * {@code best[last]} is the least time in which the ants so far can cover the nests up to {@code last}. Each
     * further ant takes the end of that range, and tries every nest as its start.
     */
    static int leastTime(int[] places, int ants) {
        int[] best = IntStream.of(places).map(place -> place - places[0]).toArray();
        for (int ant = 2; ant <= ants; ant++) {
            for (int last = places.length - 1; last > 0; last--) {
                for (int start = 1; start <= last; start++) {
                    best[last] = Math.min(best[last], Math.max(best[start - 1], places[last] - places[start]));
                }
            }
        }
        return best[places.length - 1];
    }
}
