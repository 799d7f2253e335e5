package gichul.problems.mintchoco;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Flood;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Each day the groups pool their faith, and their leaders spread their tastes. O(T x N^3) at the worst. */
class MintChoco extends Simulation {
    // A taste has a bit for each food, so mixing two tastes is a bitwise or.
    static final int MINT = 1;
    static final int CHOCOLATE = 2;
    static final int MILK = 4;
    /** A recursive search of a larger group may pass Python's default depth. */
    static final int LARGE_GROUP = 900;

    static final List<Integer> PRINT_ORDER =
            List.of(MINT | CHOCOLATE | MILK, MINT | CHOCOLATE, MINT | MILK, CHOCOLATE | MILK, MILK, CHOCOLATE, MINT);
    static final List<Direction> WAYS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    final int days;
    final Board taste;
    final Board faith;
    /** The students who have been influenced this evening. */
    final Set<Cell> influenced = new HashSet<>();
    /** Today's leaders who have yet to take their turn. */
    final Deque<Leader> waiting = new ArrayDeque<>();
    /** The group or the ray of the latest phase, for its picture. */
    List<Cell> group = List.of();

    Optional<Ray> ray = Optional.empty();

    /** A leader's values at the end of noon. They fix the leaders' order for the whole evening. */
    record Leader(Cell seat, int foods, int faith) {}

    /** The path of one leader's spreading. {@code cells} holds the leader's seat and then each visited seat. */
    record Ray(Direction way, List<Cell> cells, List<Cell> won, List<Cell> mixed) {}

    MintChoco(Input input) {
        days = input.number("T");
        Table foods = input.table("food");
        taste = Board.of(foods.map((row, column) -> 1L << foods.get(row, column)));
        faith = Board.of(input.table("faith"));
    }

    @Override
    protected Object run() {
        StringJoiner lines = new StringJoiner("\n");
        for (int day = 1; day <= days; day++) {
            nextTurn();
            morning();
            noon();
            evening();
            StringJoiner line = new StringJoiner(" ");
            for (int total : totals(printOrder())) {
                line.add(Integer.toString(total));
            }
            lines.add(line.toString());
            prints(PRINT_ORDER.size());
            phase("totals", line.toString());
        }
        return lines;
    }

    void morning() {
        for (Cell seat : faith.cells()) {
            faith.add(seat, 1);
        }
        phase("morning");
    }

    void noon() {
        for (List<Cell> members : groups()) {
            Choice<Cell> choice = chooseLeader(members);
            Cell seat = choice.value();
            for (Cell member : members) {
                faith.add(member, -1);
                faith.add(seat, 1);
            }
            waiting.add(new Leader(seat, Integer.bitCount(taste.get(seat)), faith.get(seat)));
            if (members.size() > LARGE_GROUP) {
                event("huge-group");
            }
            if (members.size() > 1) {
                group = members;
                phase("noon", members.size(), seat, choice.tieBreak(), members.size() - 1);
                group = List.of();
            }
        }
    }

    List<List<Cell>> groups() {
        return Flood.regions(taste);
    }

    Choice<Cell> chooseLeader(List<Cell> members) {
        return choose(members, mostFaithfulFirst());
    }

    Ranking<Cell> mostFaithfulFirst() {
        return Ranking.<Cell>highest("faith", faith::get)
                .thenLowest("row", Cell::row)
                .thenLowest("column", Cell::column);
    }

    void evening() {
        List<Leader> leaders = new ArrayList<>(waiting);
        leaders.sort(speakingOrder());
        waiting.clear();
        waiting.addAll(leaders);
        phase("order", leaders.stream().map(Leader::seat).toList());
        while (!waiting.isEmpty()) {
            Leader leader = waiting.remove();
            if (influenced.contains(leader.seat())) {
                skip(leader.seat());
            } else {
                spread(leader.seat(), tieWithNext(leader));
            }
        }
        endEvening();
    }

    Ranking<Leader> speakingOrder() {
        return Ranking.lowest("foods", Leader::foods)
                .thenHighest("faith", Leader::faith)
                .thenLowest("earlier-row", leader -> leader.seat().row())
                .thenLowest("earlier-column", leader -> leader.seat().column());
    }

    /** Says why this leader goes before the next, if only their seats decide it. */
    private Phrase tieWithNext(Leader leader) {
        boolean tied = !waiting.isEmpty()
                && waiting.element().foods() == leader.foods()
                && waiting.element().faith() == leader.faith();
        return tied
                ? choose(List.of(leader, waiting.element()), speakingOrder()).tieBreak()
                : Phrase.NONE;
    }

    void skip(Cell seat) {
        phase("skip", seat);
    }

    void spread(Cell seat, Phrase tieBreak) {
        int strength = faith.get(seat);
        int foods = taste.get(seat);
        Ray cast = new Ray(direction(strength), new ArrayList<>(List.of(seat)), new ArrayList<>(), new ArrayList<>());
        List<Phrase> effects = new ArrayList<>();
        int zeal = strength - 1;
        faith.set(seat, 1);
        for (Cell student = seat.step(cast.way());
                taste.contains(student) && goesOn(zeal);
                student = student.step(cast.way())) {
            cast.cells().add(student);
            if (passesOver(student, foods)) {
                continue;
            }
            if (winsOver(zeal, faith.get(student))) {
                effects.add(Phrase.of("won", student, zeal, faith.get(student)));
                cast.won().add(student);
                zeal -= convert(student, foods);
            } else {
                effects.add(Phrase.of("mixed", student, zeal, faith.get(student)));
                cast.mixed().add(student);
                mix(student, foods, zeal);
                break;
            }
        }
        ray = Optional.of(cast);
        phase(
                effects.isEmpty() ? "spread-in-vain" : "spread",
                seat,
                tieBreak,
                strength,
                strength % WAYS.size(),
                cast.way(),
                strength - 1,
                effects);
        ray = Optional.empty();
    }

    Direction direction(int strength) {
        return WAYS.get(strength % WAYS.size());
    }

    boolean goesOn(int zeal) {
        return zeal > 0;
    }

    boolean passesOver(Cell student, int foods) {
        return taste.get(student) == foods;
    }

    boolean winsOver(int zeal, int resistance) {
        return zeal > resistance;
    }

    /** Wins a student over. Returns the zeal that this costs the leader, which equals the student's new faith. */
    int convert(Cell student, int foods) {
        taste.set(student, foods);
        faith.add(student, 1);
        influenced.add(student);
        return faith.get(student);
    }

    void mix(Cell student, int foods, int zeal) {
        taste.set(student, taste.get(student) | foods);
        faith.add(student, zeal);
        influenced.add(student);
    }

    void endEvening() {
        influenced.clear();
    }

    List<Integer> totals(List<Integer> order) {
        int[] totals = new int[(MINT | CHOCOLATE | MILK) + 1];
        for (Cell seat : taste.cells()) {
            totals[taste.get(seat)] += faith.get(seat);
        }
        List<Integer> ordered = new ArrayList<>();
        for (int foods : order) {
            ordered.add(totals[foods]);
        }
        return ordered;
    }

    List<Integer> printOrder() {
        return PRINT_ORDER;
    }
}
