package gichul.description;

import static gichul.description.Description.TEXTS;
import static java.util.Objects.requireNonNull;

import gichul.input.Range;
import gichul.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** One choice of a description's single numbers. Counts are doubles, since a product of sizes may not fit a long. */
final class SizeTrial {
    /** Inputs are drawn with sizes up to about this far above their smallest, and at their largest. */
    private static final int NEAR = 20;

    /** What cannot hold, and on which line. */
    record Obstacle(int line, Message why, boolean isOnlyTooLarge) {
        boolean isPast(Obstacle other) {
            return isOnlyTooLarge == other.isOnlyTooLarge ? line > other.line : isOnlyTooLarge;
        }
    }

    private final Description description;
    private final SplittableRandom random;
    private final boolean withSmallestSizes;
    private final Map<String, Long> numbers = new HashMap<>();
    private double values;

    SizeTrial(Description description, SplittableRandom random, boolean withSmallestSizes) {
        this.description = description;
        this.random = random;
        this.withSmallestSizes = withSmallestSizes;
    }

    /** {@code eachRepeat} is how many values each input of a repeat holds. */
    Optional<Obstacle> run(long eachRepeat) {
        Optional<Obstacle> tooLarge = Optional.empty();
        for (Part part : description.parts()) {
            Optional<Message> objection = add(part, eachRepeat);
            if (objection.isPresent()) {
                return Optional.of(new Obstacle(description.lineOf(part), objection.get(), false));
            }
            if (values > SmallestInput.MAX_VALUES && tooLarge.isEmpty()) {
                Message why = TEXTS.message("impossible.too-large", SmallestInput.MAX_VALUES);
                tooLarge = Optional.of(new Obstacle(description.lineOf(part), why, true));
            }
        }
        for (Rule rule : description.rules()) {
            Optional<Message> objection = objectionTo(rule);
            if (objection.isPresent()) {
                return Optional.of(new Obstacle(description.lineOf(rule), objection.get(), false));
            }
        }
        return tooLarge;
    }

    long values() {
        return (long) values;
    }

    private Optional<Message> add(Part part, long eachRepeat) {
        double count = 1;
        for (Bound size : part.sizes()) {
            if (value(size) < 0) {
                return Optional.of(TEXTS.message("impossible.negative", part.name()));
            }
            count *= (double) value(size);
        }
        // A command holds at least its code.
        int valuesEach = part instanceof Part.Commands ? 1 : part.fields().size();
        values += count * (double) (part instanceof Part.Repeat ? eachRepeat : valuesEach);
        for (Field field : part.fields()) {
            if (count > 0 && choicesOf(field) == 0) {
                return Optional.of(TEXTS.message("impossible.empty", field.key()));
            }
            if (part.holdsSingleValues()) {
                numbers.put(field.key(), pick(field));
            }
        }
        return Optional.empty();
    }

    private long pick(Field field) {
        Range range = field.range(this::number);
        long value = switch (withSmallestSizes && description.isSize(field) ? 0 : random.nextInt(4)) {
            case 0 -> range.min();
            case 1 -> range.max();
            case 2 -> range.nearestTo(range.min() + random.nextInt(NEAR));
            default -> range.nearestTo((long) (range.min() + random.nextDouble() * widthOf(range)));
        };
        return field.withRightParity(value, range);
    }

    private double choicesOf(Field field) {
        Range range = field.range(this::number);
        boolean everyOther = field.role() == Field.Role.EVEN || field.role() == Field.Role.ODD;
        return everyOther
                ? Math.floor((widthOf(range) + (field.hasRightParity(range.min()) ? 1 : 0)) / 2)
                : widthOf(range);
    }

    private Optional<Message> objectionTo(Rule rule) {
        Part part = description.parts().get(description.partNamed(rule.part()));
        if (rule instanceof Rule.Unique unique) {
            double different = unique.fields().stream()
                    .distinct()
                    .mapToDouble(place -> choicesOf(part.fields().get(place)))
                    .reduce(1, (one, other) -> one * other);
            return unless((double) value(part.sizes().get(0)) <= different, "impossible.unique", part.name());
        }
        Part.Cells grid = (Part.Cells) part;
        if (rule instanceof Rule.Count count) {
            return unless(canHold(count, grid), "impossible.count", count.name());
        }
        // The border and the diagonal share a corner.
        boolean agree = rulesOn(grid, Rule.Fixed.class).stream()
                        .map(Rule.Fixed::value)
                        .distinct()
                        .count()
                == 1;
        return unless(agree || cellsOf(grid) == 0, "impossible.corner", grid.name());
    }

    private boolean canHold(Rule.Count count, Part.Cells grid) {
        Range cell = grid.cell().range(this::number);
        double fixed = fixedCellsOf(grid, count.values());
        double free = cellsOf(grid) - fixedCellsOf(grid, new Range(Long.MIN_VALUE, Long.MAX_VALUE));
        double leftByOthers = free;
        for (Rule.Count other : rulesOn(grid, Rule.Count.class)) {
            if (description.lineOf(other) < description.lineOf(count) && !overlap(other.values(), count.values())) {
                leftByOthers -= Math.max(0, (double) value(other.min()) - fixedCellsOf(grid, other.values()));
            }
        }
        boolean countsAll =
                count.values().contains(cell.min()) && count.values().contains(cell.max());
        double fewest = fixed + (countsAll ? free : 0);
        double most = fixed + (overlap(cell, count.values()) ? Math.max(0, leftByOthers) : 0);
        return Math.max(fewest, (double) value(count.min())) <= Math.min(most, (double) value(count.max()));
    }

    private double fixedCellsOf(Part.Cells grid, Range withValues) {
        double rows = (double) value(grid.rows());
        double columns = (double) value(grid.columns());
        double border = rows * columns - Math.max(0, rows - 2) * Math.max(0, columns - 2);
        return rulesOn(grid, Rule.Fixed.class).stream()
                .filter(fixed -> withValues.contains(fixed.value()))
                .mapToDouble(fixed -> fixed.border() ? border : Math.min(rows, columns))
                .max()
                .orElse(0);
    }

    private <R extends Rule> List<R> rulesOn(Part part, Class<R> kind) {
        return description.rules().stream()
                .filter(rule -> kind.isInstance(rule) && rule.part().equals(part.name()))
                .map(kind::cast)
                .toList();
    }

    private double cellsOf(Part.Cells grid) {
        return (double) value(grid.rows()) * (double) value(grid.columns());
    }

    private long value(Bound bound) {
        return bound.value(this::number);
    }

    private long number(String name) {
        return requireNonNull(numbers.get(name));
    }

    private static double widthOf(Range range) {
        return range.max() < range.min() ? 0 : (double) (range.max() - range.min()) + 1;
    }

    private static boolean overlap(Range one, Range other) {
        return one.min() <= other.max() && other.min() <= one.max();
    }

    private static Optional<Message> unless(boolean holds, String key, String name) {
        return holds ? Optional.empty() : Optional.of(TEXTS.message(key, name));
    }
}
