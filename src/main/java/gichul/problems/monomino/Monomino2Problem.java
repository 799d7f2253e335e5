package gichul.problems.monomino;

import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.kit.board.Board;
import gichul.text.Texts;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Monominodomino 2's entry in the catalogue. Its lines move down whole, and keep their holes. */
public final class Monomino2Problem extends WellsProblem {
    private static final Texts TEXTS = new Texts("problems/monomino2/messages");
    private static final Study STUDY = Study.of(2020, Study.Stage.FULL_LENGTH, Technique.SIMULATION, Technique.GRAVITY);

    public Monomino2Problem() {
        super("monominodomino-2", 20061, TEXTS, STUDY, Gravity.LINES);
    }

    @Override
    protected void addMistakes(MistakeList<Wells> mistakes) {
        mistakes.add("second-line-skipped", skipping(false), skipping(true));
        mistakes.addEach(
                "falls-into-holes",
                Stream.of(Gravity.BLOCKS, Gravity.TILES),
                gravity -> input -> new Wells(input, gravity));
        super.addMistakes(mistakes);
    }

    /**
     * One pass goes up from the floor. It misses a full line that moves into a removed line's place, or it stops after
     * the first full line.
     */
    private static Function<Input, Wells> skipping(boolean stopsAtTheFirst) {
        return input -> new Wells(input, Gravity.LINES) {
            @Override
            void scoreLines() {
                clearOnce();
            }

            @Override
            List<Integer> fullLines(Board well) {
                List<Integer> full = super.fullLines(well);
                return full.stream()
                        .filter(level ->
                                stopsAtTheFirst ? level.equals(Collections.max(full)) : !full.contains(level + 1))
                        .toList();
            }
        };
    }
}
