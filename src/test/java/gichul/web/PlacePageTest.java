package gichul.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The page keeps a reader's place, its keys act on what is in view, and it can be read on a narrow screen. */
class PlacePageTest extends BrowserTest {
    private static final String PLAYER = "#lesson [data-part=lesson] step-player";

    @Test
    void aLessonKeepsItsPlaceAndItsStep() {
        tab.open("learn/gears");
        tab.click("#lesson [data-part=lesson] summary");
        tab.browser().executeScript("arguments[0].scrollIntoView({ block: 'center' })", tab.find(PLAYER));
        double top = topOfThePlayer();
        tab.press(Keys.END);
        assertThat(tab.text(PLAYER + " output")).matches("(\\d+) / \\1");
        tab.press(Keys.HOME, Keys.RIGHT);
        awaitPlace(top, 1);

        tab.click("[data-view=history]");
        tab.find("#history:not([hidden])");
        tab.browser().navigate().back();
        awaitPlace(top, 2);
        tab.reload();
        awaitPlace(top, 2);
        tab.click("#language");
        tab.awaitText("#lesson h1", title -> title.startsWith("톱니바퀴"));
        // The paragraphs above it are of another length in Korean.
        awaitPlace(top, 100);
    }

    @Test
    void homeAndEndScrollALessonWhoseStepsAreOutOfView() {
        tab.resize(1280, 400);
        tab.open("learn/gears");
        tab.click("#lesson [data-part=lesson] summary");
        tab.find(PLAYER);
        tab.browser().executeScript("scrollTo(0, 0)");
        tab.press(Keys.END);

        Judged.await(() -> tab.showsWhole("#lesson [data-part=solution]"));
        assertThat(tab.text(PLAYER + " output")).startsWith("1 / ");
    }

    @Test
    void anArrowJustAfterChoosingStepsMovesTheStepWhichThenStays() {
        tab.open("play/gears");
        tab.awaitPlay();
        new Actions(tab.browser())
                .click(tab.find("[value=steps]"))
                .sendKeys(Keys.RIGHT, Keys.RIGHT)
                .perform();
        assertThat(tab.awaitStep()).startsWith("Step 2 ");

        tab.reload();
        assertThat(tab.awaitStep()).startsWith("Step 2 ");
        tab.click("#language");
        tab.awaitText("#step-caption", caption -> caption.startsWith("2단계"));
    }

    @Test
    void aNarrowScreenIsReadable() {
        tab.resize(360, 740);
        tab.open("play/gears");
        tab.awaitPlay();
        assertThat(tab.number("""
                Math.min(...[...document.querySelectorAll("#picture text")].map((text) =>
                  parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))""")).isBetween(8.9, 40.0);

        for (String view : List.of("judge", "exam", "history", "learn")) {
            tab.click("#language");
            tab.click("[data-view=" + view + "]");
            tab.find("[data-view=" + view + "][aria-current]");
            assertThat(tab.showsWhole("#bar :is(a, button)")).as(view).isTrue();
            assertThat(tab.number("document.documentElement.scrollWidth"))
                    .as(view)
                    .isLessThanOrEqualTo(360);
            assertThat(tab.number("""
                    [...document.querySelectorAll("#bar :is(a, button)")].map((part) => part.getBoundingClientRect())
                      .filter((one, index, all) => all.slice(index + 1).some((other) => one.left + 1 < other.right
                        && other.left + 1 < one.right && one.top + 1 < other.bottom && other.top + 1 < one.bottom)).length""")).as("overlaps in " + view).isZero();
        }
    }

    private void awaitPlace(double top, double slack) {
        tab.find("#learn:not([hidden]) " + PLAYER);
        Judged.await(
                () -> Math.abs(topOfThePlayer() - top) <= slack,
                () -> "it is at " + topOfThePlayer() + ", and was at " + top);
        assertThat(tab.text(PLAYER + " output")).startsWith("2 / ");
    }

    private double topOfThePlayer() {
        return tab.number("document.querySelector('" + PLAYER + "').getBoundingClientRect().top");
    }
}
