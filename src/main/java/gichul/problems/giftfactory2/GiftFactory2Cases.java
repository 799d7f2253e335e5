package gichul.problems.giftfactory2;

import gichul.contract.Chance;
import gichul.contract.Family;
import gichul.description.Command;
import gichul.description.CommandShape;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.cases.InputDraw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The cases of Santa's Gift Factory 2 that show every link, and its worst cases for time. */
final class GiftFactory2Cases {
    private static final int MOST = 100_000;
    private static final String EVERY_KIND = "200 300 400 500 600";

    private GiftFactory2Cases() {}

    static boolean isAMove(Command command) {
        return command.is("200") || command.is("300") || command.is("400");
    }

    static boolean namesOneBeltTwice(Command command) {
        return isAMove(command) && command.number("src") == command.number("dst");
    }

    /** The real tests have long belts, but accepted programs show that they hold nothing like the last two cases. */
    static List<Family<Input>> of(GiftFactory2Problem problem) {
        return List.of(
                Family.listed("one-move-then-every-question", chance -> everySingleMove(problem, chance)),
                Family.drawn("moves-then-every-question", 40, chance -> questioned(someMoves(problem, chance))),
                Family.drawn(
                                "largest",
                                1,
                                chance -> largest(problem, chance, MOST, EVERY_KIND)
                                        .get())
                        .thatIsFirm(),
                Family.drawn(
                                "few-long-belts",
                                1,
                                chance ->
                                        largest(problem, chance, 10, EVERY_KIND).get())
                        .thatIsFirm(),
                Family.drawn(
                                "back-and-forth",
                                1,
                                chance -> largest(problem, chance, 2, "200*6 300*2 400 500 600")
                                        .get())
                        .thatIsSlow(),
                Family.drawn("gathered-one-by-one", 1, chance -> gathered(problem, chance))
                        .thatIsSlow());
    }

    /** Each kind of move is made twice between belts of every small size. */
    private static List<Input> everySingleMove(GiftFactory2Problem problem, Chance chance) {
        Input any = someMoves(problem, chance);
        List<Input> inputs = new ArrayList<>();
        for (String code : List.of("200", "300", "400", "200", "300", "400")) {
            for (int onSrc = 0; onSrc <= 5; onSrc++) {
                for (int onDst = 0; onDst <= 2; onDst++) {
                    List<Integer> belts = chance.shuffled(List.of(1, 2, 3));
                    List<Integer> beltOfEach = new ArrayList<>(Collections.nCopies(onSrc, belts.get(0)));
                    beltOfEach.addAll(Collections.nCopies(onDst, belts.get(1)));
                    beltOfEach.addAll(Collections.nCopies(chance.between(1, 2), belts.get(2)));
                    Table list = Table.of(chance.shuffled(beltOfEach), 1, belt -> new long[] {belt});
                    inputs.add(questioned(any.withCommands(List.of(
                            shape(any, "100").of(belts.size(), list.rows(), list),
                            shape(any, code).of(belts.get(0), belts.get(1))))));
                }
            }
        }
        return inputs;
    }

    private static Input someMoves(GiftFactory2Problem problem, Chance chance) {
        return problem.draw(chance)
                .with("Q", 3, 10)
                .with("n", 2, 3)
                .with("m", 1, 7)
                .mix("200 300*2 400")
                .get();
    }

    /**
     * Adds a question about every gift and every belt. A wrong link shows only if it is read before another move mends
     * it.
     */
    private static Input questioned(Input drawn) {
        List<Command> commands = new ArrayList<>(drawn.commands());
        for (int gift = 1; gift <= commands.get(0).number("m"); gift++) {
            commands.add(shape(drawn, "500").of(gift));
        }
        for (int belt = 1; belt <= commands.get(0).number("n"); belt++) {
            commands.add(shape(drawn, "600").of(belt));
        }
        return drawn.withCommands(commands);
    }

    private static CommandShape shape(Input input, String code) {
        return input.description().commands().orElseThrow().shape(code);
    }

    private static InputDraw largest(GiftFactory2Problem problem, Chance chance, int belts, String mix) {
        return problem.draw(chance)
                .with("Q", MOST)
                .with("n", belts)
                .with("m", MOST)
                .mix(mix);
    }

    /** Every belt has one gift, and the last belt gets them all. */
    private static Input gathered(GiftFactory2Problem problem, Chance chance) {
        AtomicInteger emptied = new AtomicInteger();
        return largest(problem, chance, MOST, "200*8 500 600")
                .steered(command -> switch (command.code()) {
                    case "100" -> command.with("B", Table.of(MOST, 1, (gift, only) -> gift + 1));
                    case "200" -> command.with("src", emptied.incrementAndGet()).with("dst", MOST);
                    case "600" -> command.with("belt", MOST);
                    default -> command;
                })
                .get();
    }
}
