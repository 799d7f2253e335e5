package gichul.runner.platform;

import gichul.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One system's way of starting a process so that it can write only its job's folder. */
interface Confinement {
    /** The builder holds the supervisor's command, the environment and the streams. */
    Process start(ProcessBuilder builder, Job job) throws IOException;

    /** Says what a program can and cannot do under it. */
    Message description();

    /** Returns the ways that might give this protection here, the best first. Only a {@link Probe} shows which works. */
    static Stream<Confinement> candidates(
            Protection protection, Toolbox tools, Optional<Path> nativeSupervisor, Path scratch) {
        boolean hidesFiles = protection == Protection.OTHERS_CODE;
        List<Path> helpers = nativeSupervisor.stream().toList();
        return switch (Platform.HERE) {
            // Bubblewrap always hides the user's files, where a learner's own program may have its libraries.
            case LINUX ->
                Stream.concat(
                        CallFilter.knowsThisProcessor()
                                ? Stream.of(new Landlock(hidesFiles, nativeSupervisor.isPresent()))
                                : Stream.empty(),
                        hidesFiles ? Bubblewrap.find(tools, helpers).stream() : Stream.empty());
            case MAC -> Stream.of(new SandboxExec(Path.of("/usr/bin/sandbox-exec"), hidesFiles, helpers));
            case WINDOWS -> Stream.of(new LowIntegrity(scratch));
        };
    }
}
