import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.PriorityQueue;

public class Main {
    // Lamps are numbered from 1, so 0 can mean that there is no neighbour.
    static final int NONE = 0;

    static class Gap implements Comparable<Gap> {
        int leftLamp;
        int rightLamp;
        int width;

        Gap(int leftLamp, int rightLamp) {
            this.leftLamp = leftLamp;
            this.rightLamp = rightLamp;
            width = place[rightLamp] - place[leftLamp];
        }

        @Override
        public int compareTo(Gap other) {
            if (width != other.width) {
                return other.width - width;
            }
            return place[leftLamp] - place[other.leftLamp];
        }
    }

    static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static PriorityQueue<Gap> gaps = new PriorityQueue<>();
    static int[] place;
    static int[] leftOf;
    static int[] rightOf;
    static boolean[] removed;
    static int streetEnd;
    static int newest;
    static int leftmost;
    static int rightmost;

    static int nextInt() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static void readStreet(int commands) throws IOException {
        streetEnd = nextInt();
        newest = nextInt();
        int capacity = newest + commands;
        place = new int[capacity];
        leftOf = new int[capacity];
        rightOf = new int[capacity];
        removed = new boolean[capacity];
        for (int lamp = 1; lamp <= newest; lamp++) {
            place[lamp] = nextInt();
            link(lamp - 1, lamp);
        }
        link(newest, NONE);
    }

    // Makes two lamps neighbours in the linked list, and adds the gap between them to the heap.
    static void link(int left, int right) {
        rightOf[left] = right;
        leftOf[right] = left;
        if (left == NONE) {
            leftmost = right;
        } else if (right == NONE) {
            rightmost = left;
        } else {
            gaps.add(new Gap(left, right));
        }
    }

    // The gaps of a removed lamp are still in the heap, and are thrown away here.
    static Gap widestGap() {
        while (removed[gaps.peek().leftLamp] || removed[gaps.peek().rightLamp]) {
            gaps.poll();
        }
        return gaps.peek();
    }

    static void addLamp() {
        Gap gap = widestGap();
        gaps.poll();
        newest++;
        place[newest] = place[gap.leftLamp] + (gap.width + 1) / 2;
        link(gap.leftLamp, newest);
        link(newest, gap.rightLamp);
    }

    static void removeLamp(int lamp) {
        removed[lamp] = true;
        link(leftOf[lamp], rightOf[lamp]);
    }

    // A gap is lit from both sides, so 2r must be at least its width.
    // An end of the street is lit by one lamp only, so r must be at least the distance to it.
    static int twiceThePower() {
        int toAnEnd = Math.max(place[leftmost] - 1, streetEnd - place[rightmost]);
        return Math.max(2 * toAnEnd, widestGap().width);
    }

    public static void main(String[] args) throws IOException {
        StringBuilder output = new StringBuilder();
        int commands = nextInt();
        for (int done = 0; done < commands; done++) {
            int code = nextInt();
            if (code == 100) {
                readStreet(commands);
            } else if (code == 200) {
                addLamp();
            } else if (code == 300) {
                removeLamp(nextInt());
            } else {
                output.append(twiceThePower()).append('\n');
            }
        }
        System.out.print(output);
    }
}
