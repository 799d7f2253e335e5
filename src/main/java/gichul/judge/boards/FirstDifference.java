package gichul.judge.boards;

import gichul.contract.NamedGrid;
import gichul.contract.Trace;
import gichul.judge.boards.Reading.Miss;
import gichul.judge.boards.RightBoards.History;
import gichul.judge.boards.RightBoards.Stage;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lines the boards that a program printed up with the trace. The program does not say which arrays they are or when it
 * printed them, so every {@link Reading} is tried, and the one under which the most boards agree is chosen.
 */
public final class FirstDifference {
    private static final int MAX_GRIDS_NAMED = 3;

    private static final Comparator<Reading> MORE_LIKELY = Comparator.comparingInt(Reading::agreeing)
            .thenComparing(Reading::explainsAll)
            .thenComparing(Reading::fitsTheTurns)
            .thenComparing(
                    reading -> reading.schedule().onceATurn() || !(reading.breaksOff() || reading.missesNothingNew()))
            .thenComparingInt(reading -> -reading.differences())
            .thenComparing(reading -> reading.surplus() == 0)
            .thenComparingInt(reading -> -reading.schedule().places());

    private final RightBoards right;
    private final Texts texts;

    /** {@code texts} are the problem's own, which say what each grid holds. */
    public FirstDifference(Trace trace, Texts texts) {
        right = new RightBoards(trace);
        this.texts = texts;
    }

    /** Compares what was printed on each stream. */
    public BoardComparison with(List<PrintedBoards> streams) {
        Optional<PrintedBoards.Size> largest = streams.stream()
                .flatMap(printed -> printed.largestBlock().stream())
                .findFirst();
        if (right.isASearch() || right.histories().isEmpty()) {
            String reason = right.isASearch() ? "search" : right.hasGrids() ? "too-large" : "no-board";
            return largest.isEmpty() ? BoardComparison.NONE : BoardComparison.saying(reason, RightBoards.MAX_CELLS);
        }
        boolean hasBoards = right.histories().stream()
                .anyMatch(history -> streams.stream()
                        .flatMap(printed -> printed.boardsLike(history.grid))
                        .findAny()
                        .isPresent());
        if (!hasBoards) {
            return largest.map(size -> advising("other-size", size.rows(), size.columns()))
                    .orElse(BoardComparison.NONE);
        }
        List<Schedule> schedules = Schedule.all(right);
        return weigh(choicesOfGrids()
                .flatMap(grids -> streams.stream().flatMap(printed -> readings(printed, grids, schedules)))
                .toList());
    }

    /**
     * Chooses a reading. A wrong board often matches the right run at another step, and some odd schedule then explains
     * it. So a reading with one print in each turn and the right number of boards is preferred to one that explains
     * just one board more.
     */
    private BoardComparison weigh(List<Reading> readings) {
        Reading best = Collections.max(readings, MORE_LIKELY);
        Optional<Reading> rival = readings.stream()
                .filter(reading -> reading.fitsTheTurns() && reading.evidence() > 0)
                .max(MORE_LIKELY)
                .filter(reading -> reading.agreeing() < best.agreeing() && best.evidence() <= reading.evidence() + 1);
        if (rival.isEmpty() || (best.explainsAll() && best.surplus() == 0)) {
            return conclusion(best);
        }
        boolean isAsLikely = best.surplus() == 0 && best.schedule().isOnePrintInTheLoop();
        return isAsLikely ? unplaced(rival.get()) : conclusion(rival.get());
    }

    /** A program prints one of the grids each time, or two of one size. */
    private Stream<List<History>> choicesOfGrids() {
        List<History> all = right.histories();
        Stream<List<History>> pairs = all.stream()
                .flatMap(first -> all.stream()
                        .filter(second -> !second.equals(first) && second.hasTheSizeOf(first.grid))
                        .map(second -> List.of(first, second)));
        return Stream.concat(all.stream().map(List::of), pairs);
    }

    /**
     * A single board may agree by chance when it is rotated or transposed, so such a reading needs two boards that
     * agree.
     */
    private static Stream<Reading> readings(PrintedBoards printed, List<History> grids, List<Schedule> schedules) {
        NamedGrid grid = grids.get(0).grid;
        return Stream.concat(
                printed.boardsLike(grid).flatMap(boards -> readings(boards, grids, schedules)),
                printed.turnedBoardsLike(grid)
                        .flatMap(boards -> readings(boards, grids, schedules))
                        .filter(reading -> reading.evidence() > 1));
    }

    private static Stream<Reading> readings(List<List<String>> boards, List<History> grids, List<Schedule> schedules) {
        List<LearnersSigns> marks = grids.stream().map(LearnersSigns::new).toList();
        return schedules.stream()
                .map(schedule -> Reading.of(boards, grids, marks, schedule))
                .filter(reading -> grids.size() == 1 || reading.agreed().isPresent());
    }

    private BoardComparison conclusion(Reading reading) {
        if (reading.evidence() == 0) {
            return advising(reading.agreeing() == 0 ? "none-agrees" : "only-blanks-agree");
        }
        Stage agreed = reading.agreed().orElseThrow();
        if (reading.breaksOff()) {
            return unplaced(reading);
        }
        if (reading.miss().isEmpty()) {
            return reading.grids().stream().anyMatch(History::changes)
                    ? advising("all-agree", reading.agreeing(), agreed.number())
                    : advising("never-changes");
        }
        Miss miss = reading.miss().get();
        return new Doubts(right, reading, miss).any()
                ? unplaced(reading)
                : BoardComparison.showing(DifferencePicture.of(agreed, miss, content(miss.history().grid)));
    }

    private BoardComparison unplaced(Reading reading) {
        return advising(
                "unplaced", reading.agreeing(), reading.agreed().orElseThrow().number());
    }

    /** Gives the reason, and then what to print. */
    private BoardComparison advising(String reason, Object... details) {
        List<History> worthPrinting = new ArrayList<>(right.histories());
        if (worthPrinting.stream().anyMatch(History::changes)) {
            worthPrinting.removeIf(history -> !history.changes());
        }
        Message grids = worthPrinting.stream()
                .limit(MAX_GRIDS_NAMED)
                .map(history -> BoardComparison.TEXTS.message(
                        "sized", content(history.grid), history.grid.rows(), history.grid.columns()))
                .reduce((one, other) -> BoardComparison.TEXTS.message("or", one, other))
                .orElseThrow();
        return BoardComparison.saying("what-to-print", BoardComparison.TEXTS.message(reason, details), grids);
    }

    private Message content(NamedGrid grid) {
        return texts.message("grid." + grid.name());
    }
}
