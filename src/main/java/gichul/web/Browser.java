package gichul.web;

import gichul.runner.platform.Platform;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Opens an address in the user's own browser. */
public final class Browser {
    private Browser() {}

    /** Returns false if there is none to ask, or it says at once that it failed. */
    public static boolean open(String address) throws InterruptedException {
        List<List<String>> openers = switch (Platform.HERE) {
            case WINDOWS -> List.of(List.of("rundll32", "url.dll,FileProtocolHandler", address));
            case MAC -> List.of(List.of("open", address));
            case LINUX -> List.of(List.of("xdg-open", address), List.of("wslview", address));
        };
        for (List<String> opener : openers) {
            if (succeeds(opener)) {
                return true;
            }
        }
        return false;
    }

    private static boolean succeeds(List<String> command) throws InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // The launcher sets this for Java's sake. A browser that inherited it would forget the user's language.
        builder.environment().remove("LC_ALL", "C.UTF-8");
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            // Some openers stay until the browser quits.
            return !process.waitFor(3, TimeUnit.SECONDS) || process.exitValue() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
