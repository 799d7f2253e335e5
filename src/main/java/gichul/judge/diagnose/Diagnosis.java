package gichul.judge.diagnose;

import gichul.contract.Mistake;
import gichul.judge.run.JudgeTexts;
import gichul.text.Message;
import java.util.Optional;

/**
 * A mistake by name.
 *
 * @param id the same in every language
 * @param name a few words, for a table
 * @param second the id of another mistake that the program has too
 * @param partial whether more is wrong than is named
 */
public record Diagnosis(String id, Message name, Message text, Optional<String> second, boolean partial) {
    Diagnosis(String id, Message name, Message text) {
        this(id, name, text, Optional.empty(), false);
    }

    /** The first mistake explains the failure that is shown. */
    static Diagnosis ofPair(Mistake<?> first, Mistake<?> second) {
        return new Diagnosis(
                first.id(),
                JudgeTexts.message("pair.name", first.name()),
                JudgeTexts.message("pair", first.advice(), second.advice()),
                Optional.of(second.id()),
                false);
    }

    static Diagnosis ofPart(Mistake<?> mistake) {
        return new Diagnosis(
                mistake.id(),
                JudgeTexts.message("part.name", mistake.name()),
                JudgeTexts.message("part", mistake.advice()),
                Optional.empty(),
                true);
    }

    static Diagnosis ofLikeness(Mistake<?> mistake) {
        return new Diagnosis(
                mistake.id(),
                JudgeTexts.message("part.name", mistake.name()),
                JudgeTexts.message("alike", mistake.advice()),
                Optional.empty(),
                true);
    }

    /** Returns a diagnosis that is not tied to one problem, such as {@code off-by-one}. */
    public static Diagnosis of(String id, Object... details) {
        return new Diagnosis(
                id, JudgeTexts.message("diagnosis." + id + ".name"), JudgeTexts.message("diagnosis." + id, details));
    }
}
