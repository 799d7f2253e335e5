package gichul.problems.mountainclimbing;

import gichul.description.Command;
import gichul.kit.stream.StreamSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Solves Mountain Climbing with a stack for each number of steps. Stack k holds the heights of the mountains whose
 * longest climb has k steps. Within a stack the heights never rise from bottom to top. The tops rise from one stack to
 * the next, so a binary search finds the stack for a new mountain.
 */
final class HeightStacks implements StreamSolver {
    private final List<List<Integer>> stacks = new ArrayList<>();
    private final List<Integer> stepsTo = new ArrayList<>();

    @Override
    public void obey(Command command, Consumer<Object> output) {
        switch (command.code()) {
            case "100" -> {
                for (int height : command.numbers("h")) {
                    add(height);
                }
            }
            case "200" -> add(command.number("h"));
            case "300" -> remove();
            default -> output.accept(score(command.number("m")));
        }
    }

    int mountains() {
        return stepsTo.size();
    }

    private void add(int height) {
        int steps = firstTopNotBelow(height);
        if (steps == stacks.size()) {
            stacks.add(new ArrayList<>());
        }
        stacks.get(steps).add(height);
        stepsTo.add(steps);
    }

    private int firstTopNotBelow(int height) {
        int low = 0;
        int high = stacks.size();
        while (low < high) {
            int middle = (low + high) / 2;
            List<Integer> stack = stacks.get(middle);
            if (stack.get(stack.size() - 1) >= height) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /**
     * Removes the rightmost mountain. Only the last stack can become empty: a mountain in the next stack is reached
     * from one in this stack, and that one cannot be the rightmost.
     */
    private void remove() {
        int steps = stepsTo.remove(stepsTo.size() - 1);
        List<Integer> stack = stacks.get(steps);
        stack.remove(stack.size() - 1);
        if (stack.isEmpty()) {
            stacks.remove(steps);
        }
    }

    private long score(int cableCar) {
        int mostSteps = stacks.size() - 1;
        int moves = stepsTo.get(cableCar - 1) + 1 + mostSteps;
        return moves * MountainClimbing.POINTS_PER_MOVE + stacks.get(mostSteps).get(0);
    }
}
