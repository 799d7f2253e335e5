package gichul.cli.terminal;

import gichul.contract.Progress;
import gichul.judge.report.FirstFailure;
import gichul.picture.Columns;
import gichul.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar on standard error, with a judging's first failure above it. It appears only on a terminal, after a delay, and
 * leaves nothing behind.
 */
public final class ProgressLine implements Progress, AutoCloseable {
    private static final int BAR_COLUMNS = 20;
    private static final int REDRAW_MILLIS = 100;

    /** The terminal echoes Ctrl-C after the line, and that is erased too. */
    private static final int ECHO_COLUMNS = "^C".length();

    private static final String WRAPPING_OFF = "\033[?7l";
    private static final String WRAPPING_ON = "\033[?7h";
    private static final String UP_AND_ERASE = "\033[A\033[K";

    private final Terminal terminal;
    private final boolean movesCursor;
    private final long startNanos = System.nanoTime();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Thread onCtrlC = new Thread(this::stop);
    private @Nullable Report latest;
    private @Nullable FirstFailure failure;
    private int drawnColumns;
    private int drawnLinesAbove;

    private record Report(Message stage, long done, long total) {}

    public ProgressLine(Terminal terminal, Duration delay) {
        this(terminal, delay, terminal.screen().obeysColour() && !"dumb".equals(System.getenv("TERM")));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the drawing ends with the timer
    ProgressLine(Terminal terminal, Duration delay, boolean movesCursor) {
        this.terminal = terminal;
        this.movesCursor = movesCursor;
        if (terminal.errIsTty()) {
            try {
                Runtime.getRuntime().addShutdownHook(onCtrlC);
                timer.scheduleWithFixedDelay(this::draw, delay.toMillis(), REDRAW_MILLIS, TimeUnit.MILLISECONDS);
            } catch (IllegalStateException alreadyExiting) {
                // The JVM is exiting and could not erase a bar, so none is drawn.
            }
        }
    }

    @Override
    public synchronized void report(Message stage, long done, long total) {
        latest = timer.isShutdown() ? null : new Report(stage, done, total);
    }

    /** Where the cursor cannot go up to erase the input, only the verdict is shown, in the bar's own line. */
    public synchronized void show(FirstFailure first) {
        failure = first;
    }

    private synchronized void draw() {
        if (latest != null) {
            int room = terminal.width() - ECHO_COLUMNS - 1;
            if (failure != null && movesCursor && drawnLinesAbove == 0) {
                drawAbove(new FirstFailureText(terminal.language(), room).lines(failure));
            }
            String line = Columns.padded(Columns.wrap(text(latest), room).get(0), drawnColumns);
            drawnColumns = Columns.of(line);
            terminal.err().print("\r" + line);
        }
    }

    /** A terminal may draw a letter wider than it was measured, and a line that wrapped would be left behind. */
    private void drawAbove(List<String> lines) {
        eraseBar();
        terminal.err().print(WRAPPING_OFF + String.join("\n", lines) + WRAPPING_ON + "\n");
        drawnLinesAbove = lines.size();
    }

    private String text(Report report) {
        String verdict =
                failure == null || movesCursor ? "" : failure.verdict().text().in(terminal.language()) + ": ";
        String count = report.done() > 0 ? " " + report.done() : "";
        if (report.total() > 0) {
            int filled = (int) Math.min(BAR_COLUMNS, BAR_COLUMNS * report.done() / report.total());
            count = " [" + "#".repeat(filled) + ".".repeat(BAR_COLUMNS - filled) + "] " + report.done() + "/"
                    + report.total();
        }
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
        return verdict + report.stage().in(terminal.language()) + count + " (" + seconds + "s)";
    }

    /** Erases all that is drawn. A later report draws it anew. */
    public synchronized void erase() {
        latest = null;
        eraseBar();
        if (drawnLinesAbove > 0) {
            terminal.err().print(UP_AND_ERASE.repeat(drawnLinesAbove));
            drawnLinesAbove = 0;
        }
    }

    /** Prints something that stays, and lets the bar go on below it. */
    public synchronized void makeRoomFor(Runnable printing) {
        Report shown = latest;
        erase();
        printing.run();
        terminal.out().flush();
        latest = shown;
    }

    private void eraseBar() {
        if (drawnColumns > 0) {
            terminal.err().print("\r" + " ".repeat(drawnColumns + ECHO_COLUMNS) + "\r");
            drawnColumns = 0;
        }
    }

    private synchronized void stop() {
        timer.shutdown();
        erase();
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(onCtrlC);
        } catch (IllegalStateException exiting) {
            // The hook is already running.
        }
    }
}
