package gichul.starter;

import gichul.description.Bound;
import gichul.description.Field;
import gichul.description.Part;
import gichul.text.Texts;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The variables of a starter. A user may well call a grid {@code map}, and a name that is taken gets an underscore. */
final class Names {
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Set<String> TAKEN = Set.copyOf(Texts.resource("starter/taken-names.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> WORD.matcher(line).results().map(MatchResult::group))
            .toList());

    private Names() {}

    static String of(Part part) {
        return free(part.name());
    }

    static String of(Field field) {
        return free(field.key());
    }

    static String ofAnswer(String name) {
        return name.equals("answer") ? name : free(name);
    }

    /** Returns a bound as code. */
    static String in(Bound bound) {
        return WORD.matcher(bound.toString()).replaceAll(word -> free(word.group()));
    }

    private static String free(String name) {
        return TAKEN.contains(name) ? name + "_" : name;
    }
}
