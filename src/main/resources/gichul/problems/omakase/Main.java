import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static class Guest {
        boolean hasCome;
        long seat;
        int toEat;
        List<Plate> earlyPlates = new ArrayList<>();
    }

    static class Plate {
        Guest guest;
        long madeAt;
        long place;
        long eatenAt;
    }

    static long beltLength;
    static Map<String, Guest> guestByName = new HashMap<>();
    static PriorityQueue<Plate> nextEaten =
            new PriorityQueue<>((one, other) -> Long.compare(one.eatenAt, other.eatenAt));
    static int guests;
    static int plates;

    // The belt is never turned. When both a plate and its guest are there, this works out when the plate is eaten.
    static void schedule(Plate plate, long now) {
        long placeNow = plate.place + (now - plate.madeAt);
        plate.eatenAt = now + Math.floorMod(plate.guest.seat - placeNow, beltLength);
        nextEaten.add(plate);
    }

    static void makePlate(long now, long place, Guest guest) {
        Plate plate = new Plate();
        plate.guest = guest;
        plate.madeAt = now;
        plate.place = place;
        plates++;
        if (guest.hasCome) {
            schedule(plate, now);
        } else {
            guest.earlyPlates.add(plate);
        }
    }

    static void sitDown(long now, long seat, Guest guest, int toEat) {
        guest.hasCome = true;
        guest.seat = seat;
        guest.toEat = toEat;
        guests++;
        for (Plate plate : guest.earlyPlates) {
            schedule(plate, now);
        }
    }

    static void eatUntil(long now) {
        while (!nextEaten.isEmpty() && nextEaten.peek().eatenAt <= now) {
            Guest guest = nextEaten.poll().guest;
            plates--;
            guest.toEat--;
            if (guest.toEat == 0) {
                guests--;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder output = new StringBuilder();
        StringTokenizer words = new StringTokenizer(reader.readLine());
        beltLength = Long.parseLong(words.nextToken());
        int commands = Integer.parseInt(words.nextToken());
        for (int done = 0; done < commands; done++) {
            words = new StringTokenizer(reader.readLine());
            int code = Integer.parseInt(words.nextToken());
            long now = Long.parseLong(words.nextToken());
            if (code == 300) {
                eatUntil(now);
                output.append(guests).append(' ').append(plates).append('\n');
                continue;
            }
            long place = Long.parseLong(words.nextToken());
            Guest guest = guestByName.computeIfAbsent(words.nextToken(), name -> new Guest());
            if (code == 100) {
                makePlate(now, place, guest);
            } else {
                sitDown(now, place, guest, Integer.parseInt(words.nextToken()));
            }
        }
        System.out.print(output);
    }
}
