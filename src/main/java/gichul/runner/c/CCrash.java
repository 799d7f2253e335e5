package gichul.runner.c;

import gichul.runner.language.ProgramError;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the message that a crashing program in C or C++ prints, in the wording of each system's library. */
final class CCrash {
    private static final Pattern ASSERTION = Pattern.compile("Assertion .*");
    private static final Pattern PLACE = Pattern.compile("\\bmain\\.c(?:pp)?(?::|, line )(\\d+)");
    private static final Pattern WORDED_PLACE = Pattern.compile(", (?:function \\S+, )?file .*, line \\d+\\.?$");
    private static final Pattern EXCEPTION =
            Pattern.compile("(?:instance of '|exception of type )([\\w:]+)'?(?:\\s+what\\(\\):)? *(.*)");

    private CCrash() {}

    /** Returns the failed assertion or the exception that standard error tells of. */
    static Optional<ProgramError> in(String errors) {
        Matcher assertion = ASSERTION.matcher(errors);
        if (assertion.find()) {
            String cause = WORDED_PLACE.matcher(assertion.group()).replaceFirst("");
            return Optional.of(ProgramError.quoting(cause, ProgramError.firstLine(PLACE, errors), errors));
        }
        return EXCEPTION
                .matcher(errors)
                .results()
                .findFirst()
                .map(thrown -> ProgramError.quoting(thrown.group(1) + " " + thrown.group(2), 0, errors));
    }
}
