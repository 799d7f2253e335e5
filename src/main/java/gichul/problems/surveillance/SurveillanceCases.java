package gichul.problems.surveillance;

import static gichul.problems.surveillance.SurveillanceProblem.CONTEST_CAMERAS;
import static gichul.problems.surveillance.SurveillanceProblem.CONTEST_SIDE;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.grid.Grid;
import gichul.kit.shrink.GridEdits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The inputs that the judge tries. */
final class SurveillanceCases {
    static final List<Tile> CAMERAS =
            Tile.BY_CODE.stream().filter(Tile::isCamera).toList();

    private static final List<Tile> FOUR_AIMS = List.of(Tile.ONE_WAY, Tile.RIGHT_ANGLE, Tile.THREE_WAYS);

    /** Many solutions turn every camera four times, so few cases have more cameras than this. */
    private static final int QUICK_CAMERAS = 4;

    private SurveillanceCases() {}

    static List<Family<Office>> families() {
        return List.of(
                Family.listed(
                        "one-cell",
                        chance -> Tile.BY_CODE.stream()
                                .map(tile -> new Office(new Grid<>(1, 1, List.of(tile))))
                                .toList()),
                Family.drawn(
                        "no-camera",
                        10,
                        chance -> office(chance, side(chance), side(chance), List.of(), chance.between(0, 40))),
                Family.drawn(
                        "no-empty-cell",
                        8,
                        chance -> office(chance, side(chance), side(chance), cameras(chance, 0, QUICK_CAMERAS), 100)),
                Family.drawn(
                        "one-row",
                        24,
                        chance -> office(chance, 1, chance.between(2, CONTEST_SIDE), cameras(chance, 1, 3), 10)),
                Family.drawn(
                        "one-column",
                        24,
                        chance -> office(chance, chance.between(2, CONTEST_SIDE), 1, cameras(chance, 1, 3), 10)),
                Family.listed("only-best-aim", SurveillanceCases::onlyBestAim),
                Family.listed("camera-behind-camera", SurveillanceCases::cameraBehindCamera),
                Family.drawn(
                        "small",
                        90,
                        chance ->
                                office(chance, chance.between(2, 4), chance.between(2, 4), cameras(chance, 1, 3), 12)),
                Family.drawn(
                        "crossing-rays",
                        40,
                        chance -> office(
                                chance,
                                chance.between(3, 5),
                                chance.between(3, 5),
                                cameras(chance, 2, QUICK_CAMERAS),
                                0)),
                Family.drawn("on-the-border", 16, SurveillanceCases::onTheBorder),
                Family.drawn(
                        "same-type",
                        15,
                        chance -> office(
                                chance,
                                chance.between(3, 7),
                                chance.between(3, 7),
                                Collections.nCopies(chance.between(2, QUICK_CAMERAS), chance.pick(CAMERAS)),
                                10)),
                Family.drawn(
                        "random",
                        50,
                        chance -> office(
                                chance,
                                chance.between(4, CONTEST_SIDE),
                                chance.between(4, CONTEST_SIDE),
                                cameras(chance, 1, chance.percent(20) ? 5 : QUICK_CAMERAS),
                                chance.between(0, 35))),
                Family.listed("largest-answer", SurveillanceCases::largestAnswers),
                Family.listed(
                        "last-camera-decides",
                        chance -> IntStream.rangeClosed(2, 7)
                                .mapToObj(count -> lastCameraDecides(chance, count))
                                .toList()),
                Family.drawn("late-rays-cross", 4, SurveillanceCases::lateRaysCross),
                // A mark that numbers the cameras from 1 reaches the wall's code at the sixth.
                Family.drawn(
                        "six-cameras-among-walls",
                        6,
                        chance -> office(chance, 4, 5, chance.list(6, () -> chance.pick(CAMERAS.subList(0, 3))), 35)),
                Family.<Office>listed(
                                "eight-cameras",
                                chance -> List.of(
                                        lastCameraDecides(chance, CONTEST_CAMERAS),
                                        office(
                                                chance,
                                                4,
                                                5,
                                                chance.list(CONTEST_CAMERAS, () -> chance.pick(CAMERAS.subList(0, 3))),
                                                10)))
                        .thatIsSlow(),
                Family.drawn(
                                "slowest",
                                2,
                                chance -> office(
                                        chance,
                                        CONTEST_SIDE,
                                        CONTEST_SIDE,
                                        chance.list(CONTEST_CAMERAS, () -> chance.pick(FOUR_AIMS)),
                                        15))
                        .thatIsSlow());
    }

