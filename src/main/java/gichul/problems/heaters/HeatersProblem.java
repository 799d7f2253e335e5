package gichul.problems.heaters;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Family;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.GridView;
import gichul.kit.cases.InputDraw;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Texture;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Goodbye, Heater's entry in the catalogue: its input, and how its state is printed and drawn. */
public class HeatersProblem extends SimulatedProblem<Heaters> {
    private static final Texts TEXTS = new Texts("problems/heaters/messages");
    private static final Study STUDY =
            Study.of(2021, Study.Stage.FULL_LENGTH, Technique.SIMULATION, Technique.ALL_AT_ONCE);
    static final Facts FACTS = new Facts("heaters", 23289, TEXTS, ContestLimits.of(2, 1024), STUDY);
    private static final int MAX_GOAL = 1000;

    private final Codes codes;

    public HeatersProblem() {
        this(FACTS, Codes.OF_HEATERS, """
                line   R 2..20, C 2..20, K 1..1000
                grid   room R C from 1: one of empty right left up down watched from 0
                line   W 0..R*C
                rows   walls W: x row(R) from 1, y column(C) from 1, t one of above beside from 0
                count  heaters 1..R*C: room 1..4
                count  watched 1..R*C: room 5
                unique walls.x walls.y walls.t
                """);
    }

    HeatersProblem(Facts facts, Codes codes, String description) {
        super(facts, description);
        this.codes = codes;
    }

    @Override
    protected void checkMore(Input input, BrokenLimits limits) {
        Heaters game = start(input);
        for (int line = 0; line < input.table("walls").rows(); line++) {
            limits.at("walls", line)
                    .require(isInside(game.wallOn(input.table("walls"), line), game), say("wall-outside", line + 1));
        }
        for (Cell heater : game.heaters()) {
            Message blocked = say("blocked", heater.row() + 1, heater.column() + 1);
            limits.at("room", heater).require(game.isOpen(heater, game.wayOf(heater)), blocked);
        }
    }

    private static boolean isInside(Heaters.Wall wall, Heaters game) {
        return game.room.contains(wall.cell().step(wall.side()));
    }

    /**
     * Only the number of rounds is printed, so a wrong temperature shows only if K is very near it. Most inputs get
     * such a K.
     */
    @Override
    protected Input place(Input drawn, Chance chance) {
        Input input = mended(drawn);
        int round = chance.between(1, chance.pick(List.of(4, 12, 12, 40)));
        return chance.percent(90) ? endingNear(round, input, chance).orElse(input) : input;
    }

    /** Drops the walls on the outside, and turns each blocked heater to an open side or removes it. */
    private Input mended(Input drawn) {
        Heaters game = start(drawn);
        List<Heaters.Wall> walls =
                game.walls.stream().filter(wall -> isInside(wall, game)).toList();
        for (Cell heater : game.heaters()) {
            game.room.set(
                    heater,
                    Stream.concat(Stream.of(game.wayOf(heater)), codes.ways().stream())
                            .filter(way -> game.isOpen(heater, way))
                            .mapToInt(way -> codes.ways().indexOf(way) + codes.firstHeater())
                            .findFirst()
                            .orElse(0));
        }
        Table records = Table.of(walls, 3, wall ->
                new long[] {wall.cell().row() + 1, wall.cell().column() + 1, wall.side() == Direction.UP ? 0 : 1});
        return drawn.with("room", game.room.toTable()).with("W", walls.size()).with("walls", records);
    }

    /** Sets K to what the coldest watched cell has after this round, or to 1 more, if that is a legal K. */
    private Optional<Input> endingNear(int round, Input input, Chance chance) {
        Heaters game = new Heaters(input.with("K", MAX_GOAL + 1), codes) {
            @Override
            int lastRound() {
                return round;
            }
        };
        if (game.watched.isEmpty()) {
            return Optional.empty();
        }
        game.run();
        int goal = Collections.max(game.coldest) + chance.between(0, 1);
        return 0 < goal && goal <= MAX_GOAL ? Optional.of(input.with("K", goal)) : Optional.empty();
    }

    @Override
    protected List<Family<Input>> builtFamilies() {
        return List.of(
                ending(
                        "ends-near-the-last-round",
                        30,
                        99,
                        101,
                        draw -> draw.spread(4).with("heaters", 1, 3).with("watched", 1)),
                ending(
                                "large-and-long",
                                2,
                                90,
                                100,
                                draw -> largest(draw).with("heaters", 40).filled(30))
                        .thatIsSlow(),
                ending(
                        "most-heaters",
                        1,
                        15,
                        20,
                        draw -> largest(draw)
                                .with("heaters", 399)
                                .with("watched", 1)
                                .filled(50)));
    }

    InputDraw largest(InputDraw draw) {
        return draw.with("R", 20).with("C", 20);
    }

    private Family<Input> ending(String name, int count, int first, int last, UnaryOperator<InputDraw> shape) {
        return Family.drawn(name, count, chance -> {
            Input input = shape.apply(draw(chance)).get();
            return endingNear(chance.between(first, last), input, chance).orElse(input.with("K", MAX_GOAL));
        });
    }

    @Override
    protected Heaters start(Input input) {
        return new Heaters(input, codes);
    }

    @Override
    protected Heaters startWithEvents(Input input) {
        return new HeatersEvents(input, codes);
    }

    @Override
    public long steps(Input input) {
        return 10L
                * Heaters.LAST_ROUND
                * input.table("room").rows()
                * input.table("room").columns();
    }

    @Override
    protected State state(Heaters game) {
        return State.of(game.heat.named("heat", 1))
                .note("watched", game.watched)
                .noteEach("heaters", game.heaters(), heater -> List.of(heater, game.wayOf(heater)))
                .noteEach("walls", game.walls, wall -> List.of(wall.cell(), wall.side()));
    }

    @Override
    protected GridView view(State state) {
        Board heat = Board.of(state.grid("heat"));
        GridView view = emptyView(state).shade(state.cells("watched"), Ink.YELLOW, Texture.MEDIUM, say("watched"));
        heat.cellsWhere(degrees -> degrees != 0).forEach(cell -> view.label(cell, heat.get(cell)));
        for (Row heater : state.rows("heaters")) {
            // When the cell changes, a box is drawn in place of the heater's ring. The shade still shows the heater
            // then.
            view.shade(heater.cell(), Ink.PURPLE, Texture.LIGHT);
            view.piece(heater.cell(), Ink.PURPLE, heat.get(heater.cell()), Set.of(heater.direction()), say("heater"));
        }
        List<Mark.Side> sides = state.rows("walls").stream()
                .map(wall -> new Mark.Side(Frame.place(wall.cell()), wall.direction()))
                .toList();
        return sides.isEmpty() ? view : view.walls(sides, say("wall"));
    }

    @Override
    protected void addMistakes(MistakeList<Heaters> mistakes) {
        new HeatersMistakes(codes).addTo(mistakes);
    }
}
