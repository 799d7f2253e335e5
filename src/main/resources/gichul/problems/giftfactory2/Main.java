import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int NONE = -1;

    // For each gift: the one just in front of it, and the one just behind it.
    static int[] prev;
    static int[] next;

    // For each belt: its front gift, its back gift, and how many it holds.
    static int[] head;
    static int[] tail;
    static int[] size;

    static int[] allNone(int count) {
        int[] array = new int[count + 1];
        Arrays.fill(array, NONE);
        return array;
    }

    static void pushBack(int belt, int gift) {
        prev[gift] = tail[belt];
        if (size[belt] == 0) {
            head[belt] = gift;
        } else {
            next[tail[belt]] = gift;
        }
        tail[belt] = gift;
        size[belt]++;
    }

    // Takes the first "count" gifts off a belt. "last" is the last of those gifts.
    static void cutFront(int belt, int last, int count) {
        head[belt] = next[last];
        size[belt] -= count;
        if (size[belt] == 0) {
            tail[belt] = NONE;
        } else {
            prev[head[belt]] = NONE;
        }
    }

    // Puts a chain of "count" gifts, from "first" to "last", at the front of a belt.
    static void pushFront(int belt, int first, int last, int count) {
        next[last] = head[belt];
        if (size[belt] == 0) {
            tail[belt] = last;
        } else {
            prev[head[belt]] = last;
        }
        head[belt] = first;
        size[belt] += count;
    }

    static void move(int src, int dst, int last, int count) {
        if (count > 0) {
            int first = head[src];
            cutFront(src, last, count);
            pushFront(dst, first, last, count);
        }
    }

    static int popFront(int belt) {
        int gift = head[belt];
        if (gift != NONE) {
            cutFront(belt, gift, 1);
        }
        return gift;
    }

    static void exchangeFronts(int src, int dst) {
        int srcGift = popFront(src);
        int dstGift = popFront(dst);
        if (srcGift != NONE) {
            pushFront(dst, srcGift, srcGift, 1);
        }
        if (dstGift != NONE) {
            pushFront(src, dstGift, dstGift, 1);
        }
    }

    // This command is rare, so there is time to walk to the middle.
    static void moveHalf(int src, int dst) {
        int count = size[src] / 2;
        int last = head[src];
        for (int step = 1; step < count; step++) {
            last = next[last];
        }
        move(src, dst, last, count);
    }

    static void setUp(int belts, StringTokenizer words) {
        int gifts = Integer.parseInt(words.nextToken());
        prev = allNone(gifts);
        next = allNone(gifts);
        head = allNone(belts);
        tail = allNone(belts);
        size = new int[belts + 1];
        for (int gift = 1; gift <= gifts; gift++) {
            pushBack(Integer.parseInt(words.nextToken()), gift);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder output = new StringBuilder();
        int commands = Integer.parseInt(reader.readLine().trim());
        for (int done = 0; done < commands; done++) {
            StringTokenizer words = new StringTokenizer(reader.readLine());
            int code = Integer.parseInt(words.nextToken());
            int number = Integer.parseInt(words.nextToken());
            if (code == 100) {
                setUp(number, words);
            } else if (code == 500) {
                output.append(prev[number] + 2 * next[number]).append('\n');
            } else if (code == 600) {
                output.append(head[number] + 2 * tail[number] + 3 * size[number])
                        .append('\n');
            } else {
                int src = number;
                int dst = Integer.parseInt(words.nextToken());
                if (code == 200) {
                    move(src, dst, tail[src], size[src]);
                } else if (code == 300) {
                    exchangeFronts(src, dst);
                } else {
                    moveHalf(src, dst);
                }
                output.append(size[dst]).append('\n');
            }
        }
        System.out.print(output);
    }
}
