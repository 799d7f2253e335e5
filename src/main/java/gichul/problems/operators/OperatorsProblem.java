package gichul.problems.operators;

import gichul.Internal;
import gichul.contract.Answer;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Mistake;
import gichul.contract.Shrinking;
import gichul.contract.SolveOptions;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.Trace;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.input.Tokens;
import gichul.kit.DescribedProblem;
import gichul.picture.Story;
import gichul.text.Texts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Operator Insertion's entry in the catalogue: its input's text, the contest's limits, and where the other parts are.
 */
@Internal
public class OperatorsProblem extends DescribedProblem<Puzzle> {
    static final Texts TEXTS = new Texts("problems/operators/messages");
    static final Facts FACTS = new Facts(
            "operator-insertion",
            14888,
            TEXTS,
            ContestLimits.of(2, 512),
            Study.of(2017, Study.Stage.WARM_UP, Technique.BACKTRACKING));
    static final int CONTEST_NUMBERS = 11;
    static final int CONTEST_NUMBER = 100;
    static final int CONTEST_VALUE = 1_000_000_000;

    /** The operators of which the input gives the counts. */
    private final List<Operator> kinds;

    public OperatorsProblem() {
        this(FACTS, Operator.ALL, """
                line   N 2..11 reads 1..100
                list   numbers N: 1..100 reads 1..1000000000
                list   operators 4: 0..N-1 reads 0..100
                answer largest smallest
                """);
    }

    OperatorsProblem(Facts facts, List<Operator> kinds, String description) {
        super(facts, description);
        this.kinds = kinds;
    }

    /** With too few or too many operators there is no puzzle at all, so that is an error and not a broken limit. */
    @Override
    public Puzzle read(Tokens tokens) {
        Input input = description().read(tokens);
        int gaps = input.number("N") - 1;
        for (int[] count : input.array("operators")) {
            gaps -= count[0];
        }
        if (gaps != 0) {
            throw tokens.rejectLast(TEXTS.message("total", input.number("N") - 1));
        }
        return instanceOf(input);
    }

    @Override
    protected Puzzle instanceOf(Input input) {
        List<Operator> operators = new ArrayList<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            operators.addAll(Collections.nCopies(input.table("operators").getInt(kind, 0), kinds.get(kind)));
        }
        return new Puzzle(input.table("numbers").toGrid(number -> number).values(), operators);
    }

    @Override
    protected Input inputOf(Puzzle puzzle) {
        int[] counts = puzzle.counts();
        return description()
                .input(
                        Table.line(puzzle.numbers().size()),
                        Table.of(puzzle.numbers(), 1, number -> new long[] {number}),
                        Table.of(kinds.size(), 1, (kind, column) -> counts[kind]));
    }

    @Override
    protected void checkMore(Puzzle puzzle, BrokenLimits limits) {
        BigInteger farthest = OperatorsSolver.farthestRunningValue(puzzle);
        limits.at("numbers", 0).require(isLegal(farthest), TEXTS.message("running-value", farthest));
    }

    static boolean isLegal(BigInteger value) {
        return value.abs().compareTo(BigInteger.valueOf(CONTEST_VALUE)) <= 0;
    }

    @Override
    public Answer solve(Puzzle puzzle, SolveOptions options) {
        Extremes extremes = OperatorsSolver.solve(puzzle);
        return new Answer(text(extremes), () -> new Witness(symbols(extremes.largest()), symbols(extremes.smallest())));
    }

    record Witness(List<String> largest, List<String> smallest) {}

    private static List<String> symbols(Expression expression) {
        return expression.operators().stream().map(Operator::symbol).toList();
    }

    String text(Extremes extremes) {
        return String.join(
                "\n",
                extremes.largest().value().toString(),
                extremes.smallest().value().toString());
    }

    @Override
    public Story story(Puzzle puzzle, SolveOptions options) {
        return OperatorsStory.of(puzzle, facts().beside("story"));
    }

    @Override
    public Trace trace(Puzzle puzzle) {
        return OperatorsTrace.of(puzzle, facts().beside("story"));
    }

    /** The trace has a step for every arrangement, which the events do not need. */
    @Override
    public Map<String, Long> events(Puzzle puzzle) {
        return OperatorsEvents.of(puzzle);
    }

    @Override
    public long steps(Puzzle puzzle) {
        return 4L * puzzle.numbers().size() * Arrangements.count(puzzle).longValue();
    }

    @Override
    public List<Family<Puzzle>> familiesBesideTraps() {
        return OperatorsCases.families();
    }

    @Override
    public Shrinking<Puzzle> shrinking() {
        return new OperatorsShrinking();
    }

    @Override
    public Mistake.Form<Puzzle> plainProgram() {
        return new PlainOperators().printing(this::text);
    }

    @Override
    public List<Mistake<Puzzle>> mistakes() {
        return new OperatorsMistakes(facts().beside("mistakes"), kinds, this::text).all();
    }
}
