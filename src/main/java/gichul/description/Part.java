package gichul.description;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One or more lines of an input. */
public sealed interface Part {
    /**
     * A job that each kind of part needs done in its own way, such as reading it. A new kind adds a method here, and the
     * compiler then names every such job.
     *
     * @param <T> the job's result
     */
    interface Visitor<T> {
        T line(Line line);

        T records(Records records);

        T cells(Cells cells);

        T repeat(Repeat repeat);

        T commands(Commands commands);
    }

    <T> T accept(Visitor<T> visitor);

    /** Returns the name of the whole, which for a {@link Line} is that of its first value. */
    String name();

    List<Field> fields();

    /** Returns how many records or repeats it has, or how many rows and columns. */
    List<Bound> sizes();

    /** Returns whether each field has just one value, which later parts may use by its name. */
    default boolean holdsSingleValues() {
        return sizes().isEmpty();
    }

    /** Returns whether it has several records that all stand on one line. */
    default boolean onOneLine() {
        return false;
    }

    /** Returns whether its values are single characters with no spaces between them. */
    default boolean packed() {
        return false;
    }

    /** One line with a value for each field. */
    record Line(List<Field> fields) implements Part {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.line(this);
        }

        @Override
        public String name() {
            return fields.get(0).key();
        }

        @Override
        public List<Bound> sizes() {
            return List.of();
        }
    }

    /**
     * {@code count} records with a value for each field, on a line each or all on one line.
     *
     * @param prints whether each is a query, which prints one line
     */
    record Records(String name, Bound count, List<Field> fields, boolean onOneLine, boolean prints) implements Part {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.records(this);
        }

        @Override
        public List<Bound> sizes() {
            return List.of(count);
        }
    }

    /**
     * A line for each row.
     *
     * @param origin the number of the first row and column
     */
    record Cells(String name, Bound rows, Bound columns, Field cell, int origin, boolean packed) implements Part {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.cells(this);
        }

        @Override
        public List<Field> fields() {
            return List.of(cell);
        }

        @Override
        public List<Bound> sizes() {
            return List.of(rows, columns);
        }
    }

    /** {@code count} commands, each on a line and of one of the shapes. It is always the last part. */
    record Commands(Bound count, List<CommandShape> shapes) implements Part {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.commands(this);
        }

        @Override
        public String name() {
            return "commands";
        }

        /** Returns none, since a command's fields belong to its shape. */
        @Override
        public List<Field> fields() {
            return List.of();
        }

        @Override
        public List<Bound> sizes() {
            return List.of(count);
        }

        public CommandShape shape(String code) {
            for (CommandShape shape : shapes) {
                if (shape.code().equals(code)) {
                    return shape;
                }
            }
            throw new IllegalArgumentException("no command has the code " + code);
        }

        public Optional<CommandShape> shapeAt(CommandShape.Place place) {
            return shapes.stream().filter(shape -> shape.place() == place).findFirst();
        }

        /** Returns the items of all its shapes. */
        public List<Part> items() {
            List<Part> items = new ArrayList<>();
            for (CommandShape shape : shapes) {
                items.addAll(shape.items());
            }
            return items;
        }

        /** Returns the fields of all its {@link #items}. */
        public List<Field> fieldsOfItems() {
            return items().stream().flatMap(item -> item.fields().stream()).toList();
        }
    }

    /** {@code count} inputs of their own, one after another. It is always the last part. */
    record Repeat(String name, Bound count, Description body) implements Part {
        @Override
        public <T> T accept(Visitor<T> visitor) {
            return visitor.repeat(this);
        }

        @Override
        public List<Field> fields() {
            return List.of();
        }

        @Override
        public List<Bound> sizes() {
            return List.of(count);
        }
    }
}
