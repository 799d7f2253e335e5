package gichul.problems.adultshark;

import gichul.contract.Family;
import gichul.description.Input;
import gichul.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The problem as Codetree sets it. A game that ends in second 1,000 gives -1 there, so no program is judged on such a
 * game. All other answers are the same as ours.
 */
public final class MonopolyProblem extends AdultSharkProblem {
    @Override
    public Optional<Message> dispute(Input input) {
        return start(input).run().equals(AdultSharks.TIME_LIMIT)
                ? Optional.of(say("ends-in-the-last-second"))
                : Optional.empty();
    }

    @Override
    public List<Family<Input>> families() {
        return super.families().stream()
                .map(family -> family.adapted(UnaryOperator.identity(), this::isFair))
                .toList();
    }
}
