package gichul.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.picture.Columns;
import gichul.picture.terminal.TextRenderer;
import gichul.runner.platform.Platform;
import gichul.text.Language;
import gichul.text.Message;
import gichul.text.Texts;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/**
 * Where a command reads and writes, and in which language. Results go to {@code out} and everything else to
 * {@code err}.
 *
 * @param ttys the numbers of the standard streams that are terminals, such as {@code "02"}
 */
public record Terminal(
        InputStream in, PrintStream out, PrintStream err, Language language, String ttys, Screen screen) {
    public static final Texts TEXTS = new Texts("cli/messages");

    private static final int DEFAULT_WIDTH = 100;

    /**
     * What the terminal can show.
     *
     * @param columns 0 if that is not known
     */
    record Screen(int columns, boolean obeysColour) {}

    public Terminal(InputStream in, PrintStream out, PrintStream err, Language language, String ttys) {
        this(in, out, err, language, ttys, new Screen(launchersColumns(), true));
    }

    /** Java cannot see which streams are terminals, nor a locale that is not installed, so the launcher tells it. */
    public static Terminal ofProcess() {
        String locale = System.getProperty("gichul.locale", "");
        Language language = Language.ofLocale(locale.isEmpty() ? System.getProperty("user.language", "") : locale);
        if (Platform.HERE == Platform.WINDOWS) {
            return WindowsTerminal.open(language);
        }
        String ttys = System.getProperty("gichul.ttys");
        return new Terminal(
                System.in,
                new PrintStream(new BufferedOutputStream(new StandardOutput()), false, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                language,
                ttys != null ? ttys : hasConsole() ? "012" : "");
    }

    private static int launchersColumns() {
        try {
            return Integer.parseInt(System.getProperty("gichul.columns", ""));
        } catch (NumberFormatException unknown) {
            return 0;
        }
    }

    @SuppressWarnings("SystemConsoleNull") // the null of Java 17 and the isTerminal of later ones are both handled
    private static boolean hasConsole() {
        java.io.Console console = System.console();
        try {
            // Java 22 to 24 have a console even when redirected, and a method that tells.
            return console != null
                    && (boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    public Terminal speaking(Language chosen) {
        return new Terminal(in, out, err, chosen, ttys, screen);
    }

    boolean inIsTty() {
        return ttys.contains("0");
    }

    public boolean outIsTty() {
        return ttys.contains("1");
    }

    boolean errIsTty() {
        return ttys.contains("2");
    }

    public boolean hasColour() {
        String noColour = System.getenv("NO_COLOR");
        return outIsTty()
                && screen.obeysColour()
                && (noColour == null || noColour.isEmpty())
                && !"dumb".equals(System.getenv("TERM"));
    }

    /** Returns how many columns a line may take. */
    public int width() {
        return screen.columns() >= 10 && screen.columns() < 10_000 ? screen.columns() : DEFAULT_WIDTH;
    }

    /** Returns a renderer for pictures and colours on standard output. */
    public TextRenderer renderer() {
        return new TextRenderer(language, width(), hasColour());
    }

    /** Prints a result, with the same line end on every platform. */
    public void println(String line) {
        out.print(line + "\n");
    }

    public void println(Message message) {
        println(message.in(language));
    }

    /** Prints a message wrapped to the width, with the indent before each line. */
    public void printWrapped(String indent, Message message) {
        Columns.wrap(message.in(language), width() - indent.length()).forEach(line -> println(indent + line));
    }

    public void printJson(Object value) {
        Json.write(value, out);
        println("");
    }

    /** Asks a question of yes or no. The answer is no if there is no terminal to ask at. */
    public boolean agrees(Message question) {
        if (!inIsTty() || !errIsTty()) {
            return false;
        }
        out.flush();
        err.print("\n" + question.in(language) + " ");
        err.flush();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            // Reading ahead would take away an input that is typed next.
            for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
                line.write(next);
            }
        } catch (IOException unreadable) {
            return false;
        }
        return line.toString(UTF_8).strip().matches("(?i)y|yes|ㅛ|예|네");
    }

    /** Says something that is not a result. */
    public void note(Message message) {
        out.flush();
        err.print("gichul: " + message.in(language) + "\n");
    }
}
