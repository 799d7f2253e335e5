package gichul.problems;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Chromium;
import gichul.Depth;
import gichul.Resources;
import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.contract.Problem;
import gichul.contract.SolveOptions;
import gichul.input.Tokens;
import gichul.picture.Drawn;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Dots;
import gichul.picture.Mark.Fence;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Line;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Ring;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.picture.Story;
import gichul.picture.svg.SvgRenderer;
import gichul.picture.terminal.TextRenderer;
import gichul.text.Language;
import gichul.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.chrome.ChromeDriver;

/** A legend lists only what can be seen, no two of its entries look alike, and no text is cut off. */
class LegibilityContractTest {
    private static final Map<Problem<?>, List<Scene>> SCENES = new ConcurrentHashMap<>();
    private static final Ink RED = new Ink(0xff0000, 0xff0000);
    private static final Ink BLACK = new Ink(0, 0);

    /** The characters of a line, by the piece that its sample shows. */
    private static final Map<String, String> STROKES =
            Map.of("─", "[─│╭╮╰╯┴┬├┤┼►◄▲▼]", "━", "[━┃┏┓┗┛┻┳┣┫╋►◄▲▼]", "╌", "[╌╎╭╮╰╯┴┬├┤┼]");

    static List<Problem<?>> problems() {
        return Depth.oneIn(3, Cases.problems());
    }

