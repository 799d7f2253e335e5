package gichul;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BooleanSupplier;

/** Looks for processes that a test started, by a mark in their command line. */
public final class Processes {
    private Processes() {}

    public static List<String> mentioning(String mark) {
        return ProcessHandle.allProcesses()
                .flatMap(process -> process.info().commandLine().stream())
                .filter(line -> line.contains(mark))
                .toList();
    }

    /** Waits for something that another process is about to bring about. */
    public static void awaitThat(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; tries < 1200 && !condition.getAsBoolean(); tries++) {
            Thread.sleep(50);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }
}
