package gichul.text;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * One pair of bundles, {@code gichul/NAME_en.properties} and {@code gichul/NAME_ko.properties}. Nothing is loaded until
 * a message is shown, so a run that shows none pays nothing.
 */
public record Texts(String name) {
    public Message message(String key, Object... arguments) {
        return new Message(this, key, List.of(arguments));
    }

    public ResourceBundle bundle(Language language) {
        return ResourceBundle.getBundle("gichul/" + name, Locale.forLanguageTag(language.code()));
    }
}
