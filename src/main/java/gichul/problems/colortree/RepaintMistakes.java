package gichul.problems.colortree;

import gichul.description.Input;
import gichul.kit.MistakeList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The ways in which a repaint reaches the wrong nodes. Most are made by programs that store a repaint on one node only,
 * and find a node's color by looking at its ancestors.
 */
final class RepaintMistakes {
    private static final Comparator<Node> BY_TIME = Comparator.comparingInt(node -> node.coloredAt);

    /** Given a node and the repainted nodes on its way up (the nearest first), picks the one whose color it shows. */
    private interface Pick extends BiFunction<Node, List<Node>, Node> {}

    /** Programs have separate code for the score, so it may be right even when the answer for one node is wrong. */
    private enum Score {
        WRONG_TOO,
        RIGHT,
        RIGHT_AND_HANDS_REPAINTS_DOWN
    }

    private RepaintMistakes() {}

    static void addTo(MistakeList<ColorTree> mistakes) {
        mistakes.add("only-the-node-repainted", input -> new ColorTree(input) {
            @Override
            void repaint(Node top, int color) {
                top.color = color;
            }
        });
        mistakes.add("only-children-repainted", input -> new ColorTree(input) {
            @Override
            void repaint(Node top, int color) {
                top.color = color;
                top.children.forEach(child -> child.color = color);
            }
        });
        addPicking(mistakes, "repaint-reaches-later-node", (node, repainted) -> Collections.max(repainted, BY_TIME));
        addPicking(
                mistakes,
                "nearest-repaint-wins",
                (node, repainted) -> repainted.stream()
                        .filter(above -> above.equals(node) || above.coloredAt > node.coloredAt)
                        .findFirst()
                        .orElse(node));
        addPicking(
                mistakes,
                "highest-repaint-wins",
                (node, repainted) -> repainted.stream()
                        .filter(above -> above.coloredAt > node.coloredAt)
                        .reduce(node, (lower, higher) -> higher));
    }

    private static void addPicking(MistakeList<ColorTree> mistakes, String id, Pick pick) {
        mistakes.addEach(id, Stream.of(Score.values()), score -> picking(pick, score));
    }

    private static Function<Input, ColorTree> picking(Pick pick, Score score) {
        return input -> new ColorTree(input) {
            final Set<Node> repainted = new HashSet<>();

            @Override
            void repaint(Node top, int color) {
                top.color = color;
                top.coloredAt = now;
                repainted.add(top);
            }

            @Override
            int answerFor(Node node) {
                List<Node> above =
                        node.wayUp().stream().filter(repainted::contains).toList();
                return above.isEmpty() ? node.color : pick.apply(node, above).color;
            }

            @Override
            int colorOf(Node node) {
                return score == Score.WRONG_TOO ? answerFor(node) : Collections.max(node.wayUp(), BY_TIME).color;
            }

            @Override
            long score() {
                if (score == Score.RIGHT_AND_HANDS_REPAINTS_DOWN) {
                    nodes.values().forEach(node -> node.color = colorOf(node));
                    repainted.clear();
                }
                return super.score();
            }
        };
    }
}
