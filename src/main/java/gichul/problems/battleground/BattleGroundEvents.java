package gichul.problems.battleground;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Phrase;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The right simulation, which also notices when each rule of the task applies. */
final class BattleGroundEvents extends BattleGround {
    private final Input input;
    private final Set<Player> turnedAsLosers = new HashSet<>();
    /**
     * For each player that has not stepped since the start or since its last fight, the event to raise if it is
     * attacked.
     */
    private final Map<Player, String> waiting = new HashMap<>();

    private final Set<Cell> dropSites = new HashSet<>();
    private Cell vacated = new Cell(0, 0);
    private int acting;
    private boolean fighting;
    private boolean turnedRound;

    BattleGroundEvents(Input input) {
        super(input);
        this.input = input;
        players.forEach(player -> waiting.put(player, "attacked-at-the-start"));
    }

    @Override
    protected Object run() {
        eventIf(players.size() > grid.height(), "more-players-than-rows");
        eventIf(players.size() == BattleGroundProblem.MOST_PLAYERS, "thirty-players");
        Object points = super.run();
        eventIf(!pointsAfter(rounds - 1).equals(pointsAfter(rounds + 1)), "last-round");
        return points;
    }

    private String pointsAfter(int played) {
        return new BattleGround(input.with("k", played)).run().toString();
    }

    @Override
    void step(Player player) {
        acting = player.number;
        vacated = player.cell;
        fighting = false;
        eventIf(turnedAsLosers.remove(player), "loser-stays-turned");
        waiting.remove(player);
        turnedRound = !grid.contains(player.ahead());
        if (turnedRound) {
            event(player.facing.dx() == 0 ? "top-or-bottom-edge" : "left-or-right-edge");
        }
        super.step(player);
    }

    @Override
    Phrase rearm(Player player) {
        int best = strongestOn(player.cell);
        // Many programs leave a gun of power 0 where an unarmed player has lost.
        if (!fighting && (best > 0 || (player.gun > 0 && dropSites.contains(player.cell)))) {
            event(player.gun == 0 ? "first-gun" : best > player.gun ? "swaps-gun" : "keeps-gun");
        }
        eventIf(gunsOn(player.cell).size() > 1, "pile");
        eventIf(best > player.gun && dropSites.contains(player.cell), "takes-a-left-gun");
        return super.rearm(player);
    }

    @Override
    void drop(Player player) {
        if (player.gun > 0) {
            dropSites.add(player.cell);
        }
        super.drop(player);
    }

    @Override
    void fight(Player mover, Player stayer) {
        eventIf(turnedRound, "turns-into-a-fight");
        Optional.ofNullable(waiting.get(stayer)).ifPresent(this::event);
        super.fight(mover, stayer);
    }

    @Override
    void award(Player winner, Player loser) {
        fighting = true;
        eventIf(winner.gun + loser.gun > 0, "armed-fight");
        eventIf(!gunsOn(winner.cell).isEmpty(), "fight-over-guns");
        eventIf(winner.points > 0, "wins-again");
        super.award(winner, loser);
    }

    @Override
    void settle(Player winner, Player loser) {
        waiting.put(winner, "attacked-again");
        waiting.put(loser, "loser-attacked");
        int dropped = loser.gun;
        lose(loser);
        eventIf(dropped > winner.gun, "winner-takes-dropped");
        // The gun that the loser has just dropped has a rule of its own.
        dropSites.remove(winner.cell);
        win(winner);
        dropSites.add(winner.cell);
    }

    @Override
    void retreat(Player loser) {
        List<Cell> blocked = waysOut(loser).stream()
                .map(loser.cell::step)
                .takeWhile(cell -> !isFree(cell))
                .toList();
        super.retreat(loser);
        eventIf(!blocked.stream().allMatch(grid::contains), "loser-at-edge");
        eventIf(blocked.stream().anyMatch(grid::contains), "loser-faces-player");
        eventIf(blocked.size() > 1, "loser-turns-again");
        eventIf(loser.cell.equals(vacated), "into-vacated-cell");
        eventIf(strongestOn(loser.cell) > 0, "loser-rearms");
        eventIf(loser.number > acting, "driven-before-acting");
        if (!blocked.isEmpty()) {
            turnedAsLosers.add(loser);
        }
    }
}
