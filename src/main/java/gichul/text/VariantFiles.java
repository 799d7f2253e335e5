package gichul.text;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reads the files of a problem's variant. They lie in a folder within the problem's, and hold only what differs. A
 * bundle's other keys, a Markdown file's other sections, the other rules and any missing file are the problem's. In the
 * keys and sections, each line {@code OLD => NEW} of {@code changes_LANGUAGE.txt} replaces some words, in order.
 */
public final class VariantFiles {
    public static final String FOLDER = "variant/";

    private static final String ARROW = " => ";

    /** The Korean particles in pairs: the form that follows a consonant, and the one that follows a vowel. */
    private static final String PARTICLES = "이가은는을를과와";

    private static final int ENDINGS_OF_A_SYLLABLE = 28;

    private VariantFiles() {}

    static String text(String name) {
        String ofTheProblem = name.replace(FOLDER, "");
        String own = Texts.asWritten(name);
        if (own != null && name.endsWith("/rules.txt")) {
            return withRules(Texts.resource(ofTheProblem), own);
        }
        if (!name.endsWith(".md") && !name.endsWith(".properties")) {
            return own == null ? Texts.resource(ofTheProblem) : own;
        }
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        String language = name.substring(name.lastIndexOf('_'), name.lastIndexOf('.'));
        String inherited =
                changed(Texts.resource(ofTheProblem), Texts.resource(folder + "changes" + language + ".txt"));
        if (own == null) {
            return inherited;
        }
        // In a bundle, the later of two equal keys counts.
        return name.endsWith(".md") ? withSections(inherited, own) : inherited + "\n" + own;
    }

    static String changed(String text, String changes) {
        String result = text;
        for (String line : changes.lines().toList()) {
            int arrow = line.indexOf(ARROW);
            result = replaced(result, line.substring(0, arrow), line.substring(arrow + ARROW.length()));
        }
        return result;
    }

    /** A particle follows the new word's last sound, so 상어가 becomes 팩맨이. */
    private static String replaced(String text, String old, String replacement) {
        char last = replacement.charAt(replacement.length() - 1);
        StringBuilder result = new StringBuilder(text);
        for (int at = result.indexOf(old); at >= 0; at = result.indexOf(old, at)) {
            result.replace(at, at + old.length(), replacement);
            at += replacement.length();
            int particle = at + 1 < result.length() ? PARTICLES.indexOf(result.charAt(at)) : -1;
            if (particle >= 0 && isHangul(last) && !isHangul(result.charAt(at + 1))) {
                boolean endsInAVowel = (last - '가') % ENDINGS_OF_A_SYLLABLE == 0;
                result.setCharAt(at, PARTICLES.charAt(particle / 2 * 2 + (endsInAVowel ? 1 : 0)));
            }
        }
        return result.toString();
    }

    private static boolean isHangul(char letter) {
        return '가' <= letter && letter <= '힣';
    }

    static String withSections(String inherited, String own) {
        Map<String, String> sections = new LinkedHashMap<>();
        for (String section : (inherited + "\n" + own).split("(?m)^(?=##? )", -1)) {
            // The two files have different titles, so the title's section gets the same empty key in both.
            String heading = section.startsWith("## ") ? section.substring(0, section.indexOf('\n')) : "";
            sections.put(heading, section.strip());
        }
        return String.join("\n\n", sections.values()) + "\n";
    }

    /** A line takes the place of the rule with its id, and {@code -ID} takes that rule out. */
    static String withRules(String inherited, String own) {
        Map<String, String> rules = new LinkedHashMap<>();
        for (String line : (inherited + own).lines().toList()) {
            if (line.startsWith("-")) {
                rules.remove(line.substring(1));
            } else {
                rules.put(line.split("[ :]", 2)[0], line);
            }
        }
        return String.join("\n", rules.values()) + "\n";
    }
}
