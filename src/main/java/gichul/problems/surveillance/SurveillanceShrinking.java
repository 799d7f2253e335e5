package gichul.problems.surveillance;

import gichul.contract.Shrinking;
import gichul.grid.Direction;
import gichul.grid.Grid;
import gichul.kit.lists.Lists;
import gichul.kit.shrink.GridEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shrinks an input: first to a smaller office, then to fewer cameras and walls, then to simpler cameras. */
final class SurveillanceShrinking implements Shrinking<Office> {
    private static final int TINY_CELLS = 8;

    @Override
    public List<Office> simpler(Office office) {
        Grid<Tile> tiles = office.tiles();
        List<Grid<Tile>> simpler = new ArrayList<>(GridEdits.cropped(tiles));
        simpler.addAll(mergedRows(tiles));
        mergedRows(GridEdits.transposed(tiles)).forEach(merged -> simpler.add(GridEdits.transposed(merged)));
        simpler.addAll(GridEdits.eachReplaced(tiles, tile -> Tile.BY_CODE.subList(0, tile.code())));
        return simpler.stream().map(Office::new).toList();
    }

    /** Lays each row over the next, so that the office gets smaller and keeps what stands in both. */
    private static List<Grid<Tile>> mergedRows(Grid<Tile> tiles) {
        return IntStream.range(0, tiles.rows() - 1)
                .mapToObj(merged -> Grid.of(
                        tiles.rows() - 1,
                        tiles.columns(),
                        cell -> cell.row() < merged || (cell.row() == merged && tiles.get(cell) != Tile.EMPTY)
                                ? tiles.get(cell)
                                : tiles.get(cell.step(Direction.DOWN))))
                .toList();
    }

    @Override
    public List<Office> rearranged(Office office) {
        return Stream.of(
                        GridEdits.symmetries(office.tiles()),
                        GridEdits.swapped(office.tiles()),
                        GridEdits.eachReplaced(
                                office.tiles(), tile -> tile.isCamera() ? SurveillanceCases.CAMERAS : List.of()))
                .flatMap(List::stream)
                .map(Office::new)
                .toList();
    }

    @Override
    public List<Office> nudged(Office office) {
        return GridEdits.eachReplaced(office.tiles(), tile -> Lists.without(Tile.BY_CODE, tile.code(), tile.code() + 1))
                .stream()
                .map(Office::new)
                .toList();
    }

    /** Every office of a few cells with up to two things in it. */
    @Override
    public Stream<Office> tiny() {
        return IntStream.rangeClosed(1, TINY_CELLS)
                .boxed()
                .flatMap(cells -> IntStream.rangeClosed(0, 2)
                        .boxed()
                        .flatMap(things -> IntStream.rangeClosed(1, cells)
                                .filter(rows -> cells % rows == 0)
                                .boxed()
                                .flatMap(
                                        rows -> furnished(Grid.of(rows, cells / rows, cell -> Tile.EMPTY), things, 0))))
                .map(Office::new);
    }

    private static Stream<Grid<Tile>> furnished(Grid<Tile> tiles, int things, int from) {
        if (things == 0) {
            return Stream.of(tiles);
        }
        return IntStream.range(from, tiles.values().size())
                .boxed()
                .flatMap(index -> Tile.BY_CODE.stream()
                        .filter(tile -> tile != Tile.EMPTY)
                        .map(tile -> new Grid<>(tiles.rows(), tiles.columns(), Lists.with(tiles.values(), index, tile)))
                        .flatMap(placed -> furnished(placed, things - 1, index + 1)));
    }

    @Override
    public long clutter(Office office) {
        return office.tiles().cellsWhere(tile -> tile != Tile.EMPTY).size();
    }
}
