package gichul.picture;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Chromium;
import gichul.Outcome;
import gichul.cli.Gichul;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** The saved pages in a real browser. */
class PlayerTest {
    private static final int STEPS = 12;
    private static ChromeDriver browser;

    @TempDir
    static Path folder;

    @BeforeEach
    void openTheExample() {
        if (browser == null) {
            browser = Chromium.start();
        }
        open("explain", "dragon-curve", "examples/dragon-curve.txt");
    }

    @AfterEach
    void theConsoleIsClean() {
        if (browser != null) {
            assertThat(Chromium.complaints(browser)).isEmpty();
        }
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void buttonsKeysAndTheSliderMoveOneStepAndStopAtTheEnds() {
        press(Keys.ARROW_LEFT);
        assertThat(caption()).startsWith("Curve 1, generation 0");
        press(Keys.ARROW_RIGHT);
        find(".forward").click();
        assertThat(caption()).startsWith("Curve 1, generation 2");
        find(".back").click();
        find("input").sendKeys(Keys.ARROW_RIGHT);
        assertThat(find("output").getText()).isEqualTo("3 / " + STEPS);
        find("input").click();
        assertThat(find("output").getText()).matches("[67] / " + STEPS);
        press(Keys.END, Keys.ARROW_RIGHT);
        assertThat(caption()).endsWith("the answer is 4.");
    }

    @Test
    void playRunsToTheEndThenStartsOverAndCanBePaused() {
        press(Keys.END, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        find(".play").click();
        new WebDriverWait(browser, Duration.ofSeconds(20), Duration.ofMillis(100))
                .until(page -> find("output").getText().startsWith(STEPS + " "));
        assertThat(find(".play").getText()).isEqualTo("Play");

        assertThat(browser.executeScript("""
                const play = document.querySelector(".play");
                return [1, 2].map(() => (play.click(), play.textContent + document.querySelector("output").value));
                """)).isEqualTo(List.of("Pause1 / " + STEPS, "Play1 / " + STEPS));
    }

    @Test
    void theThemeFollowsTheSystemUntilItIsSwitched() {
        Chromium.prefer(browser, "dark");
        assertThat(find(".ink-0072b2").getCssValue("color")).contains("90, 174, 240");
        String darkPage = find("body").getCssValue("background-color");
        find(".theme").click();
        assertThat(find(".ink-0072b2").getCssValue("color")).contains("0, 114, 178");
        assertThat(find("body").getCssValue("background-color")).isNotEqualTo(darkPage);
    }

    @Test
    void aPlayerAddedLaterWorksAndOnlyTheFocusedOneHearsKeys() {
        open("show", "surveillance", "--lang", "ko");
        browser.executeScript("""
                const main = document.querySelector("main");
                main.insertAdjacentHTML("beforeend", main.querySelector("step-player").outerHTML);
                """);
        browser.findElements(By.cssSelector(".forward")).get(1).click();
        press(Keys.ARROW_RIGHT);

        assertThat(browser.findElements(By.tagName("output")))
                .extracting(WebElement::getText)
                .containsExactly("1 / 6", "3 / 6");
    }

    private static void open(String... command) {
        Path page = folder.resolve(command[0] + ".html");
        Outcome saved = Gichul.run(Stream.concat(Stream.of(command), Stream.of("--out", page.toString()))
                .toArray(String[]::new));
        assertThat(saved.exitCode()).as(saved.err()).isZero();
        browser.get(page.toUri().toString());
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static void press(Keys... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private static String caption() {
        List<WebElement> shown = browser.findElements(By.cssSelector("figure:not([hidden]) figcaption"));
        assertThat(shown).hasSize(1);
        return shown.get(0).getText();
    }
}
