package gichul.kit;

import gichul.contract.Chance;
import gichul.contract.Facts;
import gichul.contract.Problem;
import gichul.contract.ScaledDown;
import gichul.contract.Shrinking;
import gichul.contract.WithoutAKind;
import gichul.description.BrokenLimits;
import gichul.description.Description;
import gichul.description.Input;
import gichul.input.Tokens;
import gichul.kit.cases.InputDraw;
import gichul.kit.shrink.InputScaling;
import gichul.kit.shrink.StreamScaling;
import gichul.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A problem whose reading, writing and limits come from a {@link Description}.
 *
 * @param <I> its instance, which is the {@link Input} itself unless the problem has types of its own
 */
public abstract class DescribedProblem<I> implements Problem<I> {
    private final Facts facts;
    private final String descriptionText;
    private volatile @Nullable Description description;

    protected DescribedProblem(Facts facts, String description) {
        this.facts = facts;
        descriptionText = description;
    }

    protected abstract I instanceOf(Input input);

    protected abstract Input inputOf(I instance);

    /** Adds the guarantees of the statement that a description cannot state. */
    protected void checkMore(I instance, BrokenLimits limits) {}

    /** Mends a drawn input so that it meets the guarantees of {@link #checkMore}, where chance alone seldom would. */
    protected Input place(Input drawn, Chance chance) {
        return drawn;
    }

    /** Returns smaller instances that no cut or lowered value leads to. Shrinking tries them first. */
    protected List<I> bolderSteps(I instance) {
        return List.of();
    }

    /** Returns one of the problem's messages, which a variant words in its own way. */
    protected final Message say(String key, Object... arguments) {
        return facts.texts().message(key, arguments);
    }

    /** Mends an input that shrinking has made, where the description does not know all that a cut can break. */
    protected Input mendedCut(Input cut) {
        return cut;
    }

    @Override
    public final Facts facts() {
        return facts;
    }

    /** A search by title makes every problem and uses only one, so the text is parsed when it is first needed. */
    @Override
    public final Description description() {
        Description parsed = description;
        if (parsed == null) {
            synchronized (this) {
                parsed = description == null ? Description.parse(descriptionText, facts.texts()) : description;
                description = parsed;
            }
        }
        return parsed;
    }

    @Override
    public I read(Tokens tokens) {
        return instanceOf(description().read(tokens));
    }

    @Override
    public final String write(I instance) {
        return inputOf(instance).toString();
    }

    @Override
    public final List<Message> brokenLimits(I instance) {
        return limitsOf(instance).list();
    }

    @Override
    public Shrinking<I> shrinking() {
        return new DescribedShrinking<>(this);
    }

    @Override
    public Optional<ScaledDown<I>> scaledDown(I instance, double share) {
        try {
            return InputScaling.scaledDown(inputOf(instance), share)
                    .map(smaller -> new ScaledDown<>(
                            instanceOf(mendedCut(smaller.instance())), smaller.share(), smaller.unit()));
        } catch (IllegalArgumentException meaningless) {
            // A cut may leave values that the problem's own types reject.
            return Optional.empty();
        }
    }

    @Override
    public Optional<Message> summaryOf(I instance) {
        return InputScaling.summaryOf(inputOf(instance));
    }

    @Override
    public List<WithoutAKind<I>> withoutEachKind(I instance) {
        return StreamScaling.withoutEachKind(inputOf(instance)).stream()
                .map(fewer -> new WithoutAKind<>(fewer.kind(), instanceOf(mendedCut(fewer.instance()))))
                .toList();
    }

    @Override
    public final List<Integer> linesThatPrint(I instance) {
        return inputOf(instance).linesThatPrint();
    }

    public InputDraw draw(Chance chance) {
        return new InputDraw(description(), drawn -> place(drawn, chance), input -> isFair(instanceOf(input)), chance);
    }

    /** Returns what makes an instance harder to trace by hand, beyond the values that it shows. */
    long unseenClutter(I instance) {
        return 0;
    }

    public final BrokenLimits limitsOf(I instance) {
        BrokenLimits limits = BrokenLimits.of(inputOf(instance));
        checkMore(instance, limits);
        return limits;
    }
}
