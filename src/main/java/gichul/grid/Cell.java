package gichul.grid;

/**
 * A place in a {@link Grid}.
 *
 * @param row counts from 0 at the top
 * @param column counts from 0 at the left
 */
public record Cell(int row, int column) {
    /** Returns the neighbouring cell, which may lie outside the grid. */
    public Cell step(Direction direction) {
        return new Cell(row + direction.dy(), column + direction.dx());
    }
}
