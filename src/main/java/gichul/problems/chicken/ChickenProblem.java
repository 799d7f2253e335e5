package gichul.problems.chicken;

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
import gichul.grid.Cell;
import gichul.kit.DescribedProblem;
import gichul.kit.board.Cells;
import gichul.kit.lists.Combinations;
import gichul.picture.Story;
import gichul.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Chicken Delivery's entry in the catalogue: its input's text, the contest's limits, and where the other parts are. */
@Internal
public final class ChickenProblem extends DescribedProblem<City> {
    static final Texts TEXTS = new Texts("problems/chicken/messages");
    private static final Facts FACTS = new Facts(
            "chicken-delivery",
            15686,
            TEXTS,
            ContestLimits.of(1, 512),
            Study.of(2018, Study.Stage.BASICS, Technique.BRUTE_FORCE, Technique.BACKTRACKING));
    static final int CONTEST_SIDE = 50;
    static final int CONTEST_SHOPS = 13;

    public ChickenProblem() {
        super(FACTS, """
                line  N 2..50 reads 1..2000, M 1..13 reads 1..4000000
                grid  city N N: 0..2
                count houses 1..2*N: city 1
                count shops M..13: city 2
                """);
    }

    @Override
    protected City instanceOf(Input input) {
        return City.of(input.table("city").toGrid(code -> code), input.number("M"));
    }

    @Override
    protected Input inputOf(City city) {
        return description().input(Table.line(city.side(), city.shopsToKeep()), Table.of(city.codes(), code -> code));
    }

    @Override
    public Answer solve(City city, SolveOptions options) {
        Plan plan = ChickenSolver.solve(city);
        return new Answer(
                Long.toString(plan.distance()),
                () -> new Witness(
                        plan.kept(),
                        city.houses().stream().map(house -> served(plan, house)).toList()));
    }

    record Witness(List<Cell> kept, List<ServedHouse> houses) {}

    record ServedHouse(int row, int column, int shop, int distance) {}

    private static ServedHouse served(Plan plan, Cell house) {
        Cell shop = plan.nearestTo(house);
        return new ServedHouse(house.row(), house.column(), plan.kept().indexOf(shop), Cells.manhattan(house, shop));
    }

    @Override
    public Story story(City city, SolveOptions options) {
        return ChickenStory.of(city);
    }

    @Override
    public Trace trace(City city) {
        return ChickenTrace.of(city);
    }

    /** The trace has a step for every combination, and the events need only the best. */
    @Override
    public Map<String, Long> events(City city) {
        return ChickenEvents.of(city);
    }

    @Override
    public long steps(City city) {
        long plans = Combinations.count(city.shops().size(), city.shopsToKeep()).longValue();
        return 4L * city.side() * city.side() + 3 * plans * city.houses().size() * city.shopsToKeep();
    }

    @Override
    public List<Family<City>> familiesBesideTraps() {
        return ChickenCases.families();
    }

    /**
     * Cropping lowers the answer, which hides a fault that needs a large answer. So this offers, for each smaller side,
     * the city with the largest answer.
     */
    @Override
    protected List<City> bolderSteps(City city) {
        return IntStream.range(2, city.side())
                .mapToObj(side -> ChickenCases.farthest(side, 2 * side, 1, 1))
                .toList();
    }

    @Override
    public Mistake.Form<City> plainProgram() {
        return new PlainChicken();
    }

    @Override
    public List<Mistake<City>> mistakes() {
        return ChickenMistakes.all();
    }
}
