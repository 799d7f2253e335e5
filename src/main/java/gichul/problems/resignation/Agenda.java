package gichul.problems.resignation;

import gichul.grid.Point;
import gichul.picture.Axis;
import gichul.picture.Frame;
import gichul.picture.Ink;
import gichul.picture.Mark;
import gichul.picture.Mark.Fill;
import gichul.picture.Mark.Pin;
import gichul.picture.Mark.Shape;
import gichul.picture.Mark.Texture;
import gichul.picture.Panel;
import gichul.picture.Scene;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws the calendar: a column for each day, a bar for each job, and under them the table of best pay. */
final class Agenda {
    static final Texts TEXTS = new Texts("problems/resignation/story");

    private final Offers offers;
    private final int dayAfterTheLast;
    private final List<Panel.Key> keys = new ArrayList<>();
    private final List<Mark> table = new ArrayList<>();
    private final Set<Integer> drawn = new HashSet<>();
    private final Set<Integer> chosen = new HashSet<>();

    Agenda(Offers offers) {
        this.offers = offers;
        dayAfterTheLast = offers.lastDay() + 1;
    }

    Agenda taken(List<Integer> days) {
        return bars(days, Ink.BLUE, Texture.MEDIUM, "taken");
    }

    Agenda considering(int day) {
        return bars(List.of(day), Ink.ALERT, Texture.MEDIUM, "considered");
    }

    Agenda differing(List<Integer> mistaken, List<Integer> right) {
        return taken(mistaken.stream().filter(right::contains).toList())
                .bars(mistaken, Ink.ALERT, Texture.DARK, "wrongly-taken")
                .bars(right, Ink.ALERT, Texture.HATCHED, "missed");
    }

    Agenda dayAfterTheLast() {
        List<Point> column = IntStream.range(1, dayAfterTheLast)
                .mapToObj(job -> new Point(dayAfterTheLast, job))
                .toList();
        return add(new Fill(Ink.ALERT, Texture.DARK, column), "past-the-end");
    }

    /** Shows the table's entries from this day on. */
    Agenda table(long[] best, int from) {
        for (int day = from; day <= dayAfterTheLast; day++) {
            table.add(new Pin(Ink.PLAIN, Shape.NONE, new Point(day, dayAfterTheLast), best[day]));
        }
        return this;
    }

    Agenda entries(List<Integer> days, Ink ink, Texture texture, String meaning) {
        return add(
                new Fill(
                        ink,
                        texture,
                        days.stream()
                                .map(day -> new Point(day, dayAfterTheLast))
                                .toList()),
                meaning);
    }

    Panel panel() {
        List<Integer> days = IntStream.range(1, dayAfterTheLast).boxed().toList();
        bars(days, Ink.FAINT, Texture.LIGHT, "left");
        add(
                new Fill(
                        Ink.FAINT,
                        Texture.CROSSED,
                        days.stream()
                                .filter(day -> !offers.fits(day))
                                .map(day -> new Point(dayAfterTheLast, day))
                                .toList()),
                "too-long");
        Panel.Builder panel = Panel.on(new Frame(
                Frame.Ruling.CELLS,
                Axis.range(TEXTS.message("day"), 1, dayAfterTheLast)
                        .labelled(day -> day == dayAfterTheLast ? TEXTS.message("end") : Scene.literal(day)),
                Axis.range(TEXTS.message("job"), 1, table.isEmpty() ? offers.lastDay() : dayAfterTheLast)
                        .labelled(job -> job == dayAfterTheLast ? TEXTS.message("best") : Scene.literal(job))));
        // Alerts come last, so that no other shade covers them.
        keys.stream()
                .sorted(Comparator.comparing(key -> key.sample().ink().equals(Ink.ALERT)))
                .forEach(key -> panel.add(key.sample(), key.meaning()));
        days.forEach(day -> panel.add(new Pin(
                Ink.PLAIN,
                chosen.contains(day) ? Shape.SQUARE : Shape.NONE,
                new Point(day, day),
                offers.on(day).pay())));
        table.forEach(panel::add);
        return panel.build();
    }

    /** Draws a bar for each of these jobs that has none yet. */
    private Agenda bars(List<Integer> days, Ink ink, Texture texture, String meaning) {
        List<Point> places = new ArrayList<>();
        for (int job : days) {
            if (drawn.add(job)) {
                // A short job's pay hides its bar in the terminal, so the pay is boxed as well.
                if (texture == Texture.MEDIUM || texture == Texture.DARK) {
                    chosen.add(job);
                }
                for (int day = job; day < Math.min(offers.dayAfter(job), dayAfterTheLast); day++) {
                    places.add(new Point(day, job));
                }
            }
        }
        return add(new Fill(ink, texture, places), meaning);
    }

    private Agenda add(Mark mark, String meaning) {
        keys.add(new Panel.Key(mark, TEXTS.message(meaning)));
        return this;
    }
}
