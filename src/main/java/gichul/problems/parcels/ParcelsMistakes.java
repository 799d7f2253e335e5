package gichul.problems.parcels;

import gichul.contract.Behaviour;
import gichul.description.Input;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.board.Rectangle;
import gichul.kit.lists.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class ParcelsMistakes {
    private ParcelsMistakes() {}

    static void addTo(MistakeList<ParcelUnloading> mistakes) {
        mistakes.add("height-and-width-swapped", input -> new ParcelUnloading(input) {
            @Override
            void load(int label, int rows, int columns, int left) {
                super.load(label, columns, rows, left);
            }
        });
        mistakes.add("loaded-under-overhang", input -> new ParcelUnloading(input) {
            @Override
            Rectangle landing(Rectangle start) {
                if (start.top() >= 0) {
                    return super.landing(start);
                }
                Rectangle area =
                        new Rectangle(hold.rows() - start.height(), start.left(), start.height(), start.width());
                while (!isEmpty(area)) {
                    area = area.step(Direction.UP);
                }
                return area;
            }

            @Override
            void settle() {
                // With this mistake a parcel may rest on a later one, so one pass is not enough.
                int before;
                do {
                    before = fallen.size();
                    super.settle();
                } while (fallen.size() > before);
            }
        });
        mistakes.add("support-tested-at-ends", testingSupport(false), testingSupport(true));
        addChoices(mistakes);
        addFalls(mistakes);
    }

    private static Function<Input, ParcelUnloading> testingSupport(boolean rightEndToo) {
        return input -> new ParcelUnloading(input) {
            @Override
            boolean canFall(Rectangle area) {
                int right = area.left() + area.width() - 1;
                return super.canFall(new Rectangle(area.top(), area.left(), area.height(), 1))
                        && (!rightEndToo || super.canFall(new Rectangle(area.top(), right, area.height(), 1)));
            }
        };
    }

    private static void addChoices(MistakeList<ParcelUnloading> mistakes) {
        mistakes.addEach(
                "edge-column-untested",
                Stream.of(Direction.LEFT, Direction.RIGHT),
                faulty -> input -> new ParcelUnloading(input) {
                    @Override
                    Rectangle lane(Rectangle area, Direction side) {
                        Rectangle lane = super.lane(area, side);
                        if (side != faulty || lane.width() == 0) {
                            return lane;
                        }
                        int left = side == Direction.LEFT ? 1 : lane.left();
                        return new Rectangle(lane.top(), left, lane.height(), lane.width() - 1);
                    }
                });
        mistakes.add("load-holds-back", input -> new ParcelUnloading(input) {
            @Override
            Parcel first(List<Parcel> free) {
                List<Parcel> bare = new ArrayList<>(free);
                bare.removeIf(parcel -> parcel.area().top() > 0
                        && !isEmpty(new Rectangle(
                                parcel.area().top() - 1,
                                parcel.area().left(),
                                1,
                                parcel.area().width())));
                return super.first(bare.isEmpty() ? free : bare);
            }
        });
        mistakes.add("only-next-column-tested", input -> new ParcelUnloading(input) {
            @Override
            boolean isFree(Rectangle area, Direction side) {
                int column = side == Direction.LEFT ? area.left() - 1 : area.left() + area.width();
                return column < 0
                        || column == hold.columns()
                        || isEmpty(new Rectangle(area.top(), column, area.height(), 1));
            }
        });
        // This also covers a program that tests only the top row. A parcel that blocks one row stands on others, which
        // block the rows below.
        mistakes.add("free-if-one-row-is", input -> new ParcelUnloading(input) {
            @Override
            boolean isFree(Rectangle area, Direction side) {
                return IntStream.range(area.top(), area.top() + area.height())
                        .anyMatch(row -> super.isFree(new Rectangle(row, area.left(), 1, area.width()), side));
            }
        });
        mistakes.add("first-loaded-taken", input -> new ParcelUnloading(input) {
            @Override
            Parcel first(List<Parcel> free) {
                return free.get(0);
            }
        });
        mistakes.addEach(
                "sides-out-of-turn",
                Stream.<UnaryOperator<Direction>>of(
                        Direction::opposite, side -> Direction.LEFT, side -> Direction.RIGHT),
                taken -> input -> new ParcelUnloading(input) {
                    @Override
                    void unload(Direction side) {
                        super.unload(taken.apply(side));
                    }
                });
        mistakes.add("odd-parcel-left", input -> new ParcelUnloading(input) {
            @Override
            protected Object run() {
                return super.run()
                        .toString()
                        .lines()
                        .limit(arrivals.rows() / 2 * 2L)
                        .collect(Collectors.joining("\n"));
            }
        });
        mistakes.addSymptom("fails-on-empty-hold", input -> input.value("M") % 2 == 1, answer -> Behaviour.CRASHES);
        mistakes.addEach(
                "unloads-empty-hold",
                Stream.of("0", "-1", "101", "None"),
                nothing -> input -> new ParcelUnloading(input) {
                    @Override
                    protected Object run() {
                        return super.run() + (arrivals.rows() % 2 == 1 ? "\n" + nothing : "");
                    }
                });
    }

    private static void addFalls(MistakeList<ParcelUnloading> mistakes) {
        mistakes.add(
                "falls-in-wrong-order",
                falling(parcel -> parcel.label()),
                falling(parcel -> parcel.area().top()));
        mistakes.add("falls-one-row", input -> new ParcelUnloading(input) {
            @Override
            void settle() {
                for (int index = 0; index < parcels.size(); index++) {
                    Rectangle area = parcels.get(index).area();
                    lower(index, canFall(area) ? area.step(Direction.DOWN) : area);
                }
            }
        });
        mistakes.add("only-next-layer-falls", input -> new ParcelUnloading(input) {
            @Override
            void settle() {
                Rectangle gap = pull.orElseThrow().chosen().area();
                for (int index = 0; index < parcels.size(); index++) {
                    Rectangle area = parcels.get(index).area();
                    if (area.step(Direction.DOWN).cells().stream().anyMatch(gap::contains)) {
                        lower(index, landing(area));
                    }
                }
            }
        });
        mistakes.add("only-one-falls", input -> new ParcelUnloading(input) {
            @Override
            void lower(int index, Rectangle to) {
                if (fallen.isEmpty()) {
                    super.lower(index, to);
                }
            }
        });
        mistakes.add("no-fall-after-right", input -> new ParcelUnloading(input) {
            @Override
            void settle() {
                if (pull.orElseThrow().side() == Direction.LEFT) {
                    super.settle();
                }
            }
        });
        mistakes.add("nothing-falls", input -> new ParcelUnloading(input) {
            @Override
            void settle() {}
        });
    }

    /** Each parcel falls once, in the order of a key. */
    private static Function<Input, ParcelUnloading> falling(ToIntFunction<ParcelUnloading.Parcel> key) {
        return input -> new ParcelUnloading(input) {
            @Override
            void settle() {
                List<Integer> order = new ArrayList<>(Lists.indices(parcels.size()));
                order.sort(Comparator.comparingInt(index -> key.applyAsInt(parcels.get(index))));
                order.forEach(index -> lower(index, landing(parcels.get(index).area())));
            }
        };
    }
}
