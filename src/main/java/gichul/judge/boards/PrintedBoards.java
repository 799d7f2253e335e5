package gichul.judge.boards;

import gichul.contract.NamedGrid;
import gichul.grid.Cell;
import gichul.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the boards among what a program printed. Labels and separators between them are passed over. */
public final class PrintedBoards {
    private static final Pattern LABEL = Pattern.compile(
            "\\b(?!True|False|None|true|false|null|inf)\\p{L}?[a-z]{3}|[A-Z]{4}|\\p{IsHangul}|^[-=*_~ ]+$|=");
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s,|'\\[\\](){}]+");
    /**
     * A printed array may have extra rows above the board: it may count from 1, have a wall round it, or have room for
     * things that fall in from above.
     */
    private static final int MAX_ROWS_ABOVE = 3;

    private final List<List<String>> lines;
    private final Set<Integer> widthsOfAnswers;

    record Size(int rows, int columns) {}

    /** Where a board lies in what is printed for it. */
    private record Layout(Size printed, Cell corner) {}

    public static PrintedBoards onStandardError(String printed) {
        return new PrintedBoards(printed, Set.of());
    }

    /** A wrong answer of several lines can look like a board, so lines as wide as the answer's do not count as one. */
    static PrintedBoards amongAnswers(String printed, String answer) {
        return new PrintedBoards(
                printed, answer.lines().map(line -> cellsOf(line).size()).collect(Collectors.toSet()));
    }

    private PrintedBoards(String printed, Set<Integer> widthsOfAnswers) {
        this.widthsOfAnswers = widthsOfAnswers;
        // A nested list that is printed whole has all its rows on one line.
        lines = printed.replaceAll("], ?\\[", "]\n[")
                .replaceAll("(?m)^.*?(?=\\[\\[)", "\n")
                .lines()
                .map(line -> LABEL.matcher(line).find() ? List.<String>of() : cellsOf(line))
                .toList();
    }

    private static List<String> cellsOf(String line) {
        return BETWEEN_CELLS.splitAsStream(line).filter(cell -> !cell.isEmpty()).toList();
    }

    /** Returns the size of the largest thing that looks like a board: several lines with the same number of cells. */
    Optional<Size> largestBlock() {
        Size largest = new Size(0, 0);
        int rows = 0;
        for (int line = 0; line < lines.size(); line++) {
            int columns = lines.get(line).size();
            rows = line > 0 && lines.get(line - 1).size() == columns ? rows + 1 : 1;
            if (rows > 1
                    && columns > 1
                    && !widthsOfAnswers.contains(columns)
                    && rows * columns > largest.rows() * largest.columns()) {
                largest = new Size(rows, columns);
            }
        }
        return largest.rows() == 0 ? Optional.empty() : Optional.of(largest);
    }

    /** Returns the boards of the grid's size, each as its cells row by row, once for each way in which they may lie. */
    Stream<List<List<String>>> boardsLike(NamedGrid grid) {
        return boards(grid, cell -> cell);
    }

    /**
     * A square board with x and y coordinates may also be printed with a line for each y, or with y pointing up as in
     * its picture.
     */
    Stream<List<List<String>>> turnedBoardsLike(NamedGrid grid) {
        if (!grid.axes().upright() || grid.rows() != grid.columns()) {
            return Stream.empty();
        }
        return Stream.concat(
                boards(grid, cell -> new Cell(/* row= */ cell.column(), /* column= */ cell.row())),
                boards(grid, cell -> grid.axes().place(cell, grid.columns())));
    }

    private Stream<List<List<String>>> boards(NamedGrid grid, UnaryOperator<Cell> printedAt) {
        return layouts(grid).stream()
                .map(layout -> blocks(layout).stream()
                        .map(block -> Grid.of(grid.rows(), grid.columns(), cell -> block.get(printedAt.apply(cell)))
                                .values())
                        .toList())
                .filter(boards -> !boards.isEmpty())
                .distinct();
    }

    private static List<Layout> layouts(NamedGrid grid) {
        List<Layout> layouts = new ArrayList<>();
        for (int above = 0; above <= MAX_ROWS_ABOVE; above++) {
            for (int below = 0; below <= 1; below++) {
                for (int left = 0; left <= 1; left++) {
                    for (int right = 0; right <= 1; right++) {
                        Size size = new Size(above + grid.rows() + below, left + grid.columns() + right);
                        layouts.add(new Layout(size, new Cell(above, left)));
                    }
                }
            }
        }
        return layouts;
    }

    /** Returns each block of the layout's size, from the board's corner on. */
    private List<Grid<String>> blocks(Layout layout) {
        Size size = layout.printed();
        Cell corner = layout.corner();
        List<Grid<String>> blocks = new ArrayList<>();
        List<List<String>> run = new ArrayList<>();
        for (List<String> line : lines) {
            List<String> cells = line.size() == 1 && line.get(0).length() == size.columns()
                    ? List.of(line.get(0).split("(?<=.)(?=.)", -1))
                    : line;
            if (cells.size() == size.columns()) {
                run.add(cells);
            } else {
                run.clear();
            }
            if (run.size() == size.rows()) {
                blocks.add(Grid.of(
                        size.rows() - corner.row(),
                        size.columns() - corner.column(),
                        cell -> run.get(corner.row() + cell.row()).get(corner.column() + cell.column())));
                run.clear();
            }
        }
        return blocks;
    }
}
