package gichul.problems.chicken;

import gichul.grid.Cell;
import gichul.grid.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * One input of the problem.
 *
 * @param side the rows and the columns of the square grid, up to 2,000
 * @param houses where the houses stand
 * @param shops where the shops stand; no cell holds two things
 * @param shopsToKeep the most shops that may stay open, at least 1
 */
public record City(int side, List<Cell> houses, List<Cell> shops, int shopsToKeep) {
    static final int MAX_SIDE = 2000;

    static final int EMPTY = 0;
    static final int HOUSE = 1;
    static final int SHOP = 2;

    /** Copies the lists, and rejects what does not fit the grid. */
    public City {
        if (side < 1 || side > MAX_SIDE || shopsToKeep < 1) {
            throw new IllegalArgumentException(
                    "a city's side is 1 to " + MAX_SIDE + ", and it keeps at least one shop");
        }
        houses = List.copyOf(houses);
        shops = List.copyOf(shops);
        BitSet used = new BitSet();
        for (List<Cell> cells : List.of(houses, shops)) {
            for (Cell cell : cells) {
                int index = cell.row() * side + cell.column();
                if (Math.min(cell.row(), cell.column()) < 0
                        || Math.max(cell.row(), cell.column()) >= side
                        || used.get(index)) {
                    throw new IllegalArgumentException(cell + " is outside the city, or is used twice");
                }
                used.set(index);
            }
        }
    }

    static City of(Grid<Integer> codes, int shopsToKeep) {
        return new City(
                codes.rows(),
                codes.cellsWhere(code -> code == HOUSE),
                codes.cellsWhere(code -> code == SHOP),
                shopsToKeep);
    }

    Grid<Integer> codes() {
        List<Integer> codes = new ArrayList<>(Collections.nCopies(side * side, EMPTY));
        houses.forEach(house -> codes.set(house.row() * side + house.column(), HOUSE));
        shops.forEach(shop -> codes.set(shop.row() * side + shop.column(), SHOP));
        return new Grid<>(side, side, codes);
    }
}
