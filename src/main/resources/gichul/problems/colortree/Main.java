import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static class Node {
        Node parent;
        List<Node> children = new ArrayList<>();
        // How many levels its subtree may have, with the limits of its ancestors taken into account.
        int levels;
        // A repaint stores the color and the time in one node only, and not in its whole subtree.
        // So a node's real color is the one with the latest time on the path from the node to its root.
        int color;
        int time;
    }

    static Node[] nodes = new Node[100001];
    static List<Node> roots = new ArrayList<>();
    static int score;

    static void add(int id, int parentId, int color, int limit, int time) {
        Node node = new Node();
        node.color = color;
        node.time = time;
        if (parentId == -1) {
            node.levels = limit;
            roots.add(node);
        } else {
            node.parent = nodes[parentId];
            node.levels = Math.min(limit, node.parent.levels - 1);
            // If an ancestor has no room for another level, the node is refused.
            if (node.levels == 0) {
                return;
            }
            node.parent.children.add(node);
        }
        nodes[id] = node;
    }

    static int colorOf(Node node) {
        Node newest = node;
        for (Node above = node.parent; above != null; above = above.parent) {
            if (above.time > newest.time) {
                newest = above;
            }
        }
        return newest.color;
    }

    // Adds the subtree to the score, and returns its colors, with one bit for each color.
    // "newest" is the node with the latest time on the path from the root to here.
    static int visit(Node node, Node newest) {
        if (node.time > newest.time) {
            newest = node;
        }
        int colors = 1 << newest.color;
        for (Node child : node.children) {
            colors |= visit(child, newest);
        }
        int value = Integer.bitCount(colors);
        score += value * value;
        return colors;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder output = new StringBuilder();
        int commands = Integer.parseInt(reader.readLine().trim());
        for (int time = 1; time <= commands; time++) {
            StringTokenizer words = new StringTokenizer(reader.readLine());
            int code = Integer.parseInt(words.nextToken());
            if (code == 100) {
                int id = Integer.parseInt(words.nextToken());
                int parentId = Integer.parseInt(words.nextToken());
                int color = Integer.parseInt(words.nextToken());
                int limit = Integer.parseInt(words.nextToken());
                add(id, parentId, color, limit, time);
            } else if (code == 200) {
                Node node = nodes[Integer.parseInt(words.nextToken())];
                node.color = Integer.parseInt(words.nextToken());
                node.time = time;
            } else if (code == 300) {
                output.append(colorOf(nodes[Integer.parseInt(words.nextToken())]))
                        .append('\n');
            } else {
                score = 0;
                for (Node root : roots) {
                    visit(root, root);
                }
                output.append(score).append('\n');
            }
        }
        System.out.print(output);
    }
}
