package gichul.own;

import static gichul.own.OwnParts.TEXTS;

import gichul.contract.Answer;
import gichul.contract.Behaviour;
import gichul.contract.Case;
import gichul.contract.Checker;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Format;
import gichul.contract.Mistake;
import gichul.contract.Policies;
import gichul.contract.Problem;
import gichul.contract.ScaledDown;
import gichul.contract.Shrinking;
import gichul.contract.SolveOptions;
import gichul.contract.Trace;
import gichul.contract.WithoutAKind;
import gichul.description.Description;
import gichul.input.Tokens;
import gichul.kit.shrink.InputScaling;
import gichul.kit.shrink.LineShrinking;
import gichul.kit.shrink.StreamScaling;
import gichul.kit.shrink.TextShrinking;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.runner.language.Source;
import gichul.runner.platform.Workspace;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.UserError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A problem that a user brings, as the judge and the commands see any other. An instance is the input's text. Its
 * programs are compiled when they are first needed, and closing it ends them.
 */
public final class OwnProblem implements Problem<String>, AutoCloseable {
    /** An input's length is the only hint at its work that is the same on every machine. */
    private static final int STEPS_A_CHARACTER = 20;

    /** If there are this many inputs and every answer is empty, the reference is taken to be broken. */
    private static final int ENOUGH_TO_SAY_SILENT = 10;

    private final OwnParts parts;
    private final Supplier<Workspace> workspace;
    private final Optional<Description> description;
    private final Map<Source, Assistant> assistants = new ConcurrentHashMap<>();
    private final Optional<Assistant> reference;
    private final Checker checker;
    private final Legality legality;
    private final Answers answers;
    private final OwnCases cases;
    private final Shrinking<String> shrinking;

    /** {@code format} is the one that programs will be judged in. The workspace is asked for only if a program must run. */
    public OwnProblem(OwnParts parts, Supplier<Workspace> workspace, Format format) {
        if (format == Format.EXAM && parts.checker().isPresent()) {
            throw new UserError(TEXTS.message(
                    "checker-in-exam", Printable.line(parts.checker().get().name())));
        }
        this.parts = parts;
        this.workspace = workspace;
        description = parts.described().map(OwnParts.Described::description);
        reference = parts.reference().map(source -> assistant(Assistant.Role.REFERENCE, source));
        checker = parts.checker()
                .<Checker>map(source -> new CheckerProgram(assistant(Assistant.Role.CHECKER, source)))
                .orElse(Checker.NONE);
        legality =
                new Legality(description, parts.validator().map(source -> assistant(Assistant.Role.VALIDATOR, source)));
        answers = new Answers(reference, checker, format);
        cases = new OwnCases(parts, source -> assistant(Assistant.Role.GENERATOR, source), legality, answers);
        shrinking = description
                .<Shrinking<String>>map(TextShrinking::new)
                .orElseGet(() ->
                        parts.validator().isPresent() && reference.isPresent() ? new LineShrinking() : new NoMoves());
    }

    private Assistant assistant(Assistant.Role role, Source source) {
        return assistants.computeIfAbsent(source, unseen -> new Assistant(role, source, parts, workspace));
    }

    public OwnParts parts() {
        return parts;
    }

    @Override
    public Policies policies() {
        return Policies.OF_A_USERS_PROBLEM;
    }

    @Override
    public Facts facts() {
        return parts.facts();
    }

    @Override
    public String read(Tokens tokens) {
        return description.map(shape -> shape.read(tokens).toString()).orElseGet(tokens::remainingLines);
    }

    @Override
    public String write(String input) {
        return input;
    }

    @Override
    public Description description() {
        return description.orElseThrow(() -> new UserError(TEXTS.message("no-description")));
    }

    @Override
    public List<Message> brokenLimits(String input) {
        return legality.brokenLimits(input);
    }

    /**
     * Shrinking asks this about the inputs that it makes. If the reference fails on one, that input is only dropped.
     */
    @Override
    public boolean isFair(String input) {
        if (!brokenLimits(input).isEmpty()) {
            return false;
        }
        try {
            answers.of(input, false);
            return true;
        } catch (UserError referenceFailed) {
            return false;
        }
    }

    @Override
    public Answer solve(String input, SolveOptions options) {
        if (reference.isEmpty()) {
            cases.given();
        }
        return new Answer(answers.of(input, true));
    }

