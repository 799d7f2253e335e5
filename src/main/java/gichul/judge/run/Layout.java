package gichul.judge.run;

import gichul.runner.language.Warning;
import gichul.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Compares how two outputs with the same values set them out. Line-end spaces and final blank lines never matter. */
public final class Layout {
    private Layout() {}

    /** Describes the first difference in layout, if there is one. */
    static Optional<Message> difference(String expected, String output) {
        List<String> right = linesOf(expected);
        List<String> printed = linesOf(output);
        int index = Arrays.mismatch(right.toArray(), printed.toArray());
        if (index < 0 || index >= Math.min(right.size(), printed.size())) {
            return Optional.empty();
        }
        String line = printed.get(index);
        int values = RunResult.tokens(line).size();
        int wanted = RunResult.tokens(right.get(index)).size();
        String kind = values != wanted
                ? values == 0 ? "blank" : "values"
                : Character.isWhitespace(line.charAt(0)) ? "indented" : "spaces";
        return Optional.of(JudgeTexts.message("layout." + kind, index + 1, values, wanted));
    }

    public static Warning warning(Message difference, boolean isMinded) {
        return new Warning(
                "layout", JudgeTexts.message(isMinded ? "layout.rejected" : "layout.doubtful", difference), 0);
    }

    private static List<String> linesOf(String text) {
        return text.stripTrailing().lines().map(String::stripTrailing).toList();
    }
}
