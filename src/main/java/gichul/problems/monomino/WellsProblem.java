package gichul.problems.monomino;

import gichul.contract.Chance;
import gichul.contract.ContestLimits;
import gichul.contract.Facts;
import gichul.contract.Row;
import gichul.contract.State;
import gichul.contract.Study;
import gichul.contract.WrittenGrid;
import gichul.description.BrokenLimits;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Cell;
import gichul.grid.Direction;
import gichul.kit.MistakeList;
import gichul.kit.SimulatedProblem;
import gichul.kit.board.Board;
import gichul.kit.board.Cells;
import gichul.kit.board.GridView;
import gichul.kit.board.Rectangle;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Texture;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** What the two Monominodomino problems share: the input, the picture, and the mistakes that do not concern gravity. */
abstract class WellsProblem extends SimulatedProblem<Wells> {
    private static final Rectangle RED = new Rectangle(0, 0, Wells.LANES, Wells.LANES);
    private static final int DEPTH = Wells.FLOOR + 1;

    private final Gravity gravity;

    WellsProblem(String id, int number, Texts texts, Study study, Gravity gravity) {
        super(new Facts(id, number, texts, ContestLimits.of(1, 512).withNoExtraTime(), study), """
                line   N 1..10000
                rows   blocks N: t one of single wide tall from 1, x 0..3, y 0..3
                answer score tiles
                """);
        this.gravity = gravity;
    }

    @Override
    protected final void checkMore(Input input, BrokenLimits limits) {
        int line = 0;
        for (Rectangle block : start(input).blocks) {
            boolean isInside = block.cells().stream().allMatch(RED::contains);
            limits.at("blocks", line).require(isInside, say("sticks-out", line + 1));
            line++;
        }
    }

    /** A block that would stick out is moved back in. */
    @Override
    protected final Input place(Input drawn, Chance chance) {
        Table blocks = drawn.table("blocks");
        return drawn.with(
                "blocks",
                blocks.map((block, field) -> blocks.get(block, 0) == (field == 1 ? 3 : 2) && field > 0
                        ? Math.min(2, blocks.get(block, field))
                        : blocks.get(block, field)));
    }

    @Override
    protected final Wells start(Input input) {
        return new Wells(input, gravity);
    }

    @Override
    protected final Wells startWithEvents(Input input) {
        return new WellsEvents(input, gravity);
    }

    @Override
    public final long steps(Input input) {
        return 100 * input.value("N");
    }

    @Override
    protected final State state(Wells game) {
        Table green = Table.of(DEPTH, Wells.LANES, (row, column) -> Math.min(1, game.green.get(new Cell(row, column))));
        Table blue = Table.of(Wells.LANES, DEPTH, (row, column) -> Math.min(1, game.blue.get(new Cell(column, row))));
        State state = State.of(
                WrittenGrid.of("green", green, 0).ofLabels(),
                WrittenGrid.of("blue", blue, 0).ofLabels());
        return state.note(game.green.named("green-blocks", 0))
                .note(game.blue.named("blue-blocks", 0))
                .note(
                        "latest",
                        game.dropped,
                        game.dropped > 0 ? game.blocks.get(game.dropped - 1).cells() : List.of());
    }

    @Override
    protected final GridView view(State state) {
        Board green = Board.of(state.grid("green-blocks"));
        Board blue = Board.of(state.grid("blue-blocks"));
        Row latest = state.row("latest");
        GridView view = GridView.of(Wells.LANES + DEPTH, Wells.LANES + DEPTH, 0).withoutBoxes();
        latest.cells().forEach(cell -> view.piece(cell, Ink.PLAIN, latest.number(0), say("latest")));
        List<Mark.Side> borders = new ArrayList<>();
        for (Cell cell : green.cells()) {
            Cell inGreen = Cells.shifted(cell, Wells.LANES, 0);
            Cell inBlue = new Cell(/* row= */ inGreen.column(), /* column= */ inGreen.row());
            draw(view, green, cell, inGreen, Ink.GREEN);
            draw(view, blue, cell, inBlue, Ink.BLUE);
            for (Direction way : List.of(Direction.LEFT, Direction.RIGHT, Direction.DOWN)) {
                if (!green.contains(cell.step(way))) {
                    borders.add(new Mark.Side(Frame.place(inGreen), way));
                    borders.add(new Mark.Side(
                            Frame.place(inBlue), way == Direction.DOWN ? way.turnLeft() : way.turnRight()));
                }
            }
        }
        return view.walls(borders, say("boards"));
    }

    private void draw(GridView view, Board well, Cell cell, Cell place, Ink ink) {
        if (Wells.tilesOn(well, cell.row()) == Wells.LANES) {
            view.shade(place, Ink.YELLOW, Texture.DARK, say("full")).label(place, well.get(cell));
        } else if (well.get(cell) != 0) {
            view.shade(place, ink, Texture.MEDIUM).label(place, well.get(cell));
        } else if (cell.row() < Wells.PALE) {
            view.shade(place, Ink.FAINT, Texture.LIGHT, say("pale"));
        }
    }

    @Override
    protected void addMistakes(MistakeList<Wells> mistakes) {
        mistakes.add("lands-in-a-hole", input -> new Wells(input, gravity) {
            @Override
            Rectangle landing(Board well, Rectangle atEntrance) {
                Rectangle shape = new Rectangle(FLOOR, atEntrance.left(), atEntrance.height(), atEntrance.width());
                while (!isFree(well, shape)) {
                    shape = shape.step(Direction.UP);
                }
                return shape;
            }
        });
        mistakes.add("splits-as-it-lands", input -> new Wells(input, gravity) {
            @Override
            void drop(Board well, Rectangle atEntrance) {
                for (int lane = 0; lane < atEntrance.width(); lane++) {
                    super.drop(well, new Rectangle(0, atEntrance.left() + lane, atEntrance.height(), 1));
                }
            }
        });
        mistakes.add("sinks-before-scoring", input -> new Wells(input, gravity) {
            @Override
            void afterDrop() {
                sink();
                scoreLines();
            }
        });
        mistakes.add("pale-tiles-counted", input -> new Wells(input, gravity) {
            @Override
            int excess(Board well) {
                return tilesOn(well, 0) + tilesOn(well, 1);
            }
        });
    }
}
