package gichul.judge;

import gichul.text.Message;

/**
 * A mistake by name.
 *
 * @param id the same in every language
 */
public record Diagnosis(String id, Message text) {
    static Diagnosis of(String id, Object... details) {
        return new Diagnosis(id, Judge.TEXTS.message("diagnosis." + id, details));
    }
}
