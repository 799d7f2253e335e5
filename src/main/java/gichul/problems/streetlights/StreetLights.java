package gichul.problems.streetlights;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.Choice;
import gichul.kit.Ranking;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Street Lights as its statement reads: one list of lamps from left to right, whose gaps are measured anew for each
 * command.
 */
class StreetLights extends StreamSimulation {
    final List<Lamp> lamps = new ArrayList<>();
    final int length;
    int newest;

    StreetLights(Input input) {
        super(input);
        length = input.commands().get(0).number("N");
    }

    @Override
    protected void obey(Command command) {
        switch (command.code()) {
            case "100" -> setUp(command.numbers("x"));
            case "200" -> add();
            case "300" -> remove(command.number("D"));
            default -> measure();
        }
    }

    void setUp(int[] places) {
        for (int place : places) {
            lamps.add(new Lamp(++newest, place));
        }
        phase("set-up", length, lamps.size());
    }

    final List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        for (int right = 1; right < lamps.size(); right++) {
            gaps.add(new Gap(lamps.get(right - 1), lamps.get(right)));
        }
        return gaps;
    }

    Ranking<Gap> ranking() {
        return Ranking.highest("width", Gap::width).thenLowest("place", Gap::start);
    }

    private void add() {
        Choice<Gap> choice = gapToSplit();
        Gap gap = choice.value();
        Lamp lamp = new Lamp(nextNumber(), placeIn(gap));
        put(lamp, gap);
        phase("add", gap.start(), gap.right().place(), choice.tieBreak(), lamp.number(), lamp.place());
    }

    Choice<Gap> gapToSplit() {
        return choose(gaps(), ranking());
    }

    int nextNumber() {
        return ++newest;
    }

    int placeIn(Gap gap) {
        return gap.middle();
    }

    void put(Lamp lamp, Gap gap) {
        lamps.add(lamps.indexOf(gap.left()) + 1, lamp);
    }

    private void remove(int number) {
        int index = indexOf(number);
        Lamp lamp = lamps.get(index);
        boolean isOuter = index == 0 || index == lamps.size() - 1;
        takeOut(index);
        phase(isOuter ? "remove-outer" : "remove", number, lamp.place());
    }

    int indexOf(int number) {
        return lamps.stream().map(Lamp::number).toList().lastIndexOf(number);
    }

    void takeOut(int index) {
        lamps.remove(index);
    }

    private void measure() {
        int left = leftEnd();
        int right = rightEnd();
        int widest = widestGap();
        int answer = twiceThePower(left, right, widest);
        print(answer);
        phase("measure", left, right, widest, answer);
    }

    int leftEnd() {
        return lamps.get(0).place() - 1;
    }

    int rightEnd() {
        return length - lamps.get(lamps.size() - 1).place();
    }

    int widestGap() {
        return Collections.min(gaps(), ranking()).width();
    }

    /** Two lamps share a gap, but an outer lamp must reach the street's end alone. */
    int twiceThePower(int left, int right, int widest) {
        return Math.max(2 * Math.max(left, right), widest);
    }
}
