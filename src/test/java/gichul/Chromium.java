package gichul;

import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Starts the system's Chromium for tests of pages. Nothing is downloaded, and the browser stays off the network. */
public final class Chromium {
    private Chromium() {}

    /** Skips the test if Chromium or its driver is not on the PATH. The caller must quit the browser. */
    public static ChromeDriver start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--window-size=1280,900",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if ("root".equals(System.getProperty("user.name"))) {
            // Chromium will not start as root with its sandbox on.
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability("goog:loggingPrefs", logs);
        ChromeDriverService driver = new ChromeDriverService.Builder()
                .usingDriverExecutable(Needs.program("chromedriver").toFile())
                .build();
        return new ChromeDriver(driver, options);
    }

    /** Returns the console's warnings and errors since the last call, refusals by a security policy among them. */
    public static List<String> complaints(ChromeDriver browser) {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Makes pages see the system's theme as {@code light} or {@code dark}. */
    public static void prefer(ChromeDriver browser, String theme) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
    }
}
