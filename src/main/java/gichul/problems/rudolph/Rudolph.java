package gichul.problems.rudolph;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Rudolph charges at the nearest Santa, and the Santas close in on him. O(M x P^2). */
class Rudolph extends Simulation {
    final int turns;
    final int rudolphStrength;
    final int santaStrength;
    final Rectangle grid;
    /** In the order of their numbers. */
    final List<Santa> santas = new ArrayList<>();

    Cell rudolph;
    int turn;
    /** The move of the latest phase, for its picture. */
    Optional<Move> move = Optional.empty();

    enum Kind {
        CHARGE,
        STEP,
        THROW,
        PUSH
    }

    /** A move to draw. {@code santa} is the target of a charge, and otherwise the Santa who ends on {@code to}. */
    record Move(Kind kind, Santa santa, Cell from, Cell to) {}

    Rudolph(Input input) {
        turns = input.number("M");
        rudolphStrength = input.number("C");
        santaStrength = input.number("D");
        grid = new Rectangle(0, 0, input.number("N"), input.number("N"));
        rudolph = new Cell(input.number("r") - 1, input.number("c") - 1);
        Table lines = input.table("santas");
        for (int line = 0; line < lines.rows(); line++) {
            santas.add(new Santa(lines.getInt(line, 0), Cells.read(lines, line, 1, 1)));
        }
        santas.sort(Comparator.comparingInt(santa -> santa.number));
    }

    @Override
    protected Object run() {
        while (turn < turns && !inPlay().isEmpty()) {
            turn++;
            nextTurn();
            charge();
            for (Santa santa : santas) {
                if (isInPlay(santa)) {
                    act(santa);
                }
            }
            reward();
            eventIf(!inPlay().isEmpty(), "point-for-the-turn");
            phase("reward", scores());
        }
        StringJoiner line = new StringJoiner(" ");
        scores().forEach(score -> line.add(score.toString()));
        return line;
    }

    void charge() {
        Choice<Santa> choice = choose(targets(), nearestFirst());
        Santa target = choice.value();
        Cell from = rudolph;
        Heading heading = Heading.towards(from, target.cell);
        rudolph = heading.from(from, 1);
        show(
                new Move(Kind.CHARGE, target, from, rudolph),
                "charge",
                target.number,
                distance(from, target.cell),
                choice.tieBreak(),
                rudolph);
        santaAt(rudolph).ifPresent(santa -> collide(santa, heading, rudolphStrength));
    }

    List<Santa> targets() {
        return inPlay();
    }

    Ranking<Santa> nearestFirst() {
        return Ranking.<Santa>lowest("distance", santa -> distance(rudolph, santa.cell))
                .thenHighest("row", santa -> santa.cell.row())
                .thenHighest("column", santa -> santa.cell.column());
    }

    void act(Santa santa) {
        if (isStunned(santa)) {
            event("stunned-waits");
            phase("stunned", santa.number, santa.wakesOn);
            return;
        }
        Cell from = santa.cell;
        List<Direction> ways = waysOpenTo(santa);
        if (ways.isEmpty()) {
            event("blocked");
            phase("blocked", santa.number);
            return;
        }
        Choice<Direction> way = choose(ways, bestStepFirst(from));
        santa.cell = from.step(way.value());
        show(new Move(Kind.STEP, santa, from, santa.cell), "step", santa.number, way.value(), way.tieBreak());
        if (santa.cell.equals(rudolph)) {
            collide(santa, Heading.towards(rudolph, from), santaStrength);
        }
    }

    List<Direction> waysOpenTo(Santa santa) {
        List<Direction> ways = new ArrayList<>();
        for (Direction way : stepOrder()) {
            Cell next = santa.cell.step(way);
            if (isWorthAStep(santa.cell, next) && santaAt(next).isEmpty()) {
                ways.add(way);
            }
        }
        return ways;
    }

    /** A step that gets nearer to Rudolph cannot leave the grid, so the bounds need no check. */
    boolean isWorthAStep(Cell from, Cell to) {
        return distance(to, rudolph) < distance(from, rudolph);
    }

    Ranking<Direction> bestStepFirst(Cell from) {
        return Ranking.<Direction>lowest("distance", way -> distance(from.step(way), rudolph))
                .thenLowest("way", stepOrder()::indexOf);
    }

    List<Direction> stepOrder() {
        return List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);
    }

    /** Rudolph and the Santa are on the same cell, whichever of them moved. The Santa is thrown from that cell. */
    void collide(Santa santa, Heading heading, int strength) {
        santa.score += strength;
        stun(santa);
        Cell landing = landing(heading, strength);
        Optional<Santa> underneath = santaAt(landing);
        santa.cell = landing;
        eventIf(!isInPlay(santa), "thrown-out");
        show(
                new Move(Kind.THROW, santa, rudolph, landing),
                isInPlay(santa) ? "throw" : "throw-out",
                santa.number,
                strength,
                landing);
        underneath.ifPresent(other -> push(other, heading));
    }

    void stun(Santa santa) {
        santa.wakesOn = turn + 2;
    }

    Cell landing(Heading heading, int strength) {
        return heading.from(rudolph, strength);
    }

    /** The whole unbroken line of Santas moves on by one cell. */
    void push(Santa first, Heading heading) {
        Cell from = first.cell;
        List<Santa> chain = chain(first, heading);
        List<Integer> numbers = new ArrayList<>();
        for (Santa santa : chain) {
            santa.cell = heading.from(santa.cell, 1);
            numbers.add(santa.number);
        }
        Santa last = chain.get(chain.size() - 1);
        event("push");
        eventIf(!isInPlay(last), "pushed-out");
        show(
                new Move(Kind.PUSH, last, from, last.cell),
                "push",
                numbers,
                isInPlay(last) ? Phrase.NONE : Phrase.of("pushed-out", last.number));
    }

    List<Santa> chain(Santa first, Heading heading) {
        List<Santa> chain = new ArrayList<>();
        for (Optional<Santa> next = Optional.of(first);
                next.isPresent();
                next = santaAt(heading.from(next.get().cell, 1))) {
            chain.add(next.get());
        }
        return chain;
    }

    void reward() {
        for (Santa santa : inPlay()) {
            santa.score++;
        }
    }

    List<Integer> scores() {
        List<Integer> scores = new ArrayList<>();
        santas.forEach(santa -> scores.add(santa.score));
        return scores;
    }

    Optional<Santa> santaAt(Cell cell) {
        for (Santa santa : santas) {
            if (santa.cell.equals(cell) && isInPlay(santa)) {
                return Optional.of(santa);
            }
        }
        return Optional.empty();
    }

    List<Santa> inPlay() {
        List<Santa> inPlay = new ArrayList<>(santas);
        inPlay.removeIf(santa -> !isInPlay(santa));
        return inPlay;
    }

    boolean isInPlay(Santa santa) {
        return grid.contains(santa.cell);
    }

    boolean isStunned(Santa santa) {
        return turn < santa.wakesOn;
    }

    static int distance(Cell one, Cell other) {
        int down = one.row() - other.row();
        int across = one.column() - other.column();
        return (down * down) + (across * across);
    }

    private void show(Move made, String phase, Object... details) {
        move = Optional.of(made);
        phase(phase, details);
        move = Optional.empty();
    }
}
