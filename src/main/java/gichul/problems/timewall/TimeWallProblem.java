package gichul.problems.timewall;

import gichul.contract.Case;
import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Mistake;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.contract.WrittenGrid;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The entry of Escape from the Unknown Space in the catalogue: its input, and how its state is printed. */
public final class TimeWallProblem extends SimulatedProblem<TimeWall> {
    static final Texts TEXTS = new Texts("problems/timewall/messages");
    private static final Study STUDY =
            Study.of(2024, Study.Stage.TODAYS_EXAM, Technique.BFS, Technique.ROTATION, Technique.SIMULATION);
    /** How the state marks a floor cell that an anomaly holds. */
    private static final int HELD = 5;

    public TimeWallProblem() {
        super(new Facts("time-wall-escape", 202421, TEXTS, ContestLimits.OF_CODETREE, STUDY), """
                line   N 5..20, M 2..10, F 1..10
                grid   ground N N: 0..4
                grid   east M M: 0..1
                grid   west M M: 0..1
                grid   south M M: 0..1
                grid   north M M: 0..1
                grid   top M M: 0..2
                rows   anomalies F: r row(N), c column(N), d one of right left down up from 0, v 1..1000
                count  exits 1: ground 4
                count  starts 1: top 2
                unique anomalies.r anomalies.c
                """);
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Board floor = Board.of(input.table("ground"));
        int size = input.number("M");
        List<Cell> cube = floor.cellsWhere(value -> value == TimeWall.CUBE);
        boolean isSquare = !cube.isEmpty()
                && cube.equals(new Rectangle(cube.get(0).row(), cube.get(0).column(), size, size).cells())
                && cube.stream().allMatch(cell -> floor.neighbours(cell).size() == 4);
        BrokenLimits.Spot corner = limits.at("ground", cube.isEmpty() ? new Cell(0, 0) : cube.get(0));
        corner.require(isSquare, TEXTS.message("no-cube"));
        for (Cell cell : floor.cellsWhere(value -> value == TimeWall.START)) {
            limits.at("ground", cell).require(false, TEXTS.message("start-on-floor", cell.row(), cell.column()));
        }
        if (limits.firstThatLeavesNoAnswer().isPresent()) {
            return;
        }
        TimeWall wall = new TimeWall(input);
        List<Cell> gaps = gapsRound(wall);
        corner.require(
                gaps.size() == 1
                        && floor.get(gaps.get(0)) == TimeWall.EMPTY
                        && !floor.neighbours(gaps.get(0), value -> value == TimeWall.CUBE)
                                .isEmpty(),
                TEXTS.message("no-door"));
        for (int line = 0; line < wall.anomalies.size(); line++) {
            Cell head = wall.anomalies.get(line).head();
            limits.at("anomalies", line)
                    .require(
                            floor.contains(head) && floor.get(head) == TimeWall.EMPTY,
                            TEXTS.message("misplaced", head.row(), head.column()));
        }
    }

    /** Returns the cells that border the cube and are not obstacles. In a legal input that is the door alone. */
    private static List<Cell> gapsRound(TimeWall wall) {
        List<Cell> gaps = wall.surround().cells();
        gaps.removeIf(cell -> !wall.isOpen(new Place(Face.FLOOR, cell)));
        return gaps;
    }

    @Override
    public Optional<Message> dispute(Input input) {
        TimeWall wall = new TimeWall(input);
        return gapsRound(wall).stream().filter(wall::isHeld).findFirst().map(door -> TEXTS.message("disputed"));
    }

    @Override
    protected Input place(Input drawn, Chance chance) {
        return TimeWallCases.mended(drawn, chance);
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                Family.listed("one-rule-decides", this::decidedByOneRule),
                Family.drawn("mazes", 10, chance -> maze(chance, chance.between(9, 16), chance.between(2, 6))),
                Family.drawn("largest-mazes", 8, chance -> maze(chance, 20, chance.pick(List.of(2, 10, 10)))));
    }

    /** An anomaly seldom changes the answer, so these are drawn until some mistake would. */
    private List<Input> decidedByOneRule(Chance chance) {
        List<Input> inputs = new ArrayList<>();
        for (Mistake<Input> mistake : mistakes()) {
            for (int index = 0; index < Math.max(7, mistake.forms().size()); index++) {
                Mistake.Form<Input> form =
                        mistake.forms().get(index % mistake.forms().size());
                draw(chance)
                        .with("N", 6, 8)
                        .with("M", 2, 3)
                        .with("F", 1, 4)
                        .with("anomalies.v", 1, 7)
                        .filled(30)
                        .until(input -> form.failsOn(Case.of(this, input)))
                        .ifPresent(inputs::add);
            }
        }
        return inputs;
    }

    private Input maze(Chance chance, int side, int size) {
        return chance.until(
                input -> isFair(input) && happens("escape", input),
                () -> TimeWallCases.maze(
                        draw(chance)
                                .with("N", side)
                                .with("M", size)
                                .with("F", 1)
                                .filled(0)
                                .get(),
                        chance));
    }

    @Override
    protected List<Input> bolderSteps(Input input) {
        TimeWall wall = new TimeWall(input);
        return wall.floor.cells().stream()
                .map(cut -> TimeWallCases.without(input, wall.corner, cut))
                .filter(this::isFair)
                .toList();
    }

    @Override
    protected TimeWall start(Input input) {
        return new TimeWall(input);
    }

    @Override
    protected TimeWall startWithEvents(Input input) {
        return new TimeWallEvents(input);
    }

    @Override
    public long steps(Input input) {
        return 20 * ((input.value("N") * input.value("N")) + (5 * input.value("M") * input.value("M")));
    }

    @Override
    protected State state(TimeWall wall) {
        Board floor = wall.floor.copy();
        wall.anomalies.forEach(anomaly -> anomaly.cells().forEach(cell -> floor.set(cell, HELD)));
        List<State.Section> grids =
                new ArrayList<>(List.of(floor.named("floor", 0).ofLabels()));
        for (Face face : Face.values()) {
            grids.add(wall.arrivals(face).named(face.id(), 0).written(WrittenGrid.Layout.HEADED));
        }
        List<State.Section> maps = new ArrayList<>();
        for (Face face : Face.values()) {
            maps.add(wall.grid(face).named(face.id() + "-map", 0));
        }
        List<Place> escape = new ArrayList<>();
        for (Optional<TimeWall.Route> rest = wall.escape;
                rest.isPresent();
                rest = rest.get().before()) {
            escape.add(rest.get().end());
        }
        return new State(grids, maps)
                .note("corner", wall.corner)
                .noteEach("anomalies", wall.anomalies, one -> List.of(one.period(), one.way(), one.cells()))
                .noteEach(
                        "frontier",
                        wall.frontier,
                        route -> List.of(route.end().face(), route.end().cell()))
                .noteEach("way-back", escape, place -> List.of(place.face(), place.cell()));
    }

    @Override
    protected GridView view(State state) {
        return new Unfolding(state).view();
    }

    @Override
    protected void addMistakes(MistakeList<TimeWall> mistakes) {
        TimeWallMistakes.addTo(mistakes);
    }
}
