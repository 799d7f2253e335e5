package gichul.judge;

import gichul.contract.Step;
import gichul.contract.Trace;
import gichul.grid.Cell;
import gichul.kit.Combinations;
import gichul.kit.GridView;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Language;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lines the boards that a program printed up with the trace. A learner prints after some of the phases, so each choice of
 * phases is tried, and the one under which the most boards agree is believed.
 */
final class FirstDifference {
    private static final int MAX_STEPS = 600;
    private static final int MAX_CELLS = 2600;
    private static final int MAX_PHASES = 7;

    /** The right board after one step. */
    private record Stage(long number, long turn, String phase, Message caption, List<String> board) {}

    /** One way of reading the printed boards, under which the last that agrees is {@code agreed}. */
    private record Reading(
            int agreeing, Stage agreed, Optional<Stage> next, List<String> printed, List<Integer> differences) {}

    private final List<Stage> stages = new ArrayList<>();
    private final Frame frame;
    private final int rows;
    private final int columns;
    private boolean isASearch;

    private FirstDifference(Trace trace) {
        frame = trace.require(0, FirstDifference::frameOfTheBoard);
        rows = frame.y().slots();
        columns = frame.x().slots();
        trace.replay(0, step -> {
            isASearch |= step.phase().equals("better")
                    || (!stages.isEmpty()
                            && step.turn() < stages.get(stages.size() - 1).turn());
            if (rows * columns <= MAX_CELLS && !step.phase().equals("end")) {
                boardAfter(step)
                        .ifPresent(board ->
                                stages.add(new Stage(step.number(), step.turn(), step.phase(), step.caption(), board)));
            }
            return step.number() < MAX_STEPS;
        });
    }

    /** Where the picture is more than a table, the board is the lines of equal length with which the state starts. */
    private static Frame frameOfTheBoard(Step start) {
        Frame drawn = start.picture().get().panels().get(0).frame();
        List<Integer> widths = start.state()
                .get()
                .lines()
                .map(line -> line.contains(" ") ? PrintedBoards.cellsOf(line).size() : line.length())
                .toList();
        int rows = (int) widths.stream()
                .takeWhile(width -> width > 0 && width.equals(widths.get(0)))
                .count();
        return drawn.ruling() == Frame.Ruling.CELLS || rows < 2
                ? drawn
                : GridView.of(rows, widths.get(0), 1).panel().frame();
    }

    /** Returns the two boards side by side, if the earlier ones agree. A search may try its candidates in any order. */
    static Optional<Scene> between(Trace trace, List<String> streams) {
        FirstDifference steps = new FirstDifference(trace);
        if (steps.isASearch || steps.stages.isEmpty()) {
            return Optional.empty();
        }
        return streams.stream()
                .map(PrintedBoards::new)
                .flatMap(printed -> PrintedBoards.Layout.around(steps.rows, steps.columns)
                        .map(layout -> printed.boards(steps.rows, steps.columns, layout)))
                .filter(boards -> boards.size() > 1)
                .flatMap(boards -> steps.choicesOfPhases().flatMap(phases -> steps.read(boards, phases).stream()))
                .max(Comparator.comparingInt(Reading::agreeing)
                        .thenComparing(reading -> reading.next().isEmpty())
                        .thenComparingInt(reading -> -reading.differences().size())
                        .thenComparingLong(reading -> reading.agreed().number()))
                .filter(steps::isConvincing)
                .flatMap(reading -> reading.next().map(next -> steps.drawn(reading, next)));
    }

    /** The board is the state's first grid of the right size, or else the numbers that the picture shows. */
    private Optional<List<String>> boardAfter(Step step) {
        return new PrintedBoards(step.state().get())
                .boards(rows, columns, new PrintedBoards.Layout(rows, columns, 0, 0)).stream()
                        .findFirst()
                        .or(() -> numbersOn(step.picture().get().panels().get(0)));
    }

    private Optional<List<String>> numbersOn(Panel panel) {
        if (panel.frame().ruling() != Frame.Ruling.CELLS
                || panel.frame().x().slots() != columns
                || panel.frame().y().slots() != rows) {
            return Optional.empty();
        }
        List<String> board = new ArrayList<>(Collections.nCopies(rows * columns, "0"));
        for (Mark.Pin pin : panel.marks(Mark.Pin.class)) {
            board.set(
                    panel.frame().y().slot(pin.place().y()) * columns
                            + panel.frame().x().slot(pin.place().x()),
                    pin.text().in(Language.ENGLISH));
        }
        board.replaceAll(label -> label.isEmpty() ? "0" : label);
        return Optional.of(board).filter(cells -> cells.stream().allMatch(cell -> cell.matches("-?\\d+")));
    }

