package gichul.runner.harness;

import java.io.File;
import java.nio.file.Path;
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

    /**
     * Redirects a file that is written into the run's folder. A target that is not a file, such as a stream, is
     * returned unchanged.
     */
    public static <T> T written(int line, T target) {
        if (!isAFile(target)) {
            return target;
        }
        output(line);
        return ofItsType(target, ownPath(target));
    }

    /** A file that the program has written is read back. Any other file is replaced by the case's input. */
    public static <T> T read(int line, T source) {
        if (!isAFile(source)) {
            return source;
        }
        File own = ownPath(source);
        return ofItsType(source, own.isFile() ? own : input(line));
    }

    /**
     * A folder outside the run's folder is replaced by a dummy inside it, since the files meant for it are redirected
     * too.
     */
    public static Path folder(Path wanted) {
        return isInFolder(wanted.toFile()) ? wanted : Path.of("elsewhere");
    }

    private static boolean isAFile(Object target) {
        return (target instanceof String || target instanceof File || target instanceof Path)
                && !target.toString().startsWith("/dev/");
    }

    /**
     * Returns where a written file is kept. A file named input.txt is renamed, so that it cannot overwrite the case's
     * input.
     */
    private static File ownPath(Object target) {
        String path = target.toString();
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        if (name.equals("input.txt")) {
            return new File("written-input.txt");
        }
        File file = new File(path).getAbsoluteFile();
        File parent = file.getParentFile();
        return parent != null && parent.isDirectory() && isInFolder(parent) ? file : new File(name);
    }

    private static boolean isInFolder(File file) {
        return !file.getPath().contains("..")
                && (file.getAbsolutePath() + File.separator)
                        .startsWith(new File("").getAbsolutePath() + File.separator);
    }

    @SuppressWarnings("unchecked") // each branch has the type of the original
    private static <T> T ofItsType(T original, File file) {
        return (T) (original instanceof String ? file.getPath() : original instanceof File ? file : file.toPath());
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
