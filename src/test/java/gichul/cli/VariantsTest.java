package gichul.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Needs;
import gichul.Outcome;
import gichul.contract.Case;
import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.contract.Trap;
import gichul.judge.run.Suite;
import gichul.problems.Cases;
import gichul.problems.Edition;
import gichul.problems.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Codetree's variants of the older problems, through the commands. */
class VariantsTest {
    @TempDir
    Path folder;

    @Test
    void eachVariantIsFoundByItsTitleAndItsFileNameUnlessThoseAreOurs() {
        assertThat(Variant.ALL)
                .filteredOn(variant -> !variant.fileName().equals(variant.problemId()))
                .allSatisfy(variant -> assertThat(List.of(variant.title(), variant.fileName()))
                        .map(name -> Edition.named(name).problem().facts().id())
                        .containsOnly(variant.id()));
    }

    @Test
    void theListAndTheTaskGiveTheTitleOnCodetree() {
        assertThat(Gichul.run("list", "팔각").out()).hasLineCount(1).contains("gears", "돌아가는 팔각 의자");
        assertThat(Gichul.run("show", "gears", "--task").out()).contains("rounding-eight-angle");
        assertThat(Gichul.run("show", "dragon-curve", "--task").out()).containsIgnoringWhitespaces("the row first");
        assertThat(Gichul.run("list", "팩맨").out()).hasLineCount(1).contains("pacman", "Variant");
        assertThat(Gichul.run("show", "팩맨", "--task").out()).contains("shark-duplication", "inferred");
    }

    @Test
    void debuggingIsThePrimerUnlessATaskIsAskedFor() {
        assertThat(Gichul.run("show", "디버깅").out()).isNotEmpty().doesNotContain("15684");
        assertThat(Gichul.run("show", "디버깅", "--task").out()).contains("15684");
    }

    @Test
    void aFolderHasOneRowForAProblemAndItsVariantUnlessThatDiffers() throws IOException {
        Needs.program("python3");
        Desk desk = new Desk(folder);
        desk.save("ara/14501.py", "(");
        desk.save("bom/외주 수익 최대화하기/max-of-outsourcing-profit.py", "(");
        desk.save("bom/드래곤 커브/dragon-curve.py", "(");

        Outcome outcome = desk.run("judge @.");

        assertThat(outcome.out()).containsPattern("14501 Resignation +CE +CE").contains("Dragon Curve on Codetree");
    }

    @Test
    void aFailureUnderOurNameSaysHowTheSitesDiffer() throws IOException {
        Needs.program("python3");
        Desk desk = new Desk(folder);
        desk.save("odd-dart-game.py", "(");

        assertThat(desk.run("judge @odd-dart-game.py").err()).doesNotContain("the mean is rounded down");
        assertThat(desk.run("judge spinning-discs @odd-dart-game.py").err())
                .containsIgnoringWhitespaces("the mean is rounded down", "gichul judge odd-dart-game");
    }

    @Test
    void monopolyIsNeverJudgedOnAGameThatEndsInTheLastSecond() throws IOException {
        Problem<?> monopoly = Edition.named("odd-monopoly").problem();
        List<Trap> last = Trap.of(monopoly).stream()
                .filter(trap -> trap.answer().equals("1000"))
                .toList();
        Desk desk = new Desk(folder);
        desk.save("last.txt", last.get(0).input());
        desk.save("odd-monopoly.py", "print(-1)");

        assertThat(answersOfTraps(monopoly)).containsOnly("-1");
        assertThat(answersOfTraps(Edition.named("adult-shark").problem())).contains("1000");
        assertThat(desk.run("judge @odd-monopoly.py --input @last.txt").err()).contains("second 1,000");
    }

    private static <I> List<String> answersOfTraps(Problem<I> problem) {
        return problem.families().stream()
                .filter(family -> family.name().equals("traps"))
                .flatMap(family -> family.instances(1).stream())
                .map(instance -> Case.of(problem, instance).answer())
                .toList();
    }

    @Test
    void pacmanIsNotJudgedOnAMealInTheCellWhereHeBeganTheTurn() throws IOException {
        Desk desk = new Desk(folder);
        desk.save("back.txt", "1 13\n2 3\n3 1 2\n");
        desk.save("pacman.py", "print(113)");

        assertThat(desk.run("judge @pacman.py --input @back.txt").err()).contains("accepted programs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tetromino               | a.py                       | false
        tetromino               | codetree/14500.py          | false
        tetromino               | codetree/테트로미노.py          | true
        tetromino               | max-sum-of-tetris-block.py | true
        max-sum-of-tetris-block | a.py                       | true
        """)
    void aProgramForTheVariantIsNeverGivenALargerInputThanThatHas(String name, String path, boolean isVariant)
            throws IOException {
        Needs.program("python3");
        Desk desk = new Desk(folder);
        desk.save(path, "(");
        desk.save("wide.txt", "4 201\n" + ("1 ".repeat(201) + "\n").repeat(4));

        Outcome outcome = desk.run("judge " + name + " @" + path + " --input @wide.txt");

        assertThat(outcome.exitCode()).isEqualTo(isVariant ? 2 : 1);
    }

    @Test
    void theNarrowerVariantsCasesReachItsLimitAndUseItsSitesTime() {
        Edition edition = Edition.named("max-sum-of-tetris-block");
        Suite<?> suite = Suite.of(edition.problem(), 1, Format.SINGLE).under(edition.limits());

        assertThat(suite.slowCases()).map(Case::input).isNotEmpty().allMatch(input -> input.startsWith("200 200"));
        assertThat(areAllHarsh(suite)).isTrue();
    }

    @Test
    void theCountsOfTheNarrowerFishbowlsReachItsLimitAndStayWithinIt() throws IOException {
        Desk desk = new Desk(folder);
        desk.save("many.txt", "4 0\n1 1 1 3001\n");

        assertThat(desk.run("validate fishbowls @many.txt").exitCode()).isZero();
        assertThat(desk.run("validate sam-pizza-school @many.txt").exitCode()).isOne();
        assertThat(Cases.all(Edition.named("sam-pizza-school").problem(), 1))
                .hasSizeGreaterThanOrEqualTo(300)
                .flatMap(one -> List.of(one.input().strip().split("\\s+")))
                .contains("3000")
                .allMatch(value -> Integer.parseInt(value) <= 3000);
    }

    private static <I> boolean areAllHarsh(Suite<I> suite) {
        return suite.slowCases().stream().allMatch(suite::mayBeHarsh);
    }
}
