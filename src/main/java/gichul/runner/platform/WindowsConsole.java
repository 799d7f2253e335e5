package gichul.runner.platform;

import static gichul.runner.platform.Kernel32.WINDOWS;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Optional;

/**
 * A standard stream that is a console of Windows. Text goes to it as Unicode, so the code page does not matter. That
 * must not be changed: on a Korean console, changing it clears the screen.
 */
public final class WindowsConsole extends Writer {
    private static final int STD_INPUT_HANDLE = -10;
    private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4;
    private static final int GENERIC_READ_AND_WRITE = 0xC0000000;
    private static final int CONSOLE_TEXTMODE_BUFFER = 1;

    // CONSOLE_SCREEN_BUFFER_INFO is a row of 16-bit numbers.
    private static final int INFORMATION_LENGTH = 11;
    private static final int CURSOR_COLUMN = 2;
    private static final int WINDOW_LEFT = 5;
    private static final int WINDOW_RIGHT = 7;

    /** Older consoles refuse a long text. */
    private static final int MAX_WRITTEN = 8000;

    private final Pointer handle;
    private final int mode;

    private WindowsConsole(Pointer handle, int mode) {
        this.handle = handle;
        this.mode = mode;
    }

    /** Takes 0, 1 or 2. There is none if that stream is a file or a pipe, or if this is not Windows. */
    public static Optional<WindowsConsole> of(int stream) {
        if (Platform.HERE != Platform.WINDOWS) {
            return Optional.empty();
        }
        Pointer handle = WINDOWS.GetStdHandle(STD_INPUT_HANDLE - stream);
        int[] mode = {0};
        return WINDOWS.GetConsoleMode(handle, mode)
                ? Optional.of(new WindowsConsole(handle, mode[0]))
                : Optional.empty();
    }

    /** Asks it to obey colour codes until gichul ends, and returns whether it will. The legacy console will not. */
    public boolean turnOnColour() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> WINDOWS.SetConsoleMode(handle, mode)));
        return WINDOWS.SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }

    public int columns() {
        short[] information = informationOn(handle);
        return information[WINDOW_RIGHT] - information[WINDOW_LEFT] + 1;
    }

    /** Returns how many columns a short text takes, which depends on the font. It is tried on a screen that is not shown. */
    public static int columnsOf(String text) {
        Pointer hidden =
                WINDOWS.CreateConsoleScreenBuffer(GENERIC_READ_AND_WRITE, 0, null, CONSOLE_TEXTMODE_BUFFER, null);
        WINDOWS.WriteConsoleW(hidden, text.toCharArray(), text.length(), new int[1], null);
        int columns = informationOn(hidden)[CURSOR_COLUMN];
        WINDOWS.CloseHandle(hidden);
        return columns;
    }

    private static short[] informationOn(Pointer screen) {
        short[] information = new short[INFORMATION_LENGTH];
        WINDOWS.GetConsoleScreenBufferInfo(screen, information);
        return information;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        int[] written = {0};
        for (int from = offset; from < offset + length; from += written[0]) {
            char[] part = Arrays.copyOfRange(text, from, Math.min(offset + length, from + MAX_WRITTEN));
            if (!WINDOWS.WriteConsoleW(handle, part, part.length, written, null) || written[0] == 0) {
                throw new IOException("Windows error " + Native.getLastError());
            }
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
