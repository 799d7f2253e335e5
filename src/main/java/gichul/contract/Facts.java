package gichul.contract;

import gichul.text.Message;
import gichul.text.Texts;
import gichul.text.VariantFiles;

/**
 * A problem's names, its limits and its place in the course.
 *
 * @param number 0 for a problem of the user's own
 * @param texts the problem's own bundles
 */
public record Facts(String id, int number, Message title, Texts texts, ContestLimits limits, Study study) {
    /** Takes the title from the bundles. */
    public Facts(String id, int number, Texts texts, ContestLimits limits, Study study) {
        this(id, number, texts.message("title"), texts, limits, study);
    }

    /** Returns the facts of a problem that a user brings. It has no number, and no place in the course. */
    public static Facts ofOwn(String id, Message title, ContestLimits limits) {
        return new Facts(id, 0, title, title.texts(), limits, Study.of(0, Study.Stage.TODAYS_EXAM));
    }

    /** Returns the facts of Codetree's variant with other answers, whose files lie in a folder within the problem's. */
    public Facts ofItsVariant(String variantId, int variantNumber) {
        return new Facts(
                variantId,
                variantNumber,
                beside(VariantFiles.FOLDER + "messages"),
                ContestLimits.OF_CODETREE,
                new Study(study.year(), Study.Stage.VARIANTS, study.techniques()));
    }

    public boolean isVariant() {
        return study.stage() == Study.Stage.VARIANTS;
    }

    public boolean isInCatalogue() {
        return number > 0;
    }

    /** Returns the number, if there is one, and the title. */
    public Message heading() {
        return isInCatalogue() ? Study.TEXTS.message("heading", number, title) : title;
    }

    /** Returns what a narrow column calls it. */
    public String shortName() {
        return isInCatalogue() ? Integer.toString(number) : id;
    }

    /** Returns the text of a file that lies beside the problem's bundles. */
    public String resource(String name) {
        return Texts.resource(beside(name).name());
    }

    /** Returns another of the problem's bundles. */
    public Texts beside(String name) {
        return new Texts(texts.name().substring(0, texts.name().lastIndexOf('/') + 1) + name);
    }

    /** A recent problem or a variant has no number on another site, so it gets six digits: year, half and sitting. */
    public boolean isRecent() {
        return number >= 100_000;
    }
}