    private Stream<Set<String>> choicesOfPhases() {
        List<String> phases =
                stages.stream().map(Stage::phase).distinct().limit(MAX_PHASES).toList();
        return IntStream.rangeClosed(1, phases.size())
                .boxed()
                .flatMap(size -> Combinations.list(phases.size(), size).stream())
                .map(chosen -> chosen.stream().map(phases::get).collect(Collectors.toSet()));
    }

    private Optional<Reading> read(List<List<String>> boards, Set<String> phases) {
        List<Stage> expected =
                stages.stream().filter(stage -> phases.contains(stage.phase())).toList();
        OwnMarks marks = OwnMarks.NONE;
        int agreeing = 0;
        int index = 0;
        for (; index < boards.size() && agreeing < expected.size(); index++) {
            List<String> right = expected.get(agreeing).board();
            List<String> printed = boards.get(index);
            OwnMarks learnt = marks.learning(right, printed, agreeing == 0);
            if (learnt.differences(right, printed).isEmpty()) {
                marks = learnt;
                agreeing++;
            } else if (index == 0 || index == boards.size() - 1 || !printed.equals(boards.get(index - 1))) {
                // Only a board that is printed twice over, as at the end of one turn and the start of the next, is
                // passed by.
                return agreeing == 0
                        ? Optional.empty()
                        : Optional.of(new Reading(
                                agreeing,
                                expected.get(agreeing - 1),
                                Optional.of(expected.get(agreeing)),
                                printed,
                                learnt.differences(right, printed)));
            }
        }
        return agreeing == 0 || index < boards.size()
                ? Optional.empty()
                : Optional.of(
                        new Reading(agreeing, expected.get(agreeing - 1), Optional.empty(), List.of(), List.of()));
    }

    /**
     * A difference is reported only when it is believable. A blank board agrees with anything, so it is no evidence. A
     * board that is right at some other step means that the learner prints at other moments than was assumed. One that
     * has nothing in common with the right board is another of the program's arrays.
     */
    private boolean isConvincing(Reading reading) {
        Set<String> signs = new HashSet<>(reading.printed());
        signs.retainAll(reading.agreed().board());
        boolean looksLikeVisited = Set.of("0", "1").containsAll(reading.printed())
                && !Set.of("0", "1").containsAll(reading.agreed().board());
        return (reading.agreeing() > 1 || new HashSet<>(reading.agreed().board()).size() > 1)
                && stages.stream()
                        .noneMatch(stage -> stage.number() > reading.agreed().number()
                                && !stage.board().equals(reading.agreed().board())
                                && stage.board().equals(reading.printed()))
                && !looksLikeVisited
                && 2 * reading.differences().size() <= rows * columns + 2 * signs.size();
    }

    private Scene drawn(Reading reading, Stage next) {
        GridView right = labelled(next.board());
        GridView printed = labelled(reading.printed());
        Message differs = Judge.TEXTS.message("boards.differs");
        for (int cell : reading.differences()) {
            right.shade(cellAt(cell), Ink.ALERT, Texture.MEDIUM, differs);
            printed.shade(cellAt(cell), Ink.ALERT, Texture.MEDIUM, differs);
        }
        Message agreed = reading.agreed().number() == 0
                ? Judge.TEXTS.message("boards.at-start")
                : Judge.TEXTS.message(
                        "boards.up-to",
                        reading.agreed().number(),
                        reading.agreed().caption());
        return new Scene(
                Judge.TEXTS.message("boards.first-difference", agreed, next.number(), next.caption()),
                List.of(
                        right.panel().titled(Judge.TEXTS.message("boards.right")),
                        printed.panel().titled(Judge.TEXTS.message("boards.yours"))));
    }

    private GridView labelled(List<String> board) {
        GridView view = new GridView(frame);
        for (int cell = 0; cell < board.size(); cell++) {
            view.label(cellAt(cell), Printable.line(Printable.shortened(board.get(cell), 12)));
        }
        return view;
    }

    private Cell cellAt(int place) {
        return new Cell(
                Math.toIntExact(frame.y().values().get(place / columns)),
                Math.toIntExact(frame.x().values().get(place % columns)));
    }
}
