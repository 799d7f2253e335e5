package gichul.runner.harness;

import java.io.File;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What the adapted copy of a learner's source calls in place of opening a file or exiting. */
public final class Hooks {
    /** Set by a warm runner, whose JVM must outlive the program. */
    static volatile @Nullable IntConsumer onExit;

    private Hooks() {}

    public static File input(int line) {
        System.err.println("[gichul:reads-file:" + line + "]");
        return new File("input.txt");
    }

    public static void output(int line) {
        System.err.println("[gichul:writes-file:" + line + "]");
    }

    public static void exit(int status) {
        IntConsumer warm = onExit;
        if (warm == null) {
            System.exit(status);
        } else {
            warm.accept(status);
        }
    }
}
