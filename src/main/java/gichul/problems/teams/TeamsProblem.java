package gichul.problems.teams;

import gichul.Internal;
import gichul.contract.Answer;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Mistake;
import gichul.contract.SolveOptions;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.Trace;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.DescribedProblem;
import gichul.kit.lists.Combinations;
import gichul.picture.Story;
import gichul.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Start and Link's entry in the catalogue: its input's text, the contest's limits, and where the other parts are. */
@Internal
public final class TeamsProblem extends DescribedProblem<Players> {
    static final Texts TEXTS = new Texts("problems/teams/messages");
    private static final Facts FACTS = new Facts(
            "team-split",
            14889,
            TEXTS,
            ContestLimits.of(2, 512),
            Study.of(2017, Study.Stage.BASICS, Technique.BRUTE_FORCE, Technique.BACKTRACKING));
    static final int CONTEST_PLAYERS = 20;
    static final int CONTEST_SYNERGY = 100;

    public TeamsProblem() {
        super(FACTS, """
                line     N 4..20 even reads 2..30
                grid     S N N from 1: 1..100 reads 0..1000000000
                diagonal S 0
                """);
    }

    @Override
    protected Players instanceOf(Input input) {
        return new Players(input.table("S").toGrid(value -> value));
    }

    @Override
    protected Input inputOf(Players players) {
        return description().input(Table.line(players.count()), Table.of(players.synergy(), value -> value));
    }

    @Override
    public Answer solve(Players players, SolveOptions options) {
        Split split = TeamsSolver.solve(players);
        return new Answer(Long.toString(split.gap()), () -> new Witness(split.start(), split.link()));
    }

    record Witness(Team start, Team link) {}

    @Override
    public Story story(Players players, SolveOptions options) {
        return TeamsStory.of(players);
    }

    @Override
    public Trace trace(Players players) {
        return TeamsTrace.of(players);
    }

    /** The trace has a step for every split, and the events need only the best. */
    @Override
    public Map<String, Long> events(Players players) {
        return TeamsEvents.of(players);
    }

    @Override
    public long steps(Players players) {
        int count = players.count();
        return Combinations.count(count, count / 2).longValue() * count * count;
    }

    @Override
    public List<Family<Players>> familiesBesideTraps() {
        return TeamsCases.families();
    }

    /**
     * Dropping players lowers the answer. A mistake may show only on a large answer, so this offers the input with the
     * largest answer for each size.
     */
    @Override
    protected List<Players> bolderSteps(Players players) {
        return IntStream.rangeClosed(2, players.count() / 2)
                .mapToObj(half -> TeamsCases.lopsided(2 * half))
                .toList();
    }

    @Override
    public Mistake.Form<Players> plainProgram() {
        return new PlainTeams();
    }

    @Override
    public List<Mistake<Players>> mistakes() {
        return TeamsMistakes.all();
    }
}
