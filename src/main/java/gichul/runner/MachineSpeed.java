package gichul.runner;

import gichul.runner.platform.Job;
import gichul.runner.platform.ResourceLimits;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.SystemFiles;
import gichul.runner.platform.Tool;
import gichul.runner.platform.Workspace;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;

/**
 * Measures how much slower than an online judge this machine is right now. A fixed job of about a millisecond is timed
 * many times. Most such short runs are not interrupted even on a busy machine, so a low quantile is their CPU time.
 */
final class MachineSpeed {
    /** What each job takes on an online judge. docs/limits.md says how these were estimated. */
    private static final double COMPRESSING_MICROS = 1000;

    private static final double PYTHON_MICROS = 650;
    private static final int SAMPLES = 24;

    private MachineSpeed() {}

    /** Returns the factor for compiled code. zlib is native, so the JVM's options and warmth do not matter. */
    static double slowdown() {
        byte[] text = new byte[16 << 10];
        Random random = new Random(1);
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) random.nextInt(8);
        }
        long[] nanos = new long[SAMPLES];
        Deflater deflater = new Deflater();
        for (int sample = 0; sample < SAMPLES; sample++) {
            deflater.reset();
            deflater.setInput(text);
            deflater.finish();
            long start = System.nanoTime();
            deflater.deflate(new byte[text.length]);
            nanos[sample] = System.nanoTime() - start;
        }
        deflater.end();
        Arrays.sort(nanos);
        return nanos[SAMPLES / 4] / 1000.0 / COMPRESSING_MICROS;
    }

    /**
     * Returns the factor for the learner's own CPython, since one version or build can take 1.5 times as long as
     * another.
     */
    static double slowdownOfPython(Workspace workspace) {
        Path python = workspace.tools().require(Tool.PYTHON);
        Path folder = workspace.newFolder();
        try {
            Scratch.copy(MachineSpeed.class, "gichul_speed.py", folder.resolve("speed.py"));
            List<String> command = List.of(python.toString(), "-S", "speed.py", Integer.toString(SAMPLES));
            String micros = workspace
                    .run(new Job(command, folder, SystemFiles.installationOf(python), ResourceLimits.COMPILER), "")
                    .output()
                    .strip();
            return micros.matches("\\d{1,9}") ? Integer.parseInt(micros) / PYTHON_MICROS : slowdown();
        } finally {
            Scratch.remove(folder);
        }
    }
}
