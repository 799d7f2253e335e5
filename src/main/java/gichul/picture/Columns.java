package gichul.picture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** Measures and wraps text in a terminal's columns, of which a Korean letter takes two. Colour codes take none. */
public final class Columns {
    private static final Pattern COLOUR_CODE = Pattern.compile("\033\\[[0-9;]*m");

    private Columns() {}

    public static int of(String text) {
        String visible = text.contains("\033") ? COLOUR_CODE.matcher(text).replaceAll("") : text;
        return visible.codePoints()
                .map(letter -> Math.max(0, WCWidth.wcwidth(letter)))
                .sum();
    }

    public static int widest(Collection<String> lines) {
        return lines.stream().mapToInt(Columns::of).max().orElse(0);
    }

    public static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - of(text)));
    }

    /** Breaks at spaces. A word longer than the width gets a line of its own. */
    public static List<String> wrap(String text, int width) {
        return flow(List.of(text.split(" +", -1)), " ", width);
    }

    /** Puts as many items on each line as fit. */
    public static List<String> flow(List<String> items, String gap, int width) {
        List<String> lines = new ArrayList<>();
        for (String item : items) {
            int last = lines.size() - 1;
            if (last >= 0 && of(lines.get(last) + gap + item) <= width) {
                lines.set(last, lines.get(last) + gap + item);
            } else {
                lines.add(item);
            }
        }
        return lines;
    }
}
