package gichul.problems.giftfactory2;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Santa's Gift Factory 2 as its statement reads: a list for each belt, and a search for every gift that is asked about. */
class GiftFactory2 extends StreamSimulation {
    static final int NONE = -1;

    final TreeMap<Integer, List<Integer>> giftsByBelt = new TreeMap<>();
    int belts;

    // What the latest command was about, for its picture.
    List<Integer> beltsNamed = List.of();
    final List<Integer> moved = new ArrayList<>();
    final List<Integer> inTheAnswer = new ArrayList<>();

    GiftFactory2(Input input) {
        super(input);
    }

    @Override
    protected void obey(Command command) {
        moved.clear();
        inTheAnswer.clear();
        switch (command.code()) {
            case "100" -> setUp(command.number("n"), command.numbers("B"));
            case "200" -> moveAll(command.number("src"), command.number("dst"));
            case "300" -> exchangeFronts(command.number("src"), command.number("dst"));
            case "400" -> moveHalf(command.number("src"), command.number("dst"));
            case "500" -> askAboutGift(command.number("p"));
            default -> askAboutBelt(command.number("belt"));
        }
    }

    /** Returns a belt's gifts, the front one first. */
    final List<Integer> on(int belt) {
        return giftsByBelt.computeIfAbsent(belt, unused -> new ArrayList<>());
    }

    private void setUp(int count, int[] beltOfEach) {
        belts = count;
        for (int gift = 1; gift <= beltOfEach.length; gift++) {
            on(beltOfEach[gift - 1]).add(gift);
        }
        phase("set-up", belts, beltOfEach.length);
    }

    void moveAll(int src, int dst) {
        putInFront(dst, takeFront(src, on(src).size()));
        report(moved.isEmpty() ? "no-gift" : "all", src, dst);
    }

    void exchangeFronts(int src, int dst) {
        List<Integer> ofSrc = takeFront(src, 1);
        List<Integer> ofDst = takeFront(dst, 1);
        putInFront(dst, ofSrc);
        putInFront(src, ofDst);
        report(moved.size() == 2 ? "exchange" : moved.isEmpty() ? "both-empty" : "cross-over", src, dst);
    }

    void moveHalf(int src, int dst) {
        putInFront(dst, takeFront(src, halfOf(on(src).size())));
        report(moved.isEmpty() ? "too-few" : "half", src, dst);
    }

    int halfOf(int gifts) {
        return gifts / 2;
    }

    /** Takes {@code count} gifts from the front of a belt, or all if there are fewer. */
    final List<Integer> takeFront(int belt, int count) {
        List<Integer> front = on(belt).subList(0, Math.min(count, on(belt).size()));
        List<Integer> taken = List.copyOf(front);
        front.clear();
        return taken;
    }

    void putInFront(int belt, List<Integer> gifts) {
        on(belt).addAll(0, gifts);
        moved.addAll(gifts);
    }

    final void report(String move, int src, int dst) {
        beltsNamed = List.of(src, dst);
        printCount(src, dst);
        phase(move, src, dst, moved.size(), on(dst).size());
    }

    void printCount(int src, int dst) {
        print(on(dst).size());
    }

    void askAboutGift(int gift) {
        beltsNamed = List.of(beltOf(gift));
        int a = inFrontOf(gift);
        int b = behind(gift);
        inTheAnswer.addAll(List.of(a, b));
        print(answerForGift(a, b));
        phase("gift", gift, a, b, answerForGift(a, b));
    }

    int answerForGift(int a, int b) {
        return a + 2 * b;
    }

    int inFrontOf(int gift) {
        List<Integer> gifts = on(beltOf(gift));
        return at(gifts, gifts.indexOf(gift) - 1);
    }

    int behind(int gift) {
        List<Integer> gifts = on(beltOf(gift));
        return at(gifts, gifts.indexOf(gift) + 1);
    }

    private int beltOf(int gift) {
        return giftsByBelt.entrySet().stream()
                .filter(belt -> belt.getValue().contains(gift))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    void askAboutBelt(int belt) {
        beltsNamed = List.of(belt);
        int a = at(on(belt), 0);
        int b = backOf(belt);
        int c = on(belt).size();
        inTheAnswer.addAll(List.of(a, b));
        print(answerForBelt(a, b, c));
        phase("belt", belt, a, b, c, answerForBelt(a, b, c));
    }

    int answerForBelt(int a, int b, int c) {
        return a + 2 * b + 3 * c;
    }

    int backOf(int belt) {
        return at(on(belt), on(belt).size() - 1);
    }

    static int at(List<Integer> gifts, int place) {
        return place >= 0 && place < gifts.size() ? gifts.get(place) : NONE;
    }
}
