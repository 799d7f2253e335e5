package gichul.cli.judge;

import gichul.contract.Problem;
import gichul.runner.platform.Platform;
import gichul.text.Message;
import gichul.text.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Something in a folder that may be a solution, or hold one, and is not judged.
 *
 * @param candidates the problems that it may solve
 */
record SkippedSource(Path file, Reason reason, List<Problem<?>> candidates) {
    /** The later a reason, the more likely it is that the user wanted the file judged. */
    enum Reason {
        UNKNOWN_PROBLEM,
        OTHER_PROBLEM,
        NO_PROBLEM,
        LINK,
        UNREADABLE,
        DOUBT
    }

    /**
     * The advice is a command and not a new file name, since the folders above could still point to another problem.
     */
    Message text() {
        List<String> ids = idsOf(candidates);
        String key = "skipped." + reason.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Batch.TEXTS.message(
                key, Printable.line(file.toString()), commandFor(file.toString(), ids), String.join(" / ", ids));
    }

    static List<String> idsOf(List<Problem<?>> problems) {
        return problems.stream().map(problem -> problem.facts().id()).toList();
    }

    /** Returns the command that judges a file whatever its path says. */
    static String commandFor(String file, List<String> candidates) {
        return Printable.line("gichul judge " + (candidates.isEmpty() ? "PROBLEM" : candidates.get(0)) + " "
                + Platform.HERE.quoted(file));
    }
}
