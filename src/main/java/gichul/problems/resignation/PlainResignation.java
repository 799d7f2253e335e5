package gichul.problems.resignation;

import gichul.contract.Behaviour;
import gichul.contract.Mistake;
import gichul.picture.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A learner's program. It is right as it stands, and each mistake overrides one step. */
class PlainResignation implements Mistake.Form<Offers> {
    boolean fits(Offers offers, int day) {
        return offers.fits(day);
    }

    int nextDay(Offers offers, int day) {
        return offers.dayAfter(day);
    }

    /** Returns whether the program also tries skipping this day's job. */
    boolean maySkip(Offers offers, int day, boolean hasWorked) {
        return true;
    }

    /** Returns the days whose jobs are taken. */
    List<Integer> plan(Offers offers) {
        return search(offers, 1, List.of());
    }

    Behaviour outcome(Offers offers, long pay) {
        return Behaviour.prints(pay);
    }

    @Override
    public Behaviour run(Offers offers) {
        return outcome(offers, pay(offers, plan(offers)));
    }

    @Override
    public Optional<Scene> picture(Offers offers) {
        return Optional.of(ResignationContrast.of(this, offers));
    }

    private List<Integer> search(Offers offers, int day, List<Integer> taken) {
        if (day > offers.lastDay()) {
            return taken;
        }
        List<Integer> best = maySkip(offers, day, !taken.isEmpty()) ? search(offers, day + 1, taken) : taken;
        if (fits(offers, day)) {
            List<Integer> more = new ArrayList<>(taken);
            more.add(day);
            List<Integer> taking = search(offers, nextDay(offers, day), more);
            best = pay(offers, taking) > pay(offers, best) ? taking : best;
        }
        return best;
    }

    private static long pay(Offers offers, List<Integer> days) {
        long pay = 0;
        for (int day : days) {
            pay += offers.on(day).pay();
        }
        return pay;
    }
}
