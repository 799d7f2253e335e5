package gichul.trial;

import gichul.runner.language.WrittenFiles;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a {@link TrialBuild} did. Only a survey tells of its lines and of the fuel that it burnt.
 *
 * @param burnt at least half of the fuel that it burnt
 * @param lateLines those that it passed on the second half of its fuel
 */
public record TrialRun(
        boolean succeeded,
        String output,
        long millis,
        boolean ranOutOfFuel,
        long burnt,
        Set<Integer> lines,
        Set<Integer> lateLines) {
    /** L is a line passed for the first time, B the fuel burnt so far, H half of the fuel, and X the end of it. */
    private static final Pattern MARK = Pattern.compile("\1([LBHX])(\\d{1,9})\2");

    /**
     * A run that printed only marks may have written its answer to a file, so the marks are taken out before that is
     * checked.
     */
    static TrialRun of(boolean succeeded, String printed, long millis, WrittenFiles files) {
        String written =
                files.answerInPlaceOf(MARK.matcher(printed).replaceAll("")).orElse("");
        return of(succeeded, printed + written, millis);
    }

    static TrialRun of(boolean succeeded, String printed, long millis) {
        Set<Integer> lines = new HashSet<>();
        Set<Integer> lateLines = new HashSet<>();
        long burnt = 0;
        boolean late = false;
        boolean ranOut = false;
        for (MatchResult mark : MARK.matcher(printed).results().toList()) {
            int number = Integer.parseInt(mark.group(2));
            switch (mark.group(1)) {
                case "L" -> (late ? lateLines : lines).add(number);
                case "B" -> burnt = number;
                case "H" -> late = true;
                default -> ranOut = true;
            }
        }
        lines.addAll(lateLines);
        String output = MARK.matcher(printed).replaceAll("");
        return new TrialRun(succeeded && !ranOut, output, millis, ranOut, burnt, lines, lateLines);
    }
}
