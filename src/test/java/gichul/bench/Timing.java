package gichul.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command as a whole process.
 *
 * @param megabytes its peak resident memory when last sampled, or 0 where there is no /proc
 */
record Timing(String output, double seconds, long megabytes) {
    private static final int MAX_RUNS = 7;
    private static final double ENOUGH_SECONDS = 4;

    /** Returns the median of as many runs as fit a few seconds, and at least one. */
    static Timing of(ProcessBuilder command, Path scratch) throws IOException, InterruptedException {
        List<Timing> runs = new ArrayList<>();
        while (runs.size() < MAX_RUNS
                && runs.stream().mapToDouble(Timing::seconds).sum() < ENOUGH_SECONDS) {
            runs.add(once(command, scratch));
        }
        runs.sort(Comparator.comparingDouble(Timing::seconds));
        return runs.get((runs.size() - 1) / 2);
    }

    private static Timing once(ProcessBuilder command, Path scratch) throws IOException, InterruptedException {
        Path out = scratch.resolve("out");
        Path err = scratch.resolve("err");
        long start = System.nanoTime();
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        long kilobytes = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            kilobytes = Math.max(kilobytes, peakKilobytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command.command() + " failed: " + Files.readString(err));
        }
        return new Timing(Files.readString(out).strip(), seconds, kilobytes / 1024);
    }

    private static long peakKilobytes(Process process) {
        try {
            String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)").matcher(status);
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}
