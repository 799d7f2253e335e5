package gichul.problems.battleground;

import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.Choice;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.Simulation;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Players walk in turn, pick up guns and fight whoever they meet. O(k x m x (m + the largest pile)). */
class BattleGround extends Simulation {
    /** In the order of the input's codes. */
    static final List<Direction> FACINGS = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    final int rounds;
    final Rectangle grid;
    /** In the order of their numbers. */
    final List<Player> players = new ArrayList<>();
    /** The step of the latest phase, for its picture. */
    Optional<Move> move = Optional.empty();

    private final Map<Cell, List<Integer>> piles = new HashMap<>();

    record Move(Cell from, Cell to, boolean isRetreat) {}

    BattleGround(Input input) {
        rounds = input.number("k");
        grid = new Rectangle(0, 0, input.number("n"), input.number("n"));
        Board guns = Board.of(input.table("guns"));
        for (Cell cell : guns.cells()) {
            if (guns.get(cell) > 0) {
                gunsOn(cell).add(guns.get(cell));
            }
        }
        Table lines = input.table("players");
        for (int line = 0; line < lines.rows(); line++) {
            Direction facing = FACINGS.get(lines.getInt(line, 2));
            players.add(new Player(line + 1, Cells.read(lines, line, 0, 1), facing, lines.getInt(line, 3)));
        }
    }

    @Override
    protected Object run() {
        for (int round = 0; round < rounds; round++) {
            nextTurn();
            for (Player player : players) {
                act(player);
            }
        }
        StringJoiner line = new StringJoiner(" ");
        for (Player player : players) {
            line.add(Long.toString(player.points));
        }
        return line;
    }

    void act(Player player) {
        Cell from = player.cell;
        String phase = grid.contains(player.ahead()) ? "step" : "turn-round";
        step(player);
        Optional<Player> rival = rivalOf(player);
        Phrase outcome = rival.isPresent() ? Phrase.of("meets", rival.get().number) : rearm(player);
        show(new Move(from, player.cell, false), phase, player.number, player.facing, player.cell, outcome);
        if (rival.isPresent()) {
            fight(player, rival.get());
        }
    }

    void step(Player player) {
        if (!grid.contains(player.ahead())) {
            player.facing = player.facing.opposite();
        }
        player.cell = player.ahead();
    }

    /** The player takes the strongest gun on its cell, if that beats its own. Returns the words for the caption. */
    Phrase rearm(Player player) {
        int held = player.gun;
        int best = strongestOn(player.cell);
        if (best <= held) {
            return best == 0 ? Phrase.NONE : Phrase.of("keeps", held);
        }
        take(player, best);
        return held == 0 ? Phrase.of("takes", best) : Phrase.of("swaps", best, held);
    }

    void take(Player player, int gun) {
        gunsOn(player.cell).remove(Integer.valueOf(gun));
        drop(player);
        player.gun = gun;
    }

    void drop(Player player) {
        if (player.gun > 0) {
            gunsOn(player.cell).add(player.gun);
            player.gun = 0;
        }
    }

    void fight(Player mover, Player stayer) {
        Choice<Player> choice = choose(List.of(mover, stayer), strongestFirst());
        Player winner = choice.value();
        Player loser = winner.equals(mover) ? stayer : mover;
        event(winner.equals(mover) ? "mover-wins" : "mover-loses");
        award(winner, loser);
        phase("fight", fighter(winner), fighter(loser), choice.tieBreak(), winner.strength() - loser.strength());
        settle(winner, loser);
    }

    Ranking<Player> strongestFirst() {
        return Ranking.highest("strength", Player::strength).thenHighest("ability", player -> player.ability);
    }

    void award(Player winner, Player loser) {
        winner.points += winner.strength() - loser.strength();
    }

    /** The loser goes first, so that the winner may take the gun that is dropped. */
    void settle(Player winner, Player loser) {
        lose(loser);
        win(winner);
    }

    void lose(Player loser) {
        Cell from = loser.cell;
        Phrase dropped = loser.gun == 0 ? Phrase.NONE : Phrase.of("drops", loser.gun);
        eventIf(loser.gun > 0, "loser-drops");
        drop(loser);
        retreat(loser);
        Phrase armed = rearm(loser);
        show(new Move(from, loser.cell, true), "retreat", loser.number, dropped, loser.facing, loser.cell, armed);
    }

    /** A free neighbour always exists, because the player who started the fight has just left one. */
    void retreat(Player loser) {
        for (Direction way : waysOut(loser)) {
            if (isFree(loser.cell.step(way))) {
                loser.facing = way;
                loser.cell = loser.ahead();
                return;
            }
        }
    }

    List<Direction> waysOut(Player loser) {
        Direction ahead = loser.facing;
        return List.of(ahead, ahead.turnRight(), ahead.opposite(), ahead.turnLeft());
    }

    void win(Player winner) {
        Phrase armed = rearm(winner);
        phase("win", winner.number, armed);
    }

    boolean isFree(Cell cell) {
        for (Player player : players) {
            if (player.cell.equals(cell)) {
                return false;
            }
        }
        return grid.contains(cell);
    }

    Optional<Player> rivalOf(Player player) {
        for (Player other : players) {
            if (other.number != player.number && other.cell.equals(player.cell)) {
                return Optional.of(other);
            }
        }
        return Optional.empty();
    }

    /** Returns the pile itself, which the caller may change. */
    final List<Integer> gunsOn(Cell cell) {
        return piles.computeIfAbsent(cell, bare -> new ArrayList<>());
    }

    int strongestOn(Cell cell) {
        return gunsOn(cell).isEmpty() ? 0 : Collections.max(gunsOn(cell));
    }

    private static Phrase fighter(Player player) {
        return Phrase.of("fighter", player.number, player.ability, player.gun, player.strength());
    }

    private void show(Move made, String phase, Object... details) {
        move = Optional.of(made);
        phase(phase, details);
        move = Optional.empty();
    }
}
