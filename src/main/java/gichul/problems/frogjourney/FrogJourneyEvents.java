package gichul.problems.frogjourney;

import gichul.description.Input;
import java.util.LinkedHashMap;
import java.util.Map;

/** The same run, which also notices when each rule of the task applies. */
final class FrogJourneyEvents extends FrogJourney {
    /** Many rules cannot be seen in the route. Such a rule applies if a run without it gives a different time. */
    private final Map<String, FrogJourney> withoutEachRule = new LinkedHashMap<>();

    FrogJourneyEvents(Input input) {
        super(input);
        withoutEachRule.put("no-slippery-landing", FrogMistakes.landingOnSlipperyStones(input));
        withoutEachRule.put("predator-blocks", FrogMistakes.passingOver(input, stone -> true));
        withoutEachRule.put("over-slippery", FrogMistakes.passingOver(input, stone -> stone == Lake.SAFE));
        withoutEachRule.put("jump-takes-one", FrogMistakes.payingForEachCell(input));
        withoutEachRule.put("raises", FrogMistakes.squaringTheOldPower(input));
        withoutEachRule.put("raises-in-a-row", FrogMistakes.skippingLevels(input));
        withoutEachRule.put("exact-length", FrogMistakes.jumpingShort(input, false));
        withoutEachRule.put("must-land-on-goal", FrogMistakes.jumpingShort(input, true));
        withoutEachRule.put("no-sixth-power", FrogMistakes.upTo(input, Lake.TOP_POWER + 1));
        withoutEachRule.put("later-but-stronger", FrogMistakes.withOneTimeForEachStone(input));
        withoutEachRule.put("time-not-moves", FrogMistakes.settlingWhenPushed(input, false));
    }

    @Override
    void travel(Trip trip) {
        eventIf(latestTrip.isPresent(), "trips-are-apart");
        super.travel(trip);
        withoutEachRule.forEach((rule, without) -> {
            without.travel(trip);
            eventIf(without.latestTime != latestTime, rule);
        });
        eventIf(latestRoute.isEmpty(), "no-route");
        for (int moment = 1; moment < latestRoute.size(); moment++) {
            notice(moment);
        }
    }

    private void notice(int moment) {
        int power = latestRoute.get(moment).power();
        int change = power - latestRoute.get(moment - 1).power();
        eventIf(power == Lake.TOP_POWER, "fifth-power");
        eventIf(change < 0, "lowers");
        eventIf(change < -1, "lowers-far");
        eventIf(power > 1 && moment == latestRoute.size() - 1, "any-last-power");
    }
}
