package gichul.text;

import java.util.Optional;

/** A language that gichul speaks. */
public enum Language {
    ENGLISH("en"),
    KOREAN("ko");

    private final String code;

    Language(String code) {
        this.code = code;
    }

    public String code() {
        return code;
    }

    public static Optional<Language> ofCode(String code) {
        for (Language language : values()) {
            if (language.code.equalsIgnoreCase(code)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    /** Returns Korean for a locale name such as {@code ko_KR.UTF-8} or {@code ko-KR}, else English. */
    public static Language ofLocale(String name) {
        boolean korean = name.startsWith("ko") && (name.length() == 2 || !Character.isLetter(name.charAt(2)));
        return korean ? KOREAN : ENGLISH;
    }
}
