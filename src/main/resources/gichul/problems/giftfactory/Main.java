import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class Main {
    static class Box {
        int id;
        int weight;
        int belt;
        Box prev;
        Box next;
    }

    // This map holds only the boxes that are still on a belt.
    static Map<Integer, Box> boxById = new HashMap<>();

    // Each belt has a dummy box before its front and another behind its back, so every real box has two neighbours.
    static Box[] head;
    static Box[] tail;
    static boolean[] broken;
    static int belts;

    static void link(Box front, Box back) {
        front.next = back;
        back.prev = front;
    }

    static boolean isEmpty(int belt) {
        return head[belt].next == tail[belt];
    }

    // Takes the boxes from first to last out of their belt.
    static void cut(Box first, Box last) {
        link(first.prev, last.next);
    }

    // Puts the boxes from first to last just behind another box.
    static void insertAfter(Box before, Box first, Box last) {
        link(last, before.next);
        link(before, first);
    }

    static void setUp(int count, StringTokenizer words) {
        belts = Integer.parseInt(words.nextToken());
        head = new Box[belts + 1];
        tail = new Box[belts + 1];
        broken = new boolean[belts + 1];
        for (int belt = 1; belt <= belts; belt++) {
            head[belt] = new Box();
            tail[belt] = new Box();
            link(head[belt], tail[belt]);
        }
        Box[] boxes = new Box[count];
        for (int index = 0; index < count; index++) {
            Box box = new Box();
            box.id = Integer.parseInt(words.nextToken());
            box.belt = index / (count / belts) + 1;
            insertAfter(tail[box.belt].prev, box, box);
            boxById.put(box.id, box);
            boxes[index] = box;
        }
        for (Box box : boxes) {
            box.weight = Integer.parseInt(words.nextToken());
        }
    }

    static long unload(int limit) {
        long total = 0;
        for (int belt = 1; belt <= belts; belt++) {
            if (isEmpty(belt)) {
                continue;
            }
            Box box = head[belt].next;
            cut(box, box);
            if (box.weight <= limit) {
                total += box.weight;
                boxById.remove(box.id);
            } else {
                insertAfter(tail[belt].prev, box, box);
            }
        }
        return total;
    }

    static int remove(int id) {
        Box box = boxById.remove(id);
        if (box == null) {
            return -1;
        }
        cut(box, box);
        return id;
    }

    static int lookUp(int id) {
        Box box = boxById.get(id);
        if (box == null) {
            return -1;
        }
        Box last = tail[box.belt].prev;
        cut(box, last);
        insertAfter(head[box.belt], box, last);
        return box.belt;
    }

    static int breakDown(int belt) {
        if (broken[belt]) {
            return -1;
        }
        broken[belt] = true;
        int target = belt;
        while (broken[target]) {
            // This goes on to the next belt, and from the last belt back to belt 1.
            target = target % belts + 1;
        }
        if (!isEmpty(belt)) {
            Box first = head[belt].next;
            Box last = tail[belt].prev;
            // At most nine belts break, so there is time to visit every box.
            for (Box box = first; box != tail[belt]; box = box.next) {
                box.belt = target;
            }
            cut(first, last);
            insertAfter(tail[target].prev, first, last);
        }
        return belt;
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
            } else if (code == 200) {
                output.append(unload(number)).append('\n');
            } else if (code == 300) {
                output.append(remove(number)).append('\n');
            } else if (code == 400) {
                output.append(lookUp(number)).append('\n');
            } else {
                output.append(breakDown(number)).append('\n');
            }
        }
        System.out.print(output);
    }
}
