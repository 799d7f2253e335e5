package gichul.description;

import gichul.input.Tokens;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The shape and the limits of a problem's input, stated once. Reading, writing, {@code validate}, the starters, the
 * task's limits, the base cases and shrinking all follow from it. docs/descriptions.md gives its text form.
 */
public final class Description {
    static final Texts TEXTS = new Texts("description/messages");

    /** What a starter program keeps an answer in. */
    public enum AnswerType {
        INT,
        LONG,
        TEXT
    }

    private final Optional<Texts> labels;
    private final List<Part> parts;
    private final List<Rule> rules;
    private final IdentityHashMap<Object, Integer> lineNumbers;
    private final AnswerType answerType;
    private final List<String> answers;
    private final Set<String> sizes = new HashSet<>();
    private final Set<String> inBounds = new HashSet<>();

    Description(
            Optional<Texts> labels,
            List<Part> parts,
            List<Rule> rules,
            IdentityHashMap<Object, Integer> lineNumbers,
            AnswerType answerType,
            List<String> answers) {
        this.labels = labels;
        this.parts = List.copyOf(parts);
        this.rules = List.copyOf(rules);
        this.lineNumbers = lineNumbers;
        this.answerType = answerType;
        this.answers = List.copyOf(answers);
        noteNamesIn(parts);
        if (parts.get(parts.size() - 1) instanceof Part.Commands stream) {
            noteNamesIn(stream.items());
        }
    }

    private void noteNamesIn(List<Part> users) {
        for (Part part : users) {
            for (Bound size : part.sizes()) {
                sizes.addAll(size.names());
            }
            for (Field field : part.fields()) {
                sizes.add(field.size());
                inBounds.addAll(field.min().names());
                inBounds.addAll(field.max().names());
            }
        }
        inBounds.addAll(sizes);
    }

    /**
     * Reads a description. In {@code labels}, {@code input.KEY} says what a field is, and {@code layout.NAME} what a part
     * holds.
     *
     * @throws UserError naming the line, if the text is malformed
     */
    public static Description parse(String text, Texts labels) {
        return new DescriptionParser(text, Optional.of(labels)).parse();
    }

    /** Reads a description that a user wrote. Messages call each value by the name that it has there. */
    public static Description parse(String text) {
        return new DescriptionParser(text, Optional.empty()).parse();
    }

    public Input read(Tokens tokens) {
        return new InputReader(this, tokens).read();
    }

    /** Makes an input from a block for each part. */
    public Input input(Block... blocks) {
        return new Input(this, List.of(blocks));
    }

    public List<Part> parts() {
        return parts;
    }

    public List<Part.Cells> grids() {
        return parts.stream()
                .filter(Part.Cells.class::isInstance)
                .map(Part.Cells.class::cast)
                .toList();
    }

    /** Returns the cases that the input ends with, if it holds cases of its own. */
    public Optional<Part.Repeat> repeat() {
        return parts.get(parts.size() - 1) instanceof Part.Repeat repeat ? Optional.of(repeat) : Optional.empty();
    }

    /** Returns the stream of commands that the input ends with, if it has one. */
    public Optional<Part.Commands> commands() {
        return parts.get(parts.size() - 1) instanceof Part.Commands stream ? Optional.of(stream) : Optional.empty();
    }

    /** Returns the queries that the input ends with, if its last part is rows that each print a line. */
    public Optional<Part.Records> queries() {
        return parts.get(parts.size() - 1) instanceof Part.Records rows && rows.prints()
                ? Optional.of(rows)
                : Optional.empty();
    }

    public List<Rule> rules() {
        return rules;
    }

    /** Returns the line of the text that states one of its parts or rules. */
    int lineOf(Object statement) {
        return lineNumbers.getOrDefault(statement, 0);
    }

    public AnswerType answerType() {
        return answerType;
    }

    /** Returns the names of the answer's values, in the order of their lines. */
    public List<String> answers() {
        return answers;
    }

    /** Says what a field is. {@code record} counts from 1, and is used only by the labels of records' fields. */
    public Message label(String key, int record) {
        return labels.isPresent()
                ? labels.get().message("input.".concat(key), record)
                : TEXTS.message(record == 0 ? "name" : "name-in-record", key, record);
    }

    public Message meaning(Part part) {
        if (labels.isPresent()) {
            return labels.get().message("layout.".concat(part.name()));
        }
        return part.fields().isEmpty() ? label(part.name(), 0) : LimitsText.ranges(part);
    }

    /** Says what a command holds and, for a built-in problem, what it does. */
    public Message meaning(CommandShape shape) {
        Message written = TEXTS.message("name", shape.toString());
        return labels.map(texts -> TEXTS.message("command.meaning", written, texts.message("layout." + shape.code())))
                .orElse(written);
    }

    public List<Field> fields() {
        List<Field> fields = new ArrayList<>();
        for (Part part : parts) {
            fields.addAll(part.fields());
        }
        return fields;
    }

    /** Returns the fields of its {@code line}s, each of which has one value. */
    public List<Field> singleValues() {
        return parts.stream()
                .filter(Part::holdsSingleValues)
                .flatMap(part -> part.fields().stream())
                .toList();
    }

    public Field field(String key) {
        return parts.get(partWith(key)).fields().get(placeInLine(key));
    }

    /** Returns whether the field is the length of a list, or a side of a grid or of the board that coordinates lie on. */
    public boolean isSize(Field field) {
        return sizes.contains(field.key());
    }

    public boolean isCountOfCommands(Field field) {
        return commands().filter(stream -> stream.count().is(field.key())).isPresent();
    }

    /** Returns whether a size or a range depends on the field. */
    boolean isInABound(Field field) {
        return inBounds.contains(field.key());
    }

    /** Returns the value that a rule gives this cell of a grid, if one does. */
    public OptionalLong fixedValue(Part part, Table grid, int row, int column) {
        for (Rule rule : rules) {
            if (rule instanceof Rule.Fixed fixed
                    && fixed.part().equals(part.name())
                    && fixed.covers(grid, row, column)) {
                return OptionalLong.of(fixed.value());
            }
        }
        return OptionalLong.empty();
    }

    public int partNamed(String name) {
        for (int part = 0; part < parts.size(); part++) {
            if (parts.get(part).name().equals(name)) {
                return part;
            }
        }
        throw new IllegalArgumentException("no part is named " + name);
    }

    public int partWith(String key) {
        for (int part = 0; part < parts.size(); part++) {
            if (placeIn(parts.get(part), key) >= 0) {
                return part;
            }
        }
        throw new IllegalArgumentException("no field is named " + key);
    }

    int placeInLine(String key) {
        return placeIn(parts.get(partWith(key)), key);
    }

    static int placeIn(Part part, String key) {
        int place = part.fields().size() - 1;
        while (place >= 0 && !part.fields().get(place).key().equals(key)) {
            place--;
        }
        return place;
    }
}
