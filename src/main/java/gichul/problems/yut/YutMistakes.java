package gichul.problems.yut;

import gichul.description.Input;
import gichul.kit.MistakeList;
import gichul.problems.yut.Yut.Piece;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Typical wrong solutions. */
final class YutMistakes {
    private YutMistakes() {}

    static void addTo(MistakeList<Yut> mistakes) {
        mistakes.add(
                "shared-cell-split",
                blocking((arriving, other) -> meet(arriving, other) && arriving.route() == other.route()),
                blocking((arriving, other) ->
                        meet(arriving, other) && (arriving.route() == Yut.OUTER) == (other.route() == Yut.OUTER)),
                blocking((arriving, other) ->
                        meet(arriving, other) && (arriving.route() == other.route() || arriving.spot().score == 40)));
        // From the outer 30, a five leads to the inner 30. Some programs then find that the piece blocks itself.
        mistakes.addEach(
                "cells-told-by-score",
                Stream.of(false, true),
                blocksItself -> input -> new Yut(input) {
                    @Override
                    boolean play(int which, int roll) {
                        Piece from = pieces[which];
                        return !(blocksItself && isBlockedBy(advance(from, roll), from)) && super.play(which, roll);
                    }

                    @Override
                    boolean isBlockedBy(Piece arriving, Piece other) {
                        return arriving.spot().score > 0 && arriving.spot().score == other.spot().score;
                    }
                });
        mistakes.add(
                "finish-blocked",
                blocking((arriving, other) -> arriving.spot() == other.spot()),
                blocking((arriving, other) -> arriving.spot() == other.spot() || arriving.spot() == Spot.FINISH));
        mistakes.add("inner-30-branches", input -> new Yut(input) {
            @Override
            Piece advance(Piece piece, int roll) {
                return super.advance(piece.spot().score == 30 ? new Piece(OUTER, 15) : piece, roll);
            }
        });
        mistakes.add("shortcut-when-passing", input -> new Yut(input) {
            @Override
            Piece advance(Piece piece, int roll) {
                return roll == 0 ? piece : advance(super.advance(piece, 1), roll - 1);
            }
        });
        mistakes.add(
                "roll-skipped",
                passing(piece -> piece.spot() == Spot.FINISH),
                passing(piece -> piece.spot() != Spot.FINISH),
                passing(piece -> true));
    }

    private static boolean meet(Piece one, Piece other) {
        return one.spot() == other.spot() && one.spot() != Spot.FINISH;
    }

    private static Function<Input, Yut> blocking(BiPredicate<Piece, Piece> blocks) {
        return input -> new Yut(input) {
            @Override
            boolean isBlockedBy(Piece arriving, Piece other) {
                return blocks.test(arriving, other);
            }
        };
    }

    /** A piece that cannot move may still be chosen if it passes the test. The roll is then used up. */
    private static Function<Input, Yut> passing(Predicate<Piece> mayPass) {
        return input -> new Yut(input) {
            @Override
            boolean play(int which, int roll) {
                return super.play(which, roll) || mayPass.test(pieces[which]);
            }
        };
    }
}
