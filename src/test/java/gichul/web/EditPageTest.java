package gichul.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;

/** Play's boards do what a learner means by a click or a drag. */
class EditPageTest extends BrowserTest {
    private static final String OFFICE = "4 3\n0 0 0\n0 6 0\n0 0 1\n2 0 0\n";

    @Test
    void anOfficeLosesNothingToASliderAndAClickIsUndone() {
        openWith("surveillance", OFFICE);
        Rectangle rows = tab.find("[name=rows]").getRect();
        Point atOne = new Point(rows.x + 1, rows.y + rows.height / 2);
        Point atFour = atOne.moveBy(rows.width * 3 / 7, 0);
        tab.mouse("mousePressed", atFour);
        tab.mouse("mouseMoved", atOne);
        tab.awaitContent("#input", "1 3\n0 0 0\n");
        tab.mouse("mouseMoved", atFour);
        tab.mouse("mouseReleased", atFour);
        tab.awaitContent("#input", OFFICE);

        tab.click("[name=tool][value='7']");
        tab.awaitPlay();
        tab.clickPlace(0, 0);
        assertThat(tab.contentOf("#input")).startsWith("4 3\n6 0 0");
        tab.pressControl("z");
        tab.awaitContent("#input", OFFICE);
    }

    @Test
    void emptyTextStartsANewOffice() {
        openWith("surveillance", "");
        tab.click("[name=tool][value='2']");
        tab.awaitPlay();
        tab.clickPlace(1, 0);

        assertThat(tab.contentOf("#input")).matches("\\d \\d\n0 1[0 \n]+");
    }

    @Test
    void theDragonsPaperStaysPutAndItsStartsAreDraggedAndShared() {
        openWith("dragon-curve", "1\n20 10 0 3\n");
        Point nearTheTop = tab.spotOf(8, 0);
        tab.clickAt(nearTheTop);
        assertThat(tab.spotOf(8, 0)).isEqualTo(nearTheTop);
        tab.clickAt(nearTheTop);
        assertThat(tab.contentOf("#input")).isEqualTo("2\n20 10 0 3\n8 0 0 3\n");

        tab.drag(tab.spotOf(8, 0), tab.spotOf(9, 7));
        assertThat(tab.contentOf("#input")).isEqualTo("2\n20 10 0 3\n9 7 0 3\n");
        tab.drag(tab.spotOf(9, 7), tab.spotOf(20, 10));
        tab.click("[name=another]");
        tab.awaitContent("#input", "3\n20 10 0 3\n20 10 0 3\n20 10 1 3\n");
    }

    @Test
    void everyBrokenLimitIsMarkedAtItsLine() {
        openWith("resignation", "3\n6 10\n\n1 10\n1 2000\n");

        assertThat(tab.browser().executeScript("""
                return [...document.querySelectorAll(".line-warning")].map((line) => line.querySelector(".CodeMirror-linenumber").textContent)""")).isEqualTo(List.of("2", "5"));
        assertThat(tab.text("#input")).containsSubsequence("is 6", "is 2000");
    }

    private void openWith(String problem, String input) {
        store.drafts().save("input:" + problem, input, 0);
        tab.open("play/" + problem);
        tab.awaitPlay();
    }
}
