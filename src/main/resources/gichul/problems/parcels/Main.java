import java.util.Scanner;

public class Main {
    static int m;
    // These arrays are in loading order. bottom[i] is the number of rows beneath parcel i.
    static int[] label, height, width, left, bottom;
    static boolean[] gone;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextInt(); // Everything fits, so the size of the hold is not needed.
        m = in.nextInt();
        label = new int[m];
        height = new int[m];
        width = new int[m];
        left = new int[m];
        bottom = new int[m];
        gone = new boolean[m];
        for (int i = 0; i < m; i++) {
            label[i] = in.nextInt();
            height[i] = in.nextInt();
            width[i] = in.nextInt();
            left[i] = in.nextInt();
        }
        for (int turn = 0; turn < m; turn++) {
            stack();
            int best = -1;
            for (int i = 0; i < m; i++) {
                if (!gone[i] && isFree(i, turn % 2 == 0) && (best == -1 || label[i] < label[best])) best = i;
            }
            gone[best] = true;
            System.out.println(label[best]);
        }
    }

    // Loads the remaining parcels again, in their order.
    // Parcels never pass each other when they fall, so this gives the same positions as letting them fall.
    static void stack() {
        for (int i = 0; i < m; i++) {
            bottom[i] = 0;
            for (int j = 0; j < i; j++) {
                if (!gone[j] && overlap(left[i], width[i], left[j], width[j])) {
                    bottom[i] = Math.max(bottom[i], bottom[j] + height[j]);
                }
            }
        }
    }

    static boolean isFree(int i, boolean toTheLeft) {
        for (int j = 0; j < m; j++) {
            boolean onThatSide = toTheLeft ? left[j] < left[i] : left[j] > left[i];
            if (!gone[j] && onThatSide && overlap(bottom[i], height[i], bottom[j], height[j])) return false;
        }
        return true;
    }

    // Returns whether two ranges of rows, or of columns, overlap.
    static boolean overlap(int start, int length, int otherStart, int otherLength) {
        return start < otherStart + otherLength && otherStart < start + length;
    }
}
