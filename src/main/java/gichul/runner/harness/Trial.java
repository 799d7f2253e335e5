package gichul.runner.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;

/**
 * What a Java trial build calls before each statement. {@code gichul.trial.TrialBuild} describes its file and its
 * marks.
 */
public final class Trial {
    /** The number of the edit that is switched on, or 0. */
    public static int edit;

    private static long fuel;
    private static long burnt;
    private static boolean surveying;
    private static BitSet seen = new BitSet();

    private Trial() {}

    static void start() throws IOException {
        try (InputStream in = new FileInputStream(".trial")) {
            String[] words = new String(in.readAllBytes(), UTF_8).split(" ", -1);
            edit = Integer.parseInt(words[0]);
            surveying = words[1].equals("1");
            fuel = Long.parseLong(words[2]);
        }
        burnt = 0;
        seen = new BitSet();
    }

    public static int at(int line) {
        if (++burnt > fuel) {
            if (burnt == fuel + 1) {
                mark('X', 0);
            }
            throw new Error("out of fuel");
        }
        if (surveying) {
            survey(line);
        }
        return edit;
    }

    private static void survey(int line) {
        if (Long.bitCount(burnt) == 1) {
            mark('B', burnt);
        }
        if (burnt == fuel / 2) {
            mark('H', 0);
            seen.clear();
        }
        if (!seen.get(line)) {
            seen.set(line);
            mark('L', line);
        }
    }

    private static void mark(char kind, long number) {
        System.out.print("\1" + kind + number + "\2");
        System.out.flush();
    }

    /** Makes a statement of any expression, as the head of a for loop needs. */
    public static void discard(Object value) {}
}
