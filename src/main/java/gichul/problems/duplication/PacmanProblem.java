package gichul.problems.duplication;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.board.Compass;
import gichul.text.Message;
import java.util.List;
import java.util.Optional;

/** Codetree's variant: the hunter's place comes before the fish, and the directions have other codes. */
public final class PacmanProblem extends DuplicationProblem {
    private static final List<Compass> WAYS = Compass.UP.counterClockwise();

    public PacmanProblem() {
        super(FACTS.ofItsVariant("pacman", 202122), WAYS, """
                line M 1..10, S 1..25 turns
                line sr 1..4 reads 1..4, sc 1..4 reads 1..4
                rows fish M: r 1..4 reads 1..4, c 1..4 reads 1..4, d 1..8 reads 1..8
                """);
    }

    /** Accepted programs differ on whether Pac-Man eats a monster in his starting cell when he comes back to it. */
    @Override
    public Optional<Message> dispute(Input input) {
        var game = new Duplication(input, WAYS) {
            boolean eatsWhereHeBegan;

            @Override
            void enter(Cell cell) {
                eatsWhereHeBegan |= cell.equals(trail.get(0)) && counts().get(cell) > 0;
                super.enter(cell);
            }
        };
        game.run();
        return game.eatsWhereHeBegan ? Optional.of(say("disputed")) : Optional.empty();
    }
}
