package gichul.runner;

import gichul.text.Message;

/**
 * Something worth knowing that does not change the verdict.
 *
 * @param line in the learner's source, or 0 if it has none
 */
public record Warning(String id, Message text, int line) {
    static Warning at(int line, String id, Object... details) {
        return new Warning(id, Source.TEXTS.message(id, details), line);
    }
}
