package gichul.runner.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** A command that asks a trusted tool for a few lines, such as its version. */
record Question(List<String> command, Map<String, String> environment, Charset charset) {
    /** Visual Studio's script can take many seconds on its first run after the machine starts. */
    private static final int PATIENCE_SECONDS = 40;

    static Question of(Object... words) {
        return new Question(Stream.of(words).map(Object::toString).toList(), Map.of(), UTF_8);
    }

    Question with(Map<String, String> variables) {
        return new Question(command, variables, charset);
    }

    Question answeredIn(Charset other) {
        return new Question(command, environment, other);
    }

    /** Returns what the tool printed, if it started, succeeded and printed anything. */
    Optional<String> ask() {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(environment);
        try {
            return answerOf(builder.start());
        } catch (IOException | ExecutionException | TimeoutException noAnswer) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw Workspace.cancelled();
        }
    }

    private Optional<String> answerOf(Process process)
            throws IOException, ExecutionException, TimeoutException, InterruptedException {
        try {
            process.getOutputStream().close();
            // The answer may not fit the pipe, and reading cannot be timed, so another thread reads.
            FutureTask<byte[]> reading = new FutureTask<>(process.getInputStream()::readAllBytes);
            Thread reader = new Thread(reading, "gichul-question");
            reader.setDaemon(true);
            reader.start();
            if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
                return Optional.empty();
            }
            return Optional.of(new String(reading.get(PATIENCE_SECONDS, TimeUnit.SECONDS), charset).strip())
                    .filter(text -> !text.isEmpty());
        } finally {
            process.toHandle().destroyForcibly();
        }
    }
}
