package gichul.runner.platform;

import gichul.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Confines a process on macOS. In a profile, a later rule overrides an earlier one. */
record SandboxExec(Path program, boolean hidesFiles, List<Path> helpers) implements Confinement {
    private static final String NO_WRITING = """
            (version 1)
            (allow default)
            (deny network*)
            (deny appleevent-send)
            (deny file-write*)
            (allow file-write* (subpath (param "FOLDER")) (subpath (param "STREAMS")))
            (allow file-write-data (literal "/dev/null") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
            """;

    /**
     * Only reading contents is denied. A program must still be able to look up the folders on the way to its own files.
     */
    private static final String NO_READING = """
            (deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/tmp"))
            (allow file-read-data (subpath (param "FOLDER")) (subpath (param "STREAMS")))
            """;

    /** Paths travel as parameters, so that none is read as part of the profile. */
    @Override
    public Process start(ProcessBuilder builder, Job job) throws IOException {
        List<String> words = new ArrayList<>(List.of(program.toString()));
        words.addAll(List.of("-D", "FOLDER=" + job.folder().toRealPath()));
        words.addAll(List.of("-D", "STREAMS=" + job.streams().toRealPath()));
        StringBuilder profile = new StringBuilder(NO_WRITING);
        if (hidesFiles) {
            profile.append(NO_READING);
            List<Path> readable =
                    Stream.concat(helpers.stream(), job.readable().stream()).toList();
            for (int index = 0; index < readable.size(); index++) {
                words.addAll(List.of(
                        "-D",
                        "READ" + index + "=" + readable.get(index).toFile().getCanonicalPath()));
                profile.append("(allow file-read-data (subpath (param \"READ" + index + "\")))\n");
            }
        }
        words.addAll(List.of("-p", profile.toString()));
        words.addAll(builder.command());
        return builder.command(words).start();
    }

    @Override
    public Message description() {
        return Platform.TEXTS.message(hidesFiles ? "confined.hidden" : "confined.offline", "sandbox-exec");
    }
}
