package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.description.BrokenLimits;
import gichul.description.Description;
import gichul.input.Tokens;
import gichul.runner.TrustedProgram;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Run;
import gichul.text.Message;
import gichul.text.UserError;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides whether an input is legal, by the description and then by the validator, as far as there are any. */
final class Legality {
    private final Optional<Description> description;
    private final Optional<Assistant> validator;
    private final Memo<List<Message>> objections = new Memo<>();

    Legality(Optional<Description> description, Optional<Assistant> validator) {
        this.description = description;
        this.validator = validator;
    }

    List<Message> brokenLimits(String input) {
        List<Message> broken;
        try {
            broken = description
                    .map(shape ->
                            BrokenLimits.of(Tokens.read(input, shape::read)).list())
                    .orElse(List.of());
        } catch (UserError malformed) {
            return List.of(malformed.reason());
        }
        return broken.isEmpty() ? ofTheValidator(input) : broken;
    }

    /** Any ending but exit code 0 is a rejection, so a plain {@code assert} makes a validator. */
    List<Message> ofTheValidator(String input) {
        return validator
                .map(program -> objections.get(input, () -> {
                    Run run = program.run(
                            new TrustedProgram.Call(List.of(), input, Map.of(), ResourceLimits.OUTPUT_BYTES),
                            true,
                            Assistant.occasionOf(input));
                    return run.succeeded()
                            ? List.of()
                            : List.of(TEXTS.message("rejected", program.name(), Assistant.lastWords(run)));
                }))
                .orElse(List.of());
    }

    /**
     * Returns an input that a user's file or generator gave, laid out as the description says.
     *
     * @throws UserError naming its {@code origin}, if it is illegal
     */
    String require(String input, Message origin) {
        List<Message> broken = brokenLimits(laidOut(input));
        if (!broken.isEmpty()) {
            throw new UserError(
                    TEXTS.message(description.isPresent() ? "unlike-description" : "illegal", origin, broken.get(0)));
        }
        return laidOut(input);
    }

    private String laidOut(String input) {
        try {
            return description
                    .map(shape -> Tokens.read(input, shape::read).toString())
                    .orElse(input);
        } catch (UserError malformed) {
            return input;
        }
    }
}