    @Override
    public Story story(String input, SolveOptions options) {
        List<Panel> grids = description
                .map(shape -> InputPicture.of(Tokens.read(input, shape::read)))
                .orElse(List.of());
        Scene scene = new Scene(TEXTS.message("picture"), grids);
        return new Story(scene, () -> List.of(scene));
    }

    @Override
    public List<Integer> linesThatPrint(String input) {
        return description
                .map(shape -> Tokens.read(input, shape::read).linesThatPrint())
                .orElse(List.of());
    }

    @Override
    public Trace trace(String input) {
        throw noTrace();
    }

    public static UserError noTrace() {
        return new UserError(TEXTS.message("no-trace"));
    }

    @Override
    public long steps(String input) {
        return (long) STEPS_A_CHARACTER * input.length();
    }

    @Override
    public List<Family<String>> familiesBesideTraps() {
        return cases.families();
    }

    @Override
    public List<Family<String>> families() {
        return familiesBesideTraps();
    }

    @Override
    public void checkCases(List<Case<String>> made) {
        if (made.isEmpty()) {
            String file = parts.described().map(OwnParts.Described::name).orElse(facts().id());
            throw new UserError(parts.validator()
                    .map(validator ->
                            TEXTS.message("all-rejected", Printable.line(file), Printable.line(validator.name())))
                    .orElse(TEXTS.message("nothing-legal", Printable.line(file))));
        }
        if (reference.isPresent()
                && made.size() >= ENOUGH_TO_SAY_SILENT
                && made.stream().allMatch(one -> one.answer().isBlank())) {
            throw reference.get().broken(TEXTS.message("silent"));
        }
    }

    @Override
    public List<Message> cuts(long seed) {
        return cases.cuts(seed);
    }

    @Override
    public Checker checker() {
        return checker;
    }

    @Override
    public Optional<Message> remarkOn(String input) {
        Optional<Message> origin = cases.originOf(input)
                .map(source -> TEXTS.message("remark.origin", source))
                .or(() -> parts.described()
                        .map(described -> TEXTS.message(
                                parts.validator().isPresent() ? "remark.validated" : "remark.described",
                                Printable.line(described.name()))));
        Optional<Message> others = Optional.of(
                        TEXTS.message(parts.checker().isPresent() ? "remark.checker" : "remark.no-checker"))
                .filter(remark -> parts.checker().isPresent() || parts.hasSeveralAnswers());
        return Stream.concat(origin.stream(), others.stream()).reduce((one, next) -> TEXTS.message("both", one, next));
    }

    @Override
    public Shrinking<String> shrinking() {
        return shrinking;
    }

    @Override
    public Optional<ScaledDown<String>> scaledDown(String input, double share) {
        return description
                .flatMap(shape -> InputScaling.scaledDown(Tokens.read(input, shape::read), share))
                .map(smaller -> new ScaledDown<>(smaller.instance().toString(), smaller.share(), smaller.unit()));
    }

    @Override
    public List<WithoutAKind<String>> withoutEachKind(String input) {
        return description.stream()
                .flatMap(shape -> StreamScaling.withoutEachKind(Tokens.read(input, shape::read)).stream())
                .map(fewer -> new WithoutAKind<>(fewer.kind(), fewer.instance().toString()))
                .toList();
    }

    @Override
    public Optional<Message> summaryOf(String input) {
        return description.flatMap(shape -> InputScaling.summaryOf(Tokens.read(input, shape::read)));
    }

    @Override
    public Mistake.Form<String> plainProgram() {
        return input -> Behaviour.prints(answers.of(input, true));
    }

    @Override
    public List<Mistake<String>> mistakes() {
        return List.of();
    }

    @Override
    public void close() {
        assistants.values().forEach(Assistant::close);
    }

    private static final class NoMoves implements Shrinking<String> {
        @Override
        public boolean hasMoves() {
            return false;
        }

        @Override
        public List<String> simpler(String input) {
            return List.of();
        }

        @Override
        public List<String> rearranged(String input) {
            return List.of();
        }

        @Override
        public Stream<String> tiny() {
            return Stream.of();
        }

        @Override
        public long clutter(String input) {
            return 0;
        }
    }
}
