package gichul.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.contract.Problem;
import gichul.contract.Step;
import gichul.contract.Trace;
import gichul.input.Tokens;
import gichul.picture.Scene;
import gichul.picture.html.HtmlRenderer;
import gichul.picture.svg.SvgRenderer;
import gichul.text.Language;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One step of a trace, as numbers or as a picture.
 *
 * @param undrawn why there are numbers though a picture was asked for
 */
record StepReply(
        long number,
        long turn,
        String heading,
        String caption,
        @Nullable String state,
        @Nullable String picture,
        @Nullable StepAction action,
        @Nullable String undrawn) {
    /** What a window of 1366 x 768 leaves for the picture, in pixels. */
    static final int WIDTH = 880;

    static final int HEIGHT = 380;

    /** The number is a step's, or that of a turn whose first step is wanted. */
    record Request(long number, boolean byTurn, boolean asPicture, Language language) {}

    /** The server remembers nothing, so each step's request brings the input again. */
    static <I> StepReply of(Problem<I> problem, byte[] input, Request request) {
        Trace trace = problem.trace(Tokens.read(new String(input, UTF_8), problem::read));
        long number = request.byTurn() ? startOf(request.number(), trace) : request.number();
        Language language = request.language();
        if (!request.asPicture()) {
            return trace.require(number, step -> asNumbers(step, null, language));
        }
        try {
            return drawn(trace, number, language);
        } catch (UserError tooLarge) {
            return trace.require(
                    number, step -> asNumbers(step, tooLarge.reason().in(language), language));
        }
    }

    private static StepReply asNumbers(Step step, @Nullable String undrawn, Language language) {
        String heading = step.heading().in(language);
        String caption = step.caption().in(language);
        return new StepReply(step.number(), step.turn(), heading, caption, step.text(), null, null, undrawn);
    }

    /** One replay draws the step and the one before it, to find where it acts. Step 0 is compared with step 1. */
    private static StepReply drawn(Trace trace, long number, Language language) {
        long first = Math.max(0, number - 1);
        List<Step> steps = new ArrayList<>();
        List<Scene> scenes = new ArrayList<>();
        trace.replay(first, step -> {
            steps.add(step);
            scenes.add(step.picture().get());
            return steps.size() < 2;
        });
        int index = number == 0 ? 0 : 1;
        if (number < 0 || index >= steps.size()) {
            throw trace.noSuchStep(number);
        }
        Step step = steps.get(index);
        return new StepReply(
                number,
                step.turn(),
                step.heading().in(language),
                step.caption().in(language),
                null,
                new HtmlRenderer(language).figure(scenes.get(index), new SvgRenderer(language, HEIGHT)),
                StepAction.between(scenes.get(0), scenes.get(scenes.size() - 1)).orElse(null),
                null);
    }

    /**
     * A search counts its candidates and then the turns of the best one, so the last step that begins the turn is meant.
     * A turn that has no step leads to the next one that has, or to the end.
     */
    private static long startOf(long turn, Trace trace) {
        TurnFinder finder = new TurnFinder(turn);
        long count = trace.replay(0, finder);
        return finder.begins.or(() -> finder.firstLater).orElse(count - 1);
    }

    private static final class TurnFinder implements Predicate<Step> {
        private final long wanted;
        private long previous = -1;
        private Optional<Long> begins = Optional.empty();
        private Optional<Long> firstLater = Optional.empty();

        TurnFinder(long wanted) {
            this.wanted = wanted;
        }

        @Override
        public boolean test(Step step) {
            if (step.turn() == wanted && previous != wanted) {
                begins = Optional.of(step.number());
            } else if (step.turn() > wanted && firstLater.isEmpty()) {
                firstLater = Optional.of(step.number());
            }
            previous = step.turn();
            return true;
        }
    }
}
