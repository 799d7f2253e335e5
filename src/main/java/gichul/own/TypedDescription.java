package gichul.own;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;

/** Tidies a description that was typed, or pasted from a statement, where only one thing can be meant. Lines keep their numbers. */
final class TypedDescription {
    private static final Pattern POWER_OF_TWO = Pattern.compile("\\b2\\^([1-5]?\\d)\\b");

    private TypedDescription() {}

    static String tidied(String text) {
        return text.lines()
                .map(line -> line.replaceAll("\\p{Z}", " ").replaceAll("\\p{Cf}", ""))
                // After "one of", any sign may be a word of the input.
                .map(line -> line.split("(?=\\bone +of\\b)", 2))
                .map(halves -> withPlainRanges(halves[0]) + (halves.length > 1 ? halves[1] : ""))
                .collect(joining("\n"));
    }

    private static String withPlainRanges(String text) {
        String plain =
                text.replace('−', '-').replaceAll(" *(\\.{2,3}|[~…]) *", "..").replaceAll("(?<=\\d),(?=\\d{3}\\b)", "");
        return POWER_OF_TWO.matcher(plain).replaceAll(power -> Long.toString(1L << Integer.parseInt(power.group(1))));
    }
}
