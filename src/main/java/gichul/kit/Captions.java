package gichul.kit;

import gichul.description.Description;
import gichul.description.Field;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Makes the caption of a phase. It is the text {@code phase.NAME}, given the turn and then the details. A detail may be
 * a number, a text, a {@link Cell}, a {@link Direction}, a {@link Phrase}, or a list of these.
 */
record Captions(SimulatedProblem<?> problem) {
    private static final Texts TEXTS = SimulatedProblem.TEXTS;
    private static final int MAX_LISTED = 8;

    Message of(long turn, String phase, Object[] details) {
        return message("phase." + phase, Stream.concat(Stream.of(turn), Stream.of(details)));
    }

    private Message message(String key, Stream<?> details) {
        return problem.facts().texts().message(key, details.map(this::worded).toArray());
    }

    private Object worded(Object detail) {
        if (detail instanceof Cell cell) {
            return "(" + (cell.row() + origin()) + ", " + (cell.column() + origin()) + ")";
        }
        if (detail instanceof Direction direction) {
            return TEXTS.message("direction." + direction.name().toLowerCase(Locale.ROOT));
        }
        if (detail instanceof Phrase phrase) {
            return phrase.equals(Phrase.NONE) ? "" : message(phrase.key(), phrase.details().stream());
        }
        if (detail instanceof List<?> items) {
            Object listed = items.stream()
                    .limit(MAX_LISTED)
                    .map(this::worded)
                    .reduce((one, next) -> TEXTS.message("list", one, next))
                    .orElse(TEXTS.message("none"));
            return items.size() > MAX_LISTED ? TEXTS.message("and-more", listed, items.size() - MAX_LISTED) : listed;
        }
        return detail;
    }

    /** Cells are numbered as the input numbers its coordinates, or else its grid. */
    private long origin() {
        Description description = problem.description();
        Stream<Long> ofCoordinates = description.fields().stream()
                .filter(field -> field.role() == Field.Role.ROW)
                .map(field -> field.min().value(name -> 0));
        Stream<Long> ofGrids = description.grids().stream().map(grid -> (long) grid.origin());
        return Stream.concat(ofCoordinates, ofGrids).findFirst().orElse(1L);
    }
}
