package gichul.runner.platform;

import gichul.text.MachineFault;
import gichul.text.Message;
import gichul.text.Printable;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines a process with bubblewrap: no network, no home folder, no sight of other processes, and nothing writable but
 * the job's own folders. It sees the system's programs, the tools' installations and its own build.
 */
record Sandbox(Path bubblewrap, List<Path> helpers) {
    static final List<String> SYSTEM = List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store");

    /** Only what the linker and the JDK need from /etc, which also holds secrets. */
    private static final Pattern CONFIGURATION =
            Pattern.compile("alternatives|ld\\.so\\..*|java.*|jvm.*|crypto-policies");

    private static final Path APPARMOR_SWITCH = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    static Sandbox find(Toolbox tools, List<Path> helpers) {
        if (Platform.HERE != Platform.LINUX) {
            throw new MachineFault(Platform.TEXTS.message("sandbox-needs-linux"));
        }
        return new Sandbox(
                tools.onPath("bwrap")
                        .findFirst()
                        .orElseThrow(() -> new MachineFault(Platform.TEXTS.message("no-sandbox"))),
                helpers);
    }

    /** Many containers and some distributions forbid the namespaces that it needs, which only a trial shows. */
    static void tryOut(Workspace confined) {
        Job nothing = new Job(List.of("/bin/sh", "-c", ":"), confined.newFolder(), List.of(), ResourceLimits.COMPILER);
        Object complaint;
        try {
            Run trial = confined.run(nothing, "");
            if (trial.succeeded()) {
                return;
            }
            complaint = Printable.line(trial.errors().strip());
        } catch (MachineFault fault) {
            complaint = fault.reason();
        }
        throw new MachineFault(Platform.TEXTS.message("sandbox-refused", complaint, remedy(APPARMOR_SWITCH)));
    }

    /** Takes the kernel's file that tells whether AppArmor restricts namespaces, as it does from Ubuntu 24.04 on. */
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
    void confine(ProcessBuilder builder, Job job) {
        List<String> words = new ArrayList<>(List.of(
                bubblewrap.toString(),
                "--unshare-all",
                "--die-with-parent",
                "--new-session",
                "--cap-drop",
                "ALL",
                "--proc",
                "/proc",
                "--dev",
                "/dev"));
        Stream<String> configuration = Stream.of(Objects.requireNonNullElse(new File("/etc").list(), new String[0]))
                .filter(CONFIGURATION.asMatchPredicate())
                .map(name -> "/etc/" + name);
        Stream.of(
                        SYSTEM.stream(),
                        configuration,
                        Stream.concat(helpers.stream(), job.readable().stream()).map(Path::toString))
                .flatMap(paths -> paths)
                .distinct()
                .forEach(path -> words.addAll(List.of("--ro-bind-try", path, path)));
        String folder = job.folder().toString();
        words.addAll(List.of("--bind", folder, folder, "--chdir", folder));
        for (String mount : List.of("/dev", "/proc", "/")) {
            words.addAll(List.of("--remount-ro", mount));
        }
        words.addAll(builder.command());
        builder.command(words);
        // The user's environment may hold tokens.
        builder.environment().keySet().retainAll(Set.of("PATH"));
    }
}
