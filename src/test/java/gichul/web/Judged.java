package gichul.web;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.openqa.selenium.support.ui.FluentWait;

/** Watches the processes of judgings. */
final class Judged {
    static final String ENDLESS_C = "int main(void) { for (volatile int i = 0;; i++) {} }";

    private final List<ProcessHandle> processes;
    private final Path workspace;

    private Judged(List<ProcessHandle> processes) {
        this.processes = processes;
        workspace = Path.of(commandOf(processes.get(0)).replaceFirst("(/gichul-\\d+-\\d+)/.*", "$1"));
    }

    /** Waits until a compiled program is running. */
    static Judged running() {
        return await(() -> Optional.of(ProcessHandle.current()
                        .descendants()
                        .filter(process -> commandOf(process).matches(".*/gichul-\\d+-\\d+/.*(?<!supervise)"))
                        .toList())
                .filter(found -> !found.isEmpty())
                .map(Judged::new)
                .orElse(null));
    }

    boolean isGone() {
        return processes.stream().noneMatch(ProcessHandle::isAlive) && !Files.exists(workspace);
    }

    static <T> T await(Supplier<T> outcome) {
        return await(outcome, () -> "the test's condition");
    }

    static <T> T await(Supplier<T> outcome, Supplier<String> what) {
        return new FluentWait<>(outcome)
                .withMessage(what)
                .withTimeout(Duration.ofSeconds(Long.getLong("wait", 60)))
                .pollingEvery(Duration.ofMillis(25))
                .until(Supplier::get);
    }

    private static String commandOf(ProcessHandle process) {
        return process.info().command().orElse("");
    }
}
