package gichul.input;

import gichul.text.Message;

/**
 * A number that the input should hold next.
 *
 * @param contest what an error quotes
 * @param readable what is accepted, which may be more
 */
public record Expected(Message what, Range contest, Range readable) {
    /** Says what was expected. If the number is too large to read, it also gives the largest that gichul reads. */
    Message instead(Word found) {
        boolean mayWantMore = found.isNumber() && !found.text().startsWith("-") && readable.max() > contest.max();
        boolean tooSmall = mayWantMore && found.text().length() < 10 && Long.parseLong(found.text()) < readable.min();
        return mayWantMore && !tooSmall
                ? InputError.TEXTS.message("in-wider-range", what, contest.min(), contest.max(), readable.max())
                : InputError.TEXTS.message("in-range", what, contest.min(), contest.max());
    }
}
