package gichul.own;

import gichul.runner.language.ProgrammingLanguage;
import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a file's path says of its part in a case. An input and its answer have the same key.
 *
 * @param key the path without the word that gives the role: {@code 1.in} and {@code 1.out} agree in it
 * @param looseKey the path without any such word: {@code input/1.in} and {@code output/1.out} agree in it
 */
record CaseName(Path file, Role role, String key, String looseKey) {
    enum Role {
        INPUT,
        /** A name such as {@code input.txt} may be anything, so it is a case only with an answer beside it. */
        INPUT_IF_ANSWERED,
        ANSWER,
        PROGRAM,
        UNKNOWN
    }

    private static final Pattern INPUT_ENDING = Pattern.compile("(?<=\\.)in(?![a-z])");
    private static final Pattern ANSWER_ENDING = Pattern.compile("(?<=\\.)(out|ans)(?![a-z])");
    private static final Pattern WORD = Pattern.compile("(inputs?|(?<![a-z])inp?(?![a-z])|입력)"
            + "|(expected[-_ ]?)?outputs?|answers?|expected|(?<![a-z])(out|ans|sol)(?![a-z])|(?<=\\.)a$|출력|정답");

    /** {@code within} is the file's path from the folder of cases down. */
    static CaseName of(Path file, Path within) {
        String path = Normalizer.normalize(within.toString(), Normalizer.Form.NFC)
                .replace(File.separatorChar, '/')
                .toLowerCase(Locale.ROOT);
        int nameStart = path.lastIndexOf('/') + 1;
        String name = path.substring(nameStart);
        Optional<MatchResult> ending = firstAfter(nameStart, ANSWER_ENDING, path);
        if (ending.isPresent()) {
            return marked(file, Role.ANSWER, path, ending.get());
        }
        if (ProgrammingLanguage.ofFileName(name).isPresent()) {
            return unmarked(file, name.startsWith("singlegen") ? Role.INPUT : Role.PROGRAM, path);
        }
        ending = firstAfter(nameStart, INPUT_ENDING, path);
        if (ending.isPresent()) {
            return marked(file, Role.INPUT, path, ending.get());
        }
        Role ofAnInput = name.startsWith("testcase") ? Role.INPUT : Role.INPUT_IF_ANSWERED;
        return WORD.matcher(path)
                .results()
                .reduce((earlier, later) -> later)
                .map(word -> marked(file, word.group(1) == null ? Role.ANSWER : ofAnInput, path, word))
                .orElseGet(() -> unmarked(file, ofAnInput == Role.INPUT ? Role.INPUT : Role.UNKNOWN, path));
    }

    boolean isHidden() {
        return key.startsWith(".") || key.contains("/.");
    }

    private static Optional<MatchResult> firstAfter(int start, Pattern pattern, String path) {
        return pattern.matcher(path)
                .results()
                .filter(found -> found.start() >= start)
                .findFirst();
    }

    private static CaseName marked(Path file, Role role, String path, MatchResult word) {
        return keyed(file, role, path.substring(0, word.start()) + "*" + path.substring(word.end()));
    }

    /** For a name with no word such as "in". Its answer has the same name with an ending, as in {@code 01.a}. */
    private static CaseName unmarked(Path file, Role role, String path) {
        return keyed(file, role, path + ".*");
    }

    private static CaseName keyed(Path file, Role role, String key) {
        return new CaseName(file, role, key, WORD.matcher(key).replaceAll("*").replaceAll("\\.(txt|\\*)", ""));
    }
}
