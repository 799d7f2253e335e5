package gichul.web;

import gichul.runner.language.ProgramError;
import gichul.runner.language.Warning;
import gichul.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A note on a line of an editor. Line 0 means that it belongs to no line. */
record LineNote(String kind, int line, String text) {
    static List<LineNote> of(Optional<ProgramError> fault, List<Warning> warnings, Language language) {
        return Stream.concat(
                        fault.stream()
                                .map(error ->
                                        new LineNote("error", error.line(), Advice.text(error.cause(), language))),
                        warnings.stream()
                                .map(warning ->
                                        new LineNote("warning", warning.line(), Advice.text(warning.text(), language))))
                .toList();
    }
}
