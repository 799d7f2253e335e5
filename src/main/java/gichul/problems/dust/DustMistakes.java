package gichul.problems.dust;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Board;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;

/** Typical wrong solutions. */
final class DustMistakes {
    private DustMistakes() {}

    static void addTo(MistakeList<FineDust> mistakes) {
        mistakes.add("spreads-in-place", input -> new FineDust(input) {
            @Override
            void spread() {
                dust.cells().forEach(cell -> spreadFrom(cell, dust));
            }
        });
        mistakes.add("spreads-where-it-cannot", leaking(true, false), leaking(false, true), leaking(true, true));
        mistakes.add("share-miscounted", DustMistakes::keepingFive, DustMistakes::multiplyingFirst);
        mistakes.add("shift-overwrites", blowing((before, at) -> at == 0 ? 0 : before[0]));
        mistakes.add("wind-reversed", reversed(true, true), reversed(true, false), reversed(false, true));
        mistakes.add(
                "outlet-not-cleared",
                blowing((before, at) -> before[Math.max(0, at - 1)]),
                blowing((before, at) -> before[Math.floorMod(at - 1, before.length)]));
        mistakes.addEach("loop-cell-missed", Lists.indices(12).stream(), DustMistakes::missingACell);
        mistakes.add("blows-before-spreading", input -> new FineDust(input) {
            @Override
            void passSecond() {
                phase("blow", blow(upperLoop) + blow(lowerLoop));
                spread();
                phase("spread");
            }
        });
        mistakes.add("purifier-summed", input -> new FineDust(input) {
            @Override
            long total() {
                return super.total() + 2 * PURIFIER;
            }
        });
    }

    /** A cell also loses a share toward the purifier, or toward the outside. */
    private static Function<Input, FineDust> leaking(boolean intoPurifier, boolean offTheBoard) {
        return input -> new FineDust(input) {
            @Override
            void spreadFrom(Cell cell, Board next) {
                super.spreadFrom(cell, next);
                for (Direction direction : DIRECTIONS) {
                    Cell neighbour = cell.step(direction);
                    if (!isOpen(neighbour) && (dust.contains(neighbour) ? intoPurifier : offTheBoard)) {
                        next.add(cell, -share(dust.get(cell)));
                    }
                }
            }
        };
    }

    private static FineDust keepingFive(Input input) {
        return new FineDust(input) {
            @Override
            int share(int amount) {
                return amount > 5 ? amount / 5 : 0;
            }
        };
    }

    /** A cell loses a * count / 5, which is more than its neighbours get. */
    private static FineDust multiplyingFirst(Input input) {
        return new FineDust(input) {
            @Override
            void spreadFrom(Cell cell, Board next) {
                super.spreadFrom(cell, next);
                int amount = Math.max(0, dust.get(cell));
                long count =
                        DIRECTIONS.stream().map(cell::step).filter(this::isOpen).count();
                next.add(cell, (int) (amount / 5 * count - amount * count / 5));
            }
        };
    }

    private static Function<Input, FineDust> reversed(boolean upperToo, boolean lowerToo) {
        return input -> new FineDust(input) {
            @Override
            int blow(List<Cell> loop) {
                List<Cell> order = new ArrayList<>(loop);
                if (loop.equals(upperLoop) ? upperToo : lowerToo) {
                    Collections.reverse(order);
                }
                return super.blow(order);
            }
        };
    }

    /**
     * The wind misses one cell, which keeps its dust. There are twelve choices: two loops, three corners, and the
     * corner or the cell after it.
     */
    private static Function<Input, FineDust> missingACell(int choice) {
        return input -> new FineDust(input) {
            @Override
            int blow(List<Cell> loop) {
                int across = dust.columns() - 1;
                List<Integer> corners = List.of(across - 1, (loop.size() - 1) / 2, (loop.size() - 1) / 2 + across);
                Cell missed = loop.get(corners.get(choice % 3) + choice / 3 % 2);
                int kept = dust.get(missed);
                int removed = super.blow(loop);
                dust.set(missed, loop.equals(choice < 6 ? upperLoop : lowerLoop) ? kept : dust.get(missed));
                return removed;
            }
        };
    }

    /** {@code shift} takes a loop's dust before the wind and a place on it, and gives the dust there after the wind. */
    private static Function<Input, FineDust> blowing(ToIntBiFunction<int[], Integer> shift) {
        return input -> new FineDust(input) {
            @Override
            int blow(List<Cell> loop) {
                int[] before = loop.stream().mapToInt(dust::get).toArray();
                Lists.indices(loop.size()).forEach(at -> dust.set(loop.get(at), shift.applyAsInt(before, at)));
                return before[before.length - 1];
            }
        };
    }
}
