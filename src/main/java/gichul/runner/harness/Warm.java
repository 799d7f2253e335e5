package gichul.runner.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs a Java program many times in one JVM. No static state survives a run: a {@link Restarter} resets it, or else the
 * program's classes are loaded anew.
 * For each byte on standard input it runs {@code input.txt} into {@code .stdout}, and answers with one letter
 * and four bytes, which are the milliseconds of CPU time that the run took.
 */
public final class Warm {
    private static final int RUNNING = Integer.MIN_VALUE;

    private final AtomicInteger status = new AtomicInteger(RUNNING);
    private volatile boolean crashed;
    private volatile boolean doubtful;

    private Warm() {}

    /** Takes the main class's encoded name and the folder of classes. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        InputStream requests = new FileInputStream(FileDescriptor.in);
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        File folder = new File(arguments[1]).getCanonicalFile();
        URL[] classes = {folder.toURI().toURL()};
        // A trial build's initialiser counts its statements, so it must run after the trial has started.
        Optional<Restarter> restarter = Boolean.getBoolean("gichul.trial")
                ? Optional.empty()
                : Restarter.of(folder.toPath(), URLDecoder.decode(arguments[0], UTF_8));
        ThreadGroup threads = new ThreadGroup("main");
        reply(replies, 'R', 0);
        long before = cpuMillis();
        while (requests.read() >= 0) {
            char letter;
            if (restarter.isPresent()) {
                letter = new Warm().run(arguments[0], restarter.get(), threads);
            } else {
                try (URLClassLoader loader = new URLClassLoader(classes)) {
                    letter = new Warm().run(arguments[0], loader, threads);
                }
            }
            long after = cpuMillis();
            reply(replies, letter, after - before);
            before = after;
        }
        Runtime.getRuntime().halt(0);
    }

    private static void reply(OutputStream replies, char letter, long millis) throws IOException {
        replies.write(
                ByteBuffer.allocate(5).put((byte) letter).putInt((int) millis).array());
    }

    private static long cpuMillis() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toMillis();
    }

    private char run(String mainClass, ClassLoader loader, ThreadGroup threads)
            throws IOException, InterruptedException {
        try (InputStream in = new FileInputStream("input.txt");
                OutputStream out = new FileOutputStream(".stdout")) {
            // Buffered as the JVM's own streams are, so that what a real exit would lose is lost here too.
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, UTF_8));
            System.setErr(new PrintStream(OutputStream.nullOutputStream()));
            Hooks.onExit = code -> exit(code, out);
            Thread main = new Thread(threads, () -> callMain(mainClass, loader), "main");
            main.setContextClassLoader(loader);
            main.start();
            main.join();
            Thread[] left = new Thread[1];
            while (!doubtful && threads.enumerate(left) > 0) {
                // A real JVM would end daemon threads at once. This one cannot, so the run gives no result.
                doubtful = left[0].isDaemon();
                left[0].join(10);
            }
        }
        boolean succeeded = status.get() == RUNNING ? !crashed : (status.get() & 0xFF) == 0;
        return doubtful ? '?' : succeeded ? 'S' : 'F';
    }

    private void callMain(String mainClass, ClassLoader loader) {
        try {
            if (loader instanceof Restarter restarter) {
                restarter.restart();
            }
            Entry.callMain(mainClass, loader);
        } catch (OutOfMemoryError e) {
            doubtful = true;
        } catch (Throwable e) {
            crashed = true;
        }
    }

    /** Closes the output first: a catch or finally block would not run after a real exit, so it must not print. */
    private void exit(int code, OutputStream out) {
        status.compareAndSet(RUNNING, code);
        try {
            out.close();
        } catch (IOException e) {
            doubtful = true;
        }
        throw new Error("exit");
    }
}
