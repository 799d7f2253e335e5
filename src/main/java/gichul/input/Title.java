package gichul.input;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** The evidence that a line above the data is a title, such as "Sample Input 1", and not mistyped data. */
final class Title {
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}|\\p{IsHangul}");
    private static final Pattern INPUT_NAME = Pattern.compile("(?i)예제|예시|입력|테스트|반례|sample|example|input|test|case");

    private boolean hasWords;
    private boolean namesAnInput;

    void add(String word) {
        String composed = Normalizer.normalize(word, Normalizer.Form.NFC);
        hasWords |= WORD.matcher(composed).find();
        namesAnInput |= INPUT_NAME.matcher(composed).find();
    }

    boolean hasWords() {
        return hasWords;
    }

    boolean namesAnInput() {
        return namesAnInput;
    }
}
