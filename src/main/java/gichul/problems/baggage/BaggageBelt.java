package gichul.problems.baggage;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Bags ride the rails to the loading bays, and the heaviest goes first where rails join. O(turns x B^3). */
class BaggageBelt extends Simulation {
    final Rails rails;
    /** In the order of their numbers. */
    final List<Bag> bags = new ArrayList<>();

    final List<Bag> outside;
    final List<Bag> onBelt = new ArrayList<>();
    /** For each cell that bags aim at in this turn, the only one that may go there. */
    final Map<Cell, Bag> winners = new HashMap<>();

    int turn;

    BaggageBelt(Input input) {
        rails = new Rails(Board.of(input.table("belt")));
        Table lines = input.table("bags");
        for (int line = 0; line < lines.rows(); line++) {
            bags.add(new Bag(line + 1, lines.getInt(line, 0), Cells.read(lines, line, 1, 1), lines.getInt(line, 3)));
        }
        outside = new ArrayList<>(bags);
    }

    @Override
    protected Object run() {
        while (goesOn()) {
            turn++;
            nextTurn();
            playTurn();
        }
        StringJoiner line = new StringJoiner(" ");
        bags.forEach(bag -> line.add(Integer.toString(bag.result())));
        return line;
    }

    boolean goesOn() {
        return !outside.isEmpty() || !onBelt.isEmpty();
    }

    void playTurn() {
        if (onBelt.isEmpty() && due().isEmpty()) {
            phase("idle");
            return;
        }
        move();
        loadAndBreak();
        enter();
    }

    /** First decides for every bag whether it moves, and only then moves them. */
    void move() {
        if (onBelt.isEmpty()) {
            return;
        }
        List<Phrase> contests = pickWinners();
        List<Bag> going = movers();
        List<Bag> staying = new ArrayList<>(onBelt);
        staying.removeAll(going);
        going.forEach(this::advance);
        staying.forEach(this::stall);
        phase(contests.isEmpty() ? "move" : "contest", numbers(going), numbers(staying), contests);
    }

    List<Phrase> pickWinners() {
        List<Phrase> contests = new ArrayList<>();
        winners.clear();
        for (Bag bag : onBelt) {
            Cell target = rails.after(bag.cell);
            if (!winners.containsKey(target)) {
                List<Bag> rivals = aimingAt(target);
                Choice<Bag> best = choose(rivals, heaviestFirst());
                Bag winner = best.value();
                winners.put(target, winner);
                if (rivals.size() > 1) {
                    contests.add(Phrase.of("winner", winner.number, winner.weight, target, best.tieBreak()));
                }
            }
        }
        return contests;
    }

    List<Bag> aimingAt(Cell target) {
        List<Bag> rivals = new ArrayList<>(onBelt);
        rivals.removeIf(bag -> !rails.after(bag.cell).equals(target));
        return rivals;
    }

    Ranking<Bag> heaviestFirst() {
        return Ranking.<Bag>highest("weight", bag -> bag.weight).thenLowest("number", bag -> bag.number);
    }

    List<Bag> movers() {
        List<Bag> going = new ArrayList<>(onBelt);
        going.removeIf(bag -> !goes(bag));
        return going;
    }

    /**
     * A bag moves if it wins its next cell, and any bag on that cell moves too. The rails have no loop, so this ends.
     */
    boolean goes(Bag bag) {
        return wins(bag) && ahead(bag).map(this::goes).orElse(true);
    }

    boolean wins(Bag bag) {
        return bag.equals(winners.get(rails.after(bag.cell)));
    }

    Optional<Bag> ahead(Bag bag) {
        return bagAt(rails.after(bag.cell));
    }

    void advance(Bag bag) {
        bag.cell = rails.after(bag.cell);
        bag.stalls = 0;
    }

    void stall(Bag bag) {
        bag.stalls++;
    }

    void loadAndBreak() {
        List<Bag> loaded = new ArrayList<>();
        List<Bag> broken = new ArrayList<>();
        for (Bag bag : onBelt) {
            if (rails.isBay(bag.cell)) {
                bag.loadedOn = turn;
                loaded.add(bag);
            } else if (!bag.broken && bag.stalls >= stallsThatBreak()) {
                event("breaks");
                bag.broken = true;
                broken.add(bag);
            }
        }
        onBelt.removeAll(loaded);
        if (!loaded.isEmpty() || !broken.isEmpty()) {
            phase("load", numbers(loaded), numbers(broken));
        }
    }

    int stallsThatBreak() {
        return 3;
    }

    void enter() {
        List<Bag> entered = new ArrayList<>();
        List<Bag> waiting = new ArrayList<>();
        List<Bag> due = due();
        due.sort(entryOrder());
        for (Bag bag : due) {
            if (isTaken(bag.cell)) {
                event("entry-waits");
                waiting.add(bag);
            } else {
                putOnBelt(bag);
                entered.add(bag);
            }
        }
        if (!due.isEmpty()) {
            phase("enter", numbers(entered), numbers(waiting));
        }
    }

    List<Bag> due() {
        List<Bag> due = new ArrayList<>(outside);
        due.removeIf(bag -> bag.due > turn);
        return due;
    }

    Comparator<Bag> entryOrder() {
        return Comparator.comparingInt(bag -> bag.due);
    }

    boolean isTaken(Cell cell) {
        return bagAt(cell).isPresent();
    }

    void putOnBelt(Bag bag) {
        outside.remove(bag);
        onBelt.add(bag);
    }

    Optional<Bag> bagAt(Cell cell) {
        for (Bag bag : onBelt) {
            if (bag.cell.equals(cell)) {
                return Optional.of(bag);
            }
        }
        return Optional.empty();
    }

    private static List<Integer> numbers(List<Bag> some) {
        List<Integer> numbers = new ArrayList<>();
        some.forEach(bag -> numbers.add(bag.number));
        Collections.sort(numbers);
        return numbers;
    }
}
