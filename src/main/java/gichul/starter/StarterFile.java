package gichul.starter;

import gichul.text.Language;
import java.text.Normalizer;
import java.util.function.Function;

/** A starter as a file, in a form that the learner's compiler reads whatever the system's own encoding is. */
public final class StarterFile {
    private StarterFile() {}

    /** Takes a function from the language of the comments to the starter. The result is to be saved as UTF-8. */
    public static String of(String programmingLanguage, Function<Language, String> starter, Language language) {
        return switch (Starter.usualName(programmingLanguage)) {
            // Without a byte-order mark, Visual Studio reads CP949, in which a comment may swallow its line break.
            case "cpp" -> "\uFEFF" + starter.apply(language).replace("\n", "\r\n");
            // Up to Java 17, javac reads the system's encoding, and it refuses a byte-order mark.
            case "java" -> inAscii(starter);
            default -> starter.apply(language);
        };
    }

    /** Returns the starter with English comments, in the only characters that every encoding agrees on. */
    public static String inAscii(Function<Language, String> starter) {
        String spelledOut = starter.apply(Language.ENGLISH)
                .replace("≤", "<=")
                .replace("≥", ">=")
                .replace('×', 'x')
                .replaceAll("[−–—]", "-")
                .replaceAll("[‘’]", "'");
        return Normalizer.normalize(spelledOut, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("\\P{ASCII}", "?");
    }
}
