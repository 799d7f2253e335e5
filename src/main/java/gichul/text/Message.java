package gichul.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Something to say, before the language is known. In a bundle, <code>{0}</code> stands for the first argument, which
 * may itself be a message, and <code>{0|curve|curves}</code> picks a word by whether it is 1. If an argument is empty,
 * the space before it is left out too.
 */
public record Message(Texts texts, String key, List<Object> arguments) {
    public String in(Language language) {
        return Placeholder.PATTERN
                .matcher(texts.bundle(language).getString(key))
                .replaceAll(placeholder -> Matcher.quoteReplacement(fill(placeholder, language)));
    }

    /** Returns the lines of the learner's source that it names. */
    public List<Integer> lineNumbers() {
        List<Integer> lines = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument instanceof LineNumbers named) {
                lines.addAll(named.numbers());
            } else if (argument instanceof Message inner) {
                lines.addAll(inner.lineNumbers());
            }
        }
        return lines;
    }

    private String fill(MatchResult placeholder, Language language) {
        Object argument = arguments.get(Integer.parseInt(placeholder.group(2)));
        String text = argument instanceof Message message ? message.in(language) : argument.toString();
        String word = placeholder.group(3) == null ? text : placeholder.group(text.equals("1") ? 3 : 4);
        return word.isEmpty() ? "" : placeholder.group(1) + word;
    }

    /** Holds the pattern apart, so that making a message does not load the regular expression engine. */
    private static final class Placeholder {
        static final Pattern PATTERN = Pattern.compile("( ?)\\{(\\d+)(?:\\|([^|}]*)\\|([^|}]*))?}");
    }
}
