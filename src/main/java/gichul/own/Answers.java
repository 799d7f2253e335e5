package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.Checker;
import gichul.contract.Format;
import gichul.input.TextReader;
import gichul.runner.Program;
import gichul.runner.TrustedProgram;
import gichul.runner.WarmRun;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.text.Printable;
import gichul.text.UserError;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The right answers: those that the user gave in files, and those of the reference program. */
final class Answers {
    /** A warm run that takes longer is made again in a fresh process, so the answer does not depend on this. */
    private static final Duration WARM_PATIENCE = Duration.ofSeconds(1);

    private static final Pattern EXAM_LABEL = Pattern.compile("[\"']#");

    /** How the reference is run. It is found out on the first input. */
    private record Habits(Format format, boolean runsWarm) {}

    private final Optional<Assistant> reference;
    private final Checker checker;
    private final Format asked;
    private final Memo<String> known = new Memo<>();
    private @Nullable Habits habits;

    Answers(Optional<Assistant> reference, Checker checker, Format asked) {
        this.reference = reference;
        this.checker = checker;
        this.asked = asked;
    }

    /** Returns the answer without its last line break. */
    String of(String input, boolean isLarge) {
        return known.get(input, () -> computed(input, isLarge));
    }

    /** Takes an answer from a file. It must agree with the reference, or with another file of the same input. */
    void give(String input, Path file, boolean isLarge) {
        String name = Printable.line(file.toString());
        String given = PastedText.plain(TextFiles.read(file)).stripTrailing();
        if (asked == Format.EXAM && given.startsWith("#1")) {
            throw new UserError(TEXTS.message("already-exam", name));
        }
        if (given.length() > ResourceLimits.OUTPUT_BYTES) {
            throw new UserError(TEXTS.message("too-large", name, ResourceLimits.OUTPUT_BYTES >> 20));
        }
        String answer = known.get(input, () -> reference.isPresent() ? computed(input, isLarge) : given);
        if (!haveTheSameValues(PastedText.plain(answer), given) && !checker.accepts(input, given, answer)) {
            throw reference
                    .map(program -> program.broken(
                            TEXTS.message("disagrees", name, Printable.line(Printable.shortened(answer, 40)))))
                    .orElseGet(() -> new UserError(TEXTS.message("two-answers", name)));
        }
    }

    private String computed(String input, boolean isLarge) {
        Assistant program =
                reference.orElseThrow(() -> new UserError(TEXTS.message("no-answer", Assistant.occasionOf(input))));
        Habits settled;
        synchronized (this) {
            if (habits == null) {
                return settle(program, input, isLarge);
            }
            settled = habits;
        }
        Optional<String> warm =
                settled.runsWarm() && !isLarge ? warm(program, settled.format(), input) : Optional.empty();
        return warm.orElseGet(() -> fresh(program, settled.format(), input, isLarge));
    }

    /** A warm runner saves starting Java or Python for each input, and is used only if it agrees with a fresh process. */
    private String settle(Assistant program, String input, boolean isLarge) {
        Format format = isWrittenForTheExam(program, input) ? Format.EXAM : Format.SINGLE;
        String first = fresh(program, format, input, isLarge);
        habits = new Habits(format, warm(program, format, input).equals(Optional.of(first)));
        return first;
    }

    /** A friend who prepares for the exam may have written the reference in its format too. */
    private boolean isWrittenForTheExam(Assistant program, String input) {
        return asked == Format.EXAM
                && EXAM_LABEL.matcher(program.source().text()).find()
                && program.attempt(call(Format.EXAM, input), true)
                        .output()
                        .strip()
                        .startsWith("#1");
    }

    private static Optional<String> warm(Assistant reference, Format format, String input) {
        Program program = reference.compiled().program();
        return (program.canRunWarm()
                        ? program.runWarm(call(format, input).input(), WARM_PATIENCE)
                        : Optional.<WarmRun>empty())
                .filter(WarmRun::succeeded)
                .map(run -> answerIn(run.output(), format));
    }

    private static String fresh(Assistant reference, Format format, String input, boolean isLarge) {
        Run run = reference.succeed(call(format, input), isLarge, Assistant.occasionOf(input));
        return answerIn(run.output(), format);
    }

    private static TrustedProgram.Call call(Format format, String input) {
        return new TrustedProgram.Call(List.of(), format.joined(List.of(input)), Map.of(), ResourceLimits.OUTPUT_BYTES);
    }

    private static String answerIn(String output, Format format) {
        return format.unlabelled(TextReader.withPlainLineEnds(output)).stripTrailing();
    }

    private static boolean haveTheSameValues(String one, String other) {
        return Collections.list(new StringTokenizer(one)).equals(Collections.list(new StringTokenizer(other)));
    }
}
