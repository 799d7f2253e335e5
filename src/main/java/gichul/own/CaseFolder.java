package gichul.own;

import static gichul.own.OwnParts.TEXTS;
import static java.util.stream.Collectors.groupingBy;

import gichul.own.CaseName.Role;
import gichul.own.PassedOver.Reason;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The cases in a folder, and the files there that are passed over. Programs and most hidden files are passed over
 * silently.
 */
public final class CaseFolder {
    public static final CaseFolder NONE = new CaseFolder();

    /** Contests keep their cases in folders such as {@code data/secret/group1}. */
    private static final int MAX_DEPTH = 4;

    private static final long MAX_BYTES_IN_ALL = 256L << 20;
    private static final int SHOWN_WHEN_EMPTY = 10;

    /** Where both lie beside an input, {@code .out} is the answer. */
    private static final Comparator<CaseName> PREFERRED =
            Comparator.comparing(answer -> !answer.file().toString().contains(".out"));

    private final List<CaseName> names = new ArrayList<>();
    private final Map<CaseName, CaseName> answers = new HashMap<>();
    private final List<GivenCase> cases = new ArrayList<>();
    private final List<PassedOver> passedOver = new ArrayList<>();

    private CaseFolder() {}

    /** Reads the folder of {@code --cases}, and refuses one that has no case. */
    public static CaseFolder require(Path folder) {
        CaseFolder found = read(folder);
        if (found.cases.isEmpty()) {
            Message none = TEXTS.message("no-cases", Printable.line(folder.toString()));
            throw new UserError(found.passedOver.stream()
                    .limit(SHOWN_WHEN_EMPTY)
                    .map(PassedOver::text)
                    .reduce(none, (said, next) -> TEXTS.message("then", said, next)));
        }
        return found;
    }

    static CaseFolder read(Path folder) {
        CaseFolder found = new CaseFolder();
        found.addAll(
                folder,
                entriesOf(folder)
                        .orElseThrow(
                                () -> new UserError(TEXTS.message("no-folder", Printable.line(folder.toString())))));
        found.pairBy(CaseName::key, false);
        found.pairBy(CaseName::looseKey, true);
        found.sortOut();
        long bytes = found.cases.stream()
                .flatMap(GivenCase::files)
                .mapToLong(file -> file.toFile().length())
                .sum();
        if (bytes > MAX_BYTES_IN_ALL) {
            throw new UserError(TEXTS.message("too-large", Printable.line(folder.toString()), MAX_BYTES_IN_ALL >> 20));
        }
        return found;
    }

    List<GivenCase> cases() {
        return List.copyOf(cases);
    }

    List<PassedOver> passedOver() {
        return List.copyOf(passedOver);
    }

    private static Optional<List<Path>> entriesOf(Path folder) {
        try (Stream<Path> listing = Files.list(folder)) {
            return Optional.of(listing.sorted().toList());
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    private void addAll(Path root, List<Path> entries) {
        for (Path entry : entries) {
            Path within = root.relativize(entry);
            CaseName name = CaseName.of(entry.normalize(), within);
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                entriesOf(entry)
                        .ifPresentOrElse(inside -> addAll(root, inside), () -> passOver(name, Reason.UNREADABLE));
            } else if (!Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                // A link in someone else's folder could point at any file of the user's, so none is followed.
                passOver(name, Reason.LINK);
            } else if (String.valueOf(entry.getFileName()).startsWith(".")) {
                passOver(name, Reason.HIDDEN);
            } else if (name.role() != Role.PROGRAM && within.getNameCount() > MAX_DEPTH) {
                passOver(name, Reason.TOO_DEEP);
            } else if (name.role() != Role.PROGRAM) {
                names.add(name);
            }
        }
    }

    /**
     * Pairs inputs with answers of the same key. With {@code onlyOne}, an input that has several such answers gets
     * none, since any of them might be wrong.
     */
    private void pairBy(Function<CaseName, String> key, boolean onlyOne) {
        Set<CaseName> paired = paired();
        Map<String, List<CaseName>> groups =
                names.stream().filter(name -> !paired.contains(name)).collect(groupingBy(key));
        for (List<CaseName> group : groups.values()) {
            List<CaseName> inputs =
                    group.stream().filter(name -> name.role() != Role.ANSWER).toList();
            List<CaseName> outputs = group.stream()
                    .filter(name -> name.role() == Role.ANSWER)
                    .sorted(PREFERRED)
                    .toList();
            if (inputs.size() == 1 && (onlyOne ? outputs.size() == 1 : !outputs.isEmpty())) {
                answers.put(inputs.get(0), outputs.get(0));
            }
        }
    }

    private Set<CaseName> paired() {
        Set<CaseName> paired = new HashSet<>(answers.keySet());
        paired.addAll(answers.values());
        return paired;
    }

    private void sortOut() {
        Set<CaseName> paired = paired();
        for (CaseName name : names) {
            if (name.role() == Role.INPUT || answers.containsKey(name)) {
                cases.add(new GivenCase(
                        name.file(), Optional.ofNullable(answers.get(name)).map(CaseName::file)));
            } else if (!paired.contains(name)) {
                Reason reason = switch (name.role()) {
                    case ANSWER -> Reason.LONE_ANSWER;
                    case INPUT_IF_ANSWERED -> Reason.LONE_INPUT;
                    default -> Reason.UNKNOWN_NAME;
                };
                passOver(name, reason);
            }
        }
    }

    /** Tools fill hidden folders with thousands of files, so of those only an input is named. */
    private void passOver(CaseName name, Reason reason) {
        if (!name.isHidden() || name.role() == Role.INPUT) {
            passedOver.add(new PassedOver(name.file(), reason));
        }
    }
}
