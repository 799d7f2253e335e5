import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int MAX_DEPTH = 20;

    static class Room {
        Room parent;
        List<Room> children = new ArrayList<>();
        int power;
        boolean on = true;
        // alerts[k] is the number of alerts that reach this room and can go exactly k more steps up.
        // The room's own alert is included.
        int[] alerts;
    }

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    // Computes a room's alerts from those of its children, which must be up to date.
    static void rebuild(Room room) {
        room.alerts = new int[MAX_DEPTH + 1];
        // No alert can go farther than the tree is deep.
        room.alerts[Math.min(room.power, MAX_DEPTH)] = 1;
        for (Room child : room.children) {
            if (child.on) {
                for (int steps = 1; steps <= MAX_DEPTH; steps++) {
                    room.alerts[steps - 1] += child.alerts[steps];
                }
            }
        }
    }

    static void rebuildSubtree(Room room) {
        for (Room child : room.children) {
            rebuildSubtree(child);
        }
        rebuild(room);
    }

    static void rebuildUpward(Room start) {
        for (Room room = start; room != null; room = room.parent) {
            rebuild(room);
        }
    }

    static void move(Room room, Room newParent) {
        room.parent.children.remove(room);
        room.parent = newParent;
        newParent.children.add(room);
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int commands = nextInt();
        Room[] rooms = new Room[n + 1];
        for (int number = 0; number <= n; number++) {
            rooms[number] = new Room();
        }
        nextInt(); // The first command is always 100.
        for (int number = 1; number <= n; number++) {
            rooms[number].parent = rooms[nextInt()];
            rooms[number].parent.children.add(rooms[number]);
        }
        for (int number = 1; number <= n; number++) {
            rooms[number].power = nextInt();
        }
        rebuildSubtree(rooms[0]);

        StringBuilder output = new StringBuilder();
        for (int done = 1; done < commands; done++) {
            int code = nextInt();
            Room room = rooms[nextInt()];
            if (code == 200) {
                room.on = !room.on;
                rebuildUpward(room);
            } else if (code == 300) {
                room.power = nextInt();
                rebuildUpward(room);
            } else if (code == 400) {
                Room other = rooms[nextInt()];
                Room oldParent = room.parent;
                move(room, other.parent);
                move(other, oldParent);
                rebuildUpward(room);
                rebuildUpward(other);
            } else {
                int total = 0;
                for (int count : room.alerts) {
                    total += count;
                }
                // The room's own alert does not count.
                output.append(total - 1).append('\n');
            }
        }
        System.out.print(output);
    }
}
