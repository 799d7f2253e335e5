package gichul.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;

/** Dragon Curve's baseline: every step of every curve, onto a bitmap that just holds them. */
public final class BitmapWalk {
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, -1, 0, 1};

    private BitmapWalk() {}

    /** Prints the answer for a file. */
    public static void main(String[] arguments) throws IOException {
        System.out.println(squares(read(Path.of(arguments[0]))));
    }

    /** Returns each curve as its x, y, direction and generation. */
    static long[][] read(Path file) throws IOException {
        try (Scanner in = new Scanner(file, UTF_8)) {
            long[][] curves = new long[in.nextInt()][];
            Arrays.setAll(curves, i -> new long[] {in.nextLong(), in.nextLong(), in.nextLong(), in.nextLong()});
            return curves;
        }
    }

    /** Returns whether the walk takes under a minute or so, and its bitmap under a gigabyte. */
    static boolean isFeasible(long[][] curves) {
        long[] box = box(curves);
        return Arrays.stream(curves)
                                .mapToDouble(curve -> Math.pow(2, (double) curve[3]))
                                .sum()
                        < 1e10
                && (double) (box[2] - box[0]) * (double) (box[3] - box[1]) < 8e9;
    }

    public static long squares(long[][] curves) {
        long[] box = box(curves);
        int wordsInRow = (int) ((box[2] - box[0]) / 64 + 2);
        long[] bitmap = new long[Math.toIntExact(wordsInRow * (box[3] - box[1] + 2))];
        long[] moves = {1, -64L * wordsInRow, -1, 64L * wordsInRow};
        for (long[] curve : curves) {
            long start = (curve[1] - box[1]) * 64 * wordsInRow + curve[0] - box[0];
            walk(bitmap, moves, start, (int) curve[2], 1L << curve[3]);
        }
        long squares = 0;
        for (int word = 0; word + wordsInRow + 1 < bitmap.length; word++) {
            long pairs = bitmap[word] & bitmap[word + wordsInRow];
            long nextPairs = bitmap[word + 1] & bitmap[word + 1 + wordsInRow];
            squares += Long.bitCount(pairs & (pairs >>> 1 | nextPairs << 63));
        }
        return squares;
    }

    private static void walk(long[] bitmap, long[] moves, long start, int direction, long steps) {
        long at = start;
        bitmap[(int) (at >>> 6)] |= 1L << at;
        for (long step = 0; step < steps; step++) {
            at += moves[(direction + Long.bitCount(step ^ (step >>> 1))) & 3];
            bitmap[(int) (at >>> 6)] |= 1L << at;
        }
    }

    /** Returns the left, top, right and bottom of all the points, by turning each curve's box about its end. */
    private static long[] box(long[][] curves) {
        long[] all = {curves[0][0], curves[0][1], curves[0][0], curves[0][1]};
        for (long[] curve : curves) {
            long x = curve[0] + DX[(int) curve[2]];
            long y = curve[1] + DY[(int) curve[2]];
            long[] box = join(new long[] {curve[0], curve[1], curve[0], curve[1]}, x, y, x, y);
            for (int generation = 0; generation < curve[3]; generation++) {
                box = join(box, x + y - box[3], y - x + box[0], x + y - box[1], y - x + box[2]);
                long nextX = x + y - curve[1];
                y = y - x + curve[0];
                x = nextX;
            }
            all = join(all, box[0], box[1], box[2], box[3]);
        }
        return all;
    }

    private static long[] join(long[] box, long left, long top, long right, long bottom) {
        return new long[] {
            Math.min(box[0], left), Math.min(box[1], top), Math.max(box[2], right), Math.max(box[3], bottom)
        };
    }
}