    @ParameterizedTest
    @MethodSource("problems")
    void inTheTerminalEveryLegendEntryIsInThePicture(Problem<?> problem) {
        for (Scene scene : scenes(problem)) {
            for (int width : scene.panels().get(0).frame().x().slots() < 60 ? List.of(60, 100) : List.of(220)) {
                String text = new TextRenderer(Language.ENGLISH, width, false).render(scene);
                String picture = text.substring(text.indexOf("\n\n"), text.lastIndexOf("\n\n"));
                samples(scene, text)
                        .forEach((meaning, sample) -> assertThat(picture)
                                .as("%s in%n%s", meaning, text)
                                .containsPattern(look(sample)));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("problems")
    void withoutColourNoTwoEntriesLookAlikeAndAnAlertIsNeverHidden(Problem<?> problem) {
        for (Scene scene : scenes(problem)) {
            // Small pictures must be clear in an ordinary terminal, and large ones in a wide one.
            int width = scene.panels().get(0).frame().x().slots() < 34 ? 80 : 220;
            String text = new TextRenderer(Language.ENGLISH, width, false).render(scene);
            Map<String, String> samples = samples(scene, text);
            List<String> alerts = scene.legend((panel, mark) -> mark.ink().equals(Ink.ALERT)).stream()
                    .map(key -> key.meaning().in(Language.ENGLISH))
                    .toList();

            assertThat(alerts).as(text).isSubsetOf(samples.keySet());
            // Dragon curves are told apart by the numbers on their starts.
            samples.keySet().removeIf(meaning -> meaning.startsWith("curve "));
            assertThat(samples.values()).as(text).doesNotHaveDuplicates();
        }
    }

    @Test
    void inABrowserEveryLegendEntryIsInThePictureAndEveryTextInItsBox() {
        List<Scene> scenes = new ArrayList<>();
        problems().forEach(problem -> scenes.addAll(scenes(problem)));
        // Counting pixels is slow, so it is done once for each legend. Large pictures hold no other kind of mark.
        scenes.removeIf(scene -> scene.panels().get(0).frame().y().slots() > 12);
        Set<List<Message>> legends = new HashSet<>();
        scenes.removeIf(scene -> !legends.add(
                SvgRenderer.legend(scene).stream().map(Panel.Key::meaning).toList()));
        for (String longValues : List.of("4 100 100 100 100 1 0 2 0", "3 1000000000 1000000000 88888 0 0 2 0")) {
            scenes.add(
                    story(ProblemNames.named("operator-insertion"), longValues).solution());
        }
        ChromeDriver browser = Chromium.start();
        try {
            browser.get("about:blank");
            browser.executeScript(Resources.read(Path.of("src/test/resources/pictures/measures.js")));
            for (Scene scene : Depth.oneIn(8, scenes)) {
                assertThat(faultsIn(browser, scene))
                        .as(() -> new TextRenderer(Language.ENGLISH, 200, false).render(scene))
                        .isEmpty();
            }
        } finally {
            browser.quit();
        }
    }

    private static List<?> faultsIn(ChromeDriver browser, Scene scene) {
        SvgRenderer renderer = new SvgRenderer(Language.ENGLISH);
        Map<String, List<String>> probes = new LinkedHashMap<>();
        for (Panel.Key key : SvgRenderer.legend(scene)) {
            probes.put(key.meaning().in(Language.ENGLISH), renderer.panels(withOnlyThisInRed(scene, key.meaning())));
        }
        List<String> pictures = new ArrayList<>(renderer.panels(scene));
        pictures.add(renderer.render(scene));
        pictures.add(new SvgRenderer(Language.KOREAN).render(scene));
        return (List<?>) browser.executeScript("return faults(...arguments);", probes, pictures);
    }

    /** Returns the terminal's legend: the sample of each meaning that it lists. */
    private static Map<String, String> samples(Scene scene, String text) {
        Map<String, String> samples = new LinkedHashMap<>();
        for (Panel.Key key : scene.legend((panel, mark) -> true)) {
            String meaning = key.meaning().in(Language.ENGLISH);
            Pattern.compile("(?m)(?:^|   )(\\S+) " + Pattern.quote(meaning) + "(?:$|   )")
                    .matcher(text.substring(text.lastIndexOf("\n\n")))
                    .results()
                    .forEach(entry -> samples.put(meaning, entry.group(1)));
        }
        return samples;
    }

    /** A sample is three characters of a shade, a line or a fence, or else a pin, whose arrow may point any way. */
    private static String look(String sample) {
        boolean fence = sample.startsWith("╭") || sample.startsWith("┏");
        String first = fence ? sample.substring(1, 2) : sample.substring(0, 1);
        return STROKES.getOrDefault(
                first, Pattern.quote(sample.equals(first.repeat(3)) ? first : sample.replace("►", "")));
    }

    private static Scene withOnlyThisInRed(Scene scene, Message meaning) {
        List<Panel> panels = new ArrayList<>();
        for (Panel panel : scene.panels()) {
            List<Mark> marks = panel.marks().stream()
                    .map(mark -> inked(mark, panel.keys().contains(new Panel.Key(mark, meaning)) ? RED : BLACK))
                    .toList();
            panels.add(new Panel(Optional.empty(), panel.frame(), marks, List.of()));
        }
        return new Scene(scene.caption(), panels);
    }

    private static Mark inked(Mark mark, Ink ink) {
        if (mark instanceof Fill fill) {
            return new Fill(ink, fill.texture(), fill.places());
        }
        if (mark instanceof Line line) {
            return new Line(ink, line.stroke(), line.places(), line.arrow());
        }
        if (mark instanceof Fence fence) {
            return new Fence(ink, fence.stroke(), fence.sides());
        }
        if (mark instanceof Pin pin) {
            return new Pin(ink, pin.shape(), pin.place(), pin.text(), pin.arrows());
        }
        return mark instanceof Ring ring ? new Ring(ink, ring.centre(), ring.radius()) : new Dots(ink, mark.places());
    }

    private static List<Scene> scenes(Problem<?> problem) {
        return SCENES.computeIfAbsent(problem, LegibilityContractTest::draw);
    }

    /** Returns the example's steps, a solution of each family, and each mistake on the smallest input that it fails. */
    private static <I> List<Scene> draw(Problem<I> problem) {
        List<Scene> scenes = new ArrayList<>(story(problem, Resources.read(Resources.example(problem)))
                .steps()
                .get());
        Depth.oneIn(6, Drawn.someCases(problem, 1))
                .forEach(instance -> scenes.add(
                        problem.story(instance, SolveOptions.standard()).solution()));
        for (Mistake<I> mistake : Depth.oneIn(3, problem.mistakes())) {
            Mistake.Form<I> form = mistake.forms().get(0);
            Cases.quick(problem).stream()
                    .filter(one -> !List.of(Behaviour.UNDEFINED, Behaviour.prints(one.answer()))
                            .contains(form.run(one.instance())))
                    .findFirst()
                    .flatMap(one -> form.picture(one.instance()))
                    .ifPresent(scenes::add);
        }
        return scenes;
    }

    private static <I> Story story(Problem<I> problem, String input) {
        return problem.story(Tokens.read(input, problem::read), SolveOptions.standard());
    }
}
