import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

public class Main {
    static final int MOST_FIRING = 5;

    static class Ship {
        int id;
        int power;
        int reloadTime;
        int readyAt;
        // This is the ship's newest entry in the heap of ready ships, or null while the ship is reloading.
        Entry entry;
    }

    // An entry has its own copy of the power, because changing a value inside a heap would break the heap's order.
    static class Entry implements Comparable<Entry> {
        Ship ship;
        int power;

        @Override
        public int compareTo(Entry other) {
            if (power != other.power) {
                return other.power - power;
            }
            return ship.id - other.ship.id;
        }
    }

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static Map<Integer, Ship> fleet = new HashMap<>();
    static PriorityQueue<Entry> ready = new PriorityQueue<>();
    static PriorityQueue<Ship> reloading = new PriorityQueue<>((one, other) -> one.readyAt - other.readyAt);

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static void makeReady(Ship ship) {
        ship.entry = new Entry();
        ship.entry.ship = ship;
        ship.entry.power = ship.power;
        ready.add(ship.entry);
    }

    static void readShip() throws IOException {
        Ship ship = new Ship();
        ship.id = nextInt();
        ship.power = nextInt();
        ship.reloadTime = nextInt();
        fleet.put(ship.id, ship);
        makeReady(ship);
    }

    static void change(Ship ship, int power) {
        ship.power = power;
        if (ship.entry != null) {
            makeReady(ship);
        }
    }

    static String attack(int hour) {
        long damage = 0;
        int fired = 0;
        StringBuilder ids = new StringBuilder();
        while (fired < MOST_FIRING && !ready.isEmpty()) {
            Entry best = ready.poll();
            Ship ship = best.ship;
            // A change of power leaves the ship's old entry in the heap. Such an entry is skipped.
            if (ship.entry != best) {
                continue;
            }
            damage += ship.power;
            fired++;
            ids.append(' ').append(ship.id);
            ship.entry = null;
            ship.readyAt = hour + ship.reloadTime;
            reloading.add(ship);
        }
        return damage + " " + fired + ids;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        int commands = nextInt();
        for (int hour = 1; hour <= commands; hour++) {
            while (!reloading.isEmpty() && reloading.peek().readyAt <= hour) {
                makeReady(reloading.poll());
            }
            int code = nextInt();
            if (code == 100) {
                int ships = nextInt();
                for (int read = 0; read < ships; read++) {
                    readShip();
                }
            } else if (code == 200) {
                readShip();
            } else if (code == 300) {
                Ship ship = fleet.get(nextInt());
                change(ship, nextInt());
            } else {
                output.append(attack(hour)).append('\n');
            }
        }
        System.out.print(output);
    }
}
