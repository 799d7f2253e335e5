package gichul.web;

import gichul.contract.Facts;
import gichul.own.OwnParts;
import gichul.own.ProblemFolder;
import gichul.problems.ProblemNames;
import gichul.store.Attempts;
import gichul.text.Printable;
import gichul.text.UserError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The learner's own problems that the page offers: the folders that the server was started with, and a pasted one. */
final class OwnProblems {
    private static final Facts PASTED = PastedProblem.EMPTY.parts().facts();

    /** {@code own} is {@code folder} or {@code pasted}. */
    record Entry(String id, Map<String, String> title, String own, boolean hasNoStarter) {}

    /** A request gives only a name from this map, so it can never make the server read another path. */
    private final Map<String, String> folders = new HashMap<>();

    private final List<Entry> entries = new ArrayList<>();

    /** Refuses a folder that holds no problem, or whose drafts and attempts would be taken for another's. */
    OwnProblems(List<String> given) {
        for (String folder : given) {
            OwnParts parts = ProblemFolder.require(folder);
            String name = Attempts.nameOf(parts.facts());
            String earlier = folders.putIfAbsent(name, folder);
            if (isPasted(name) || (earlier != null && !placeOf(earlier).equals(placeOf(folder)))) {
                throw new UserError(
                        Server.TEXTS.message("own.name-taken", Printable.line(folder), Printable.line(name)));
            }
            if (earlier == null) {
                entries.add(new Entry(
                        name,
                        Site.inBoth(parts.facts().title()::in),
                        "folder",
                        parts.described().isEmpty()));
            }
        }
        entries.add(new Entry(PASTED.id(), Site.inBoth(Server.TEXTS.message("own.pasted")::in), "pasted", false));
    }

    private static Path placeOf(String folder) {
        return Path.of(folder).toAbsolutePath().normalize();
    }

    List<Entry> entries() {
        return entries;
    }

    static boolean isPasted(String name) {
        return name.equals(PASTED.id());
    }

    /** A folder is read afresh, so that a mended reference or description counts at once. */
    Subject subject(String name, PastedProblem pasted) {
        if (isPasted(name)) {
            return new Subject(name, Optional.of(pasted.parts()));
        }
        String folder = folders.get(name);
        return folder == null
                ? new Subject(ProblemNames.named(name).facts().id(), Optional.empty())
                : new Subject(name, Optional.of(ProblemFolder.require(folder)));
    }
}
