package gichul.runner.platform;

import gichul.text.Message;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The strictest confinement: no network, no home folder, no sight of other processes, and nothing writable but the job's
 * own folder. A process sees the system's programs, the tools' installations and its own build.
 */
record Bubblewrap(Path program, List<Path> helpers) implements Confinement {
    static final Path APPARMOR_SWITCH = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    static Optional<Bubblewrap> find(Toolbox tools, List<Path> helpers) {
        return tools.onPath("bwrap").findFirst().map(program -> new Bubblewrap(program, helpers));
    }

    /**
     * Says how to allow bubblewrap. The argument is the kernel's file that tells whether AppArmor restricts namespaces,
     * as it does from Ubuntu 24.04 on.
     */
    static Message remedy(Path appArmorSwitch) {
        boolean restricted;
        try (BufferedReader setting = Files.newBufferedReader(appArmorSwitch)) {
            restricted = "1".equals(setting.readLine());
        } catch (IOException noAppArmor) {
            restricted = false;
        }
        return Platform.TEXTS.message(restricted ? "sandbox-apparmor" : "sandbox-namespaces");
    }

    /** The supervisor is part of the command: from outside, it would measure bubblewrap and not the program. */
    @Override
    public Process start(ProcessBuilder builder, Job job) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                program.toString(),
                "--unshare-all",
                "--die-with-parent",
                "--new-session",
                "--cap-drop",
                "ALL",
                "--proc",
                "/proc",
                "--dev",
                "/dev"));
        Stream.concat(
                        SystemFiles.ofLinux().stream(),
                        Stream.concat(helpers.stream(), job.readable().stream()).map(Path::toString))
                .distinct()
                .forEach(path -> words.addAll(List.of("--ro-bind-try", path, path)));
        String folder = job.folder().toString();
        words.addAll(List.of("--bind", folder, folder, "--chdir", folder));
        for (String mount : List.of("/dev", "/proc", "/")) {
            words.addAll(List.of("--remount-ro", mount));
        }
        words.addAll(builder.command());
        return builder.command(words).start();
    }

    @Override
    public Message description() {
        return Platform.TEXTS.message("confined.hidden", "bubblewrap");
    }
}