    /** For every aim of every type, an office in which the camera has the most room in the directions of that aim. */
    private static List<Office> onlyBestAim(Chance chance) {
        List<Office> offices = new ArrayList<>();
        for (Tile type : CAMERAS) {
            for (Set<Direction> aim : type.aims()) {
                for (int others : List.of(0, 1)) {
                    ToIntFunction<Direction> arm = way -> aim.contains(way) ? others + chance.between(1, 2) : others;
                    Cell camera = new Cell(arm.applyAsInt(Direction.UP), arm.applyAsInt(Direction.LEFT));
                    int rows = camera.row() + 1 + arm.applyAsInt(Direction.DOWN);
                    int columns = camera.column() + 1 + arm.applyAsInt(Direction.RIGHT);
                    offices.add(new Office(Grid.of(rows, columns, cell -> cell.equals(camera) ? type : Tile.EMPTY)));
                }
            }
        }
        return offices;
    }

    /** Offices in which a ray must pass through another camera, whose own best aim looks elsewhere. */
    private static List<Office> cameraBehindCamera(Chance chance) {
        List<Office> offices = new ArrayList<>();
        for (int first : List.of(1, 3)) {
            Grid<Tile> row = Office.of(new int[] {0, first, 0, 1, 0}).tiles();
            offices.addAll(List.of(new Office(row), new Office(GridEdits.transposed(row))));
        }
        for (int passed = 1; passed <= 4; passed++) {
            int[] beside = {6, 0, 6};
            Grid<Tile> cross = Office.of(beside, beside, new int[] {chance.between(1, 5), passed, 0}, beside, beside)
                    .tiles();
            chance.shuffled(GridEdits.symmetries(cross)).subList(0, 3).forEach(image -> offices.add(new Office(image)));
        }
        return offices;
    }

    /** Cameras in the corners and along the sides of the largest office. */
    private static Office onTheBorder(Chance chance) {
        int last = CONTEST_SIDE - 1;
        Grid<Tile> tiles = office(chance, CONTEST_SIDE, CONTEST_SIDE, List.of(), chance.between(0, 10))
                .tiles();
        for (Tile camera : cameras(chance, 1, QUICK_CAMERAS)) {
            int border = chance.pick(List.of(0, last));
            int along = chance.pick(List.of(0, last, chance.between(1, last - 1)));
            tiles = GridEdits.with(
                    tiles, chance.percent(50) ? new Cell(border, along) : new Cell(along, border), camera);
        }
        return new Office(tiles);
    }

    /** The empty office, and those in which one camera sees next to nothing. */
    private static List<Office> largestAnswers(Chance chance) {
        List<Office> offices = new ArrayList<>();
        Grid<Tile> empty = Grid.of(CONTEST_SIDE, CONTEST_SIDE, cell -> Tile.EMPTY);
        Grid<Tile> walled = GridEdits.with(GridEdits.with(empty, new Cell(0, 1), Tile.WALL), new Cell(1, 0), Tile.WALL);
        offices.addAll(List.of(new Office(empty), new Office(walled)));
        for (Tile camera : CAMERAS) {
            offices.add(new Office(chance.pick(GridEdits.symmetries(GridEdits.with(walled, new Cell(0, 0), camera)))));
            offices.add(office(chance, CONTEST_SIDE, CONTEST_SIDE, List.of(camera), 0));
        }
        return offices;
    }

    /** The last camera in reading order has the bottom row to itself, behind a wall. */
    private static Office lastCameraDecides(Chance chance, int count) {
        int columns = chance.between(4, 5);
        Grid<Tile> above = office(chance, 2, columns, cameras(chance, count - 1, count - 1), 0)
                .tiles();
        Cell last = new Cell(3, chance.pick(List.of(0, columns - 1)));
        Tile camera = chance.pick(CAMERAS.subList(0, 4));
        return new Office(Grid.of(
                4,
                columns,
                cell -> above.contains(cell)
                        ? above.get(cell)
                        : cell.row() == 2 ? Tile.WALL : cell.equals(last) ? camera : Tile.EMPTY));
    }

    /**
     * The seventh camera looks across what the sixth sees. A program that marks seen cells with the camera's number has
     * marked those with 6, which is the code of a wall.
     */
    private static Office lateRaysCross(Chance chance) {
        int[] firstFive = chance.list(5, () -> chance.pick(List.of(2, 5))).stream()
                .mapToInt(type -> type)
                .toArray();
        int[] sixth = new int[5];
        sixth[chance.between(1, 3)] = 5;
        return Office.of(firstFive, new int[] {6, 6, 6, 6, 6}, sixth, new int[] {chance.between(1, 5), 0, 0, 0, 0});
    }

    private static Office office(Chance chance, int rows, int columns, List<Tile> cameras, int wallPercent) {
        int cells = rows * columns;
        List<Tile> tiles = new ArrayList<>(cameras.subList(0, Math.min(cells, cameras.size())));
        tiles.addAll(chance.list(cells - tiles.size(), () -> chance.percent(wallPercent) ? Tile.WALL : Tile.EMPTY));
        return new Office(new Grid<>(rows, columns, chance.shuffled(tiles)));
    }

    private static List<Tile> cameras(Chance chance, int fewest, int most) {
        return chance.list(chance.between(fewest, most), () -> chance.pick(CAMERAS));
    }

    private static int side(Chance chance) {
        return chance.between(1, CONTEST_SIDE);
    }
}
