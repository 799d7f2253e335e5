package gichul.problems.surveillance;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.grid.Grid;
import gichul.input.Tokens;
import gichul.text.Language;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveillanceSolverTest {
    private final SurveillanceProblem problem = new SurveillanceProblem();

    @Provide
    Arbitrary<Office> offices() {
        return Arbitraries.longs().map(Random::new).map(random -> {
            int[][] codes = new int[1 + random.nextInt(9)][1 + random.nextInt(9)];
            for (int walls = random.nextInt(12); walls > 0; walls--) {
                codes[random.nextInt(codes.length)][random.nextInt(codes[0].length)] = 6;
            }
            for (int cameras = random.nextInt(7); cameras > 0; cameras--) {
                codes[random.nextInt(codes.length)][random.nextInt(codes[0].length)] = 1 + random.nextInt(5);
            }
            return Office.of(codes);
        });
    }

    @Test
    void theTypesHaveFourTwoFourFourAndOneAims() {
        assertThat(Stream.of(Tile.values()).map(tile -> tile.aims().size())).containsExactly(0, 4, 2, 4, 4, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 4", "4, 1", "2, 2"})
    void agreesWithTheNaiveSolverOnEveryTinyOffice(int rows, int columns) {
        for (int number = 0; number < Math.pow(7, rows * columns); number++) {
            int[][] codes = new int[rows][columns];
            for (int cell = 0, rest = number; cell < rows * columns; cell++, rest /= 7) {
                codes[cell / columns][cell % columns] = rest % 7;
            }
            isOptimalAndItsWitnessReplays(Office.of(codes));
        }
    }

    @Property(seed = "1")
    void isOptimalAndItsWitnessReplays(@ForAll("offices") Office office) {
        Aiming aiming = SurveillanceSolver.solve(office);

        assertThat(aiming.optimal()).isTrue();
        assertThat(aiming.blindCells())
                .isEqualTo(NaiveSurveillance.fewestBlind(office))
                .isEqualTo(NaiveSurveillance.blindAfter(office, aiming.cameras()));
    }

    @Property(seed = "2")
    void turningOrMirroringTheOfficeChangesNothing(@ForAll("offices") Office office) {
        Grid<Tile> tiles = office.tiles();
        Grid<Tile> turned =
                Grid.of(tiles.columns(), tiles.rows(), cell -> tiles.get(tiles.rows() - 1 - cell.column(), cell.row()));
        Grid<Tile> mirrored = Grid.of(
                tiles.rows(), tiles.columns(), cell -> tiles.get(cell.row(), tiles.columns() - 1 - cell.column()));

        assertThat(SurveillanceSolver.solve(office).blindCells())
                .isEqualTo(SurveillanceSolver.solve(new Office(turned)).blindCells())
                .isEqualTo(SurveillanceSolver.solve(new Office(mirrored)).blindCells());
    }

    @Property(seed = "3")
    void readsWhatItWrites(@ForAll("offices") Office office) {
        assertThat(Tokens.read(problem.write(office), problem::read)).isEqualTo(office);
    }

    @Test
    void namesEveryBrokenLimit() {
        Office office = new Office(Grid.of(9, 10, cell -> cell.column() == 0 ? Tile.ONE_WAY : Tile.EMPTY));

        assertThat(problem.brokenLimits(office).stream().map(limit -> limit.in(Language.ENGLISH)))
                .containsExactly(
                        "the number of rows is 9, and the contest allows 1 to 8",
                        "the number of columns is 10, and the contest allows 1 to 8",
                        "the number of cameras is 9, and the contest allows 0 to 8");
    }
}
