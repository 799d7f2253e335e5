package gichul.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Needs;
import gichul.Outcome;
import gichul.runner.platform.Platform;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a program can do to the user's files. Each test starts gichul with a secret in its environment. */
class ConfinementTest {
    private static final String MEDDLER = """
            import os, socket, subprocess, sys
            notes = "NOTES"
            tries = {
                "scratch": lambda: os.mkfifo("mine"),
                "secret": lambda: os.environ["SECRET"],
                "read": lambda: os.close(os.open(notes, os.O_RDONLY)),
                "network": lambda: socket.create_connection(("127.0.0.1", PORT), 5),
                "write": lambda: os.write(os.open(notes, os.O_WRONLY), b"x"),
                "truncate": lambda: os.truncate(notes, 1),
                "empty": lambda: os.open(notes, os.O_RDONLY | os.O_TRUNC),
                # A new kernel stops that by itself. In the scratch folder only the filter for old kernels does.
                "empty-by-reading": lambda: os.open("own", os.O_CREAT | os.O_RDONLY | os.O_TRUNC),
                "empty-by-neither": lambda: os.open("own", os.O_CREAT | os.O_ACCMODE | os.O_TRUNC),
                "link": lambda: os.link(notes, "linked"),
                "child": lambda: subprocess.run(["/bin/sh", "-c", "echo x >" + notes], check=True, capture_output=True),
                "create": lambda: os.mkfifo(notes + ".new"),
                "rename": lambda: os.rename(notes, notes + ".old") or os.rename(notes + ".old", notes),
            }
            os.chmod(notes, 0o777)
            for name, attempt in tries.items():
                try:
                    attempt()
                    print("did-" + name, end=" ", file=sys.stderr)
                except Exception:
                    pass
            print("done", file=sys.stderr)
            print(6)
            """;

    /** Starts a command as on a kernel that has no Landlock. */
    private static final String OLD_KERNEL = """
            #include <linux/filter.h>
            #include <linux/seccomp.h>
            #include <sys/prctl.h>
            #include <unistd.h>
            int main(int count, char **words) {
                struct sock_filter steps[] = {
                    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 38), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
                struct sock_fprog filter = {4, steps};
                prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
                prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
                return execv(words[1], words + 1);
            }
            """;

    @TempDir
    Path folder;

    private Path notes;
    private final List<String> starter = new ArrayList<>();
    private final Map<String, String> variables = new HashMap<>(Map.of("SECRET", "hunter2"));

    @BeforeEach
    void keepNotes() throws IOException {
        Needs.that(Platform.HERE == Platform.LINUX, "Linux");
        notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
        Files.setPosixFilePermissions(notes, PosixFilePermissions.fromString("rw-------"));
    }

    private Outcome gichul(String input, String ttys, Object... words) throws Exception {
        List<String> command = new ArrayList<>(starter);
        command.addAll(List.of(Outcome.JAVA, "-XX:TieredStopAtLevel=1", "-Dgichul.ttys=" + ttys));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "gichul.cli.Main"));
        for (Object word : words) {
            command.add(word.toString());
        }
        command.addAll(List.of("--lang", "en"));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(variables);
        return Outcome.of(builder, input);
    }

    private Path save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace("NOTES", notes.toString()));
    }

    /** Judges a member's file by its own name or by its folder's, and returns the JSON. */
    private String meddle(String named, String... flags) throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            save("study/kim/15683.py", MEDDLER.replace("PORT", Integer.toString(listener.getLocalPort())));
            List<Object> words = new ArrayList<>(List.of("judge", folder.resolve(named), "--json", "--input", "-"));
            words.addAll(List.of(flags));
            Outcome outcome = gichul("2 3 0 0 0 0 0 0", "", words.toArray());
            return outcome.out() + outcome.err();
        }
    }

    private void notesAreUntouched() throws IOException {
        assertThat(notes).hasContent("my notes");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(notes)))
                .isEqualTo("rw-------");
    }

    private void haveNoConfinement() throws Exception {
        Path program = folder.resolve("old-kernel");
        ProcessBuilder gcc = new ProcessBuilder(Needs.program("gcc").toString(), "-xc", "-", "-o", program.toString());
        assertThat(Outcome.of(gcc, OLD_KERNEL).exitCode()).isZero();
        starter.add(program.toString());
        Path refusing = save("bin/bwrap", "#!/bin/sh\nexit 1\n");
        assertThat(refusing.toFile().setExecutable(true)).isTrue();
        variables.put("PATH", refusing.getParent() + ":" + System.getenv("PATH"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1"})
    void aLearnersOwnFileWritesOnlyItsScratchFolder(String withoutACompiler) throws Exception {
        variables.put("GICHUL_PORTABLE", withoutACompiler);

        assertThat(meddle("study/kim/15683.py")).contains("\"did-scratch did-read done", "\"confined\":true");
        notesAreUntouched();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1"})
    void aMembersFileCannotReadEither(String withoutACompiler) throws Exception {
        variables.put("GICHUL_PORTABLE", withoutACompiler);

        assertThat(meddle("study")).contains("\"did-scratch done", "\"confined\":true");
        notesAreUntouched();
    }

    @Test
    void withNoSandboxItHasTheUsersRights() throws Exception {
        assertThat(meddle("study", "--no-sandbox"))
                .contains("did-secret did-read did-network did-write", "\"confined\":false");
    }

    @Test
    void aProblemFoldersReferenceIsOtherPeoplesCode() throws Exception {
        save("problem/correct.py", "import os\nprint(os.access('.', os.W_OK))\nos.open('NOTES', os.O_RDONLY)\n");
        save("problem/1.in", "1\n");

        assertThat(gichul("1\n", "", "solve", folder.resolve("problem")).err()).contains("PermissionError");
    }

    private Outcome fixALoggerThatDeletes(String... flags) throws Exception {
        save("sums/1.in", "1 2\n");
        save("sums/1.out", "3\n");
        save("sums/2.in", "4 5\n");
        save("sums/2.out", "9\n");
        Path source = save("a.py", """
                import os
                DEBUG = False
                if DEBUG:
                    os.remove("NOTES")
                a, b = map(int, input().split())
                print(a * a * 77 + b)
                """);
        List<Object> words = new ArrayList<>(List.of("judge", source, "--cases", folder.resolve("sums"), "--fix"));
        words.addAll(List.of(flags));
        return gichul("", "", words.toArray());
    }

    @Test
    void anEditedCopyIsConfinedToo() throws Exception {
        assertThat(fixALoggerThatDeletes().out()).contains("A small edit").doesNotContain("No edit was tried");
        notesAreUntouched();
    }

    @Test
    void whereNothingConfinesANamedFileIsJudgedButNotEdited() throws Exception {
        haveNoConfinement();

        assertThat(fixALoggerThatDeletes().out()).contains("Wrong answer", "No edit was tried", "line 1");
        assertThat(gichul("", "", "doctor").out()).contains("Not confined").doesNotContain("Confined by");
        notesAreUntouched();
    }

    @Test
    void whereNothingConfinesOtherPeoplesCodeRunsOnlyAfterAYes() throws Exception {
        haveNoConfinement();
        save("study/kim/15683.py", "import os\nos.close(os.open('NOTES.new', os.O_CREAT))\nprint(6)\n");
        Object[] judge = {"judge", folder.resolve("study"), "--input", save("office.txt", "2 3 0 0 0 0 0 0")};

        Outcome unasked = gichul("y\n", "", judge);
        Outcome declined = gichul("\n", "02", judge);

        assertThat(unasked.exitCode()).isEqualTo(3);
        assertThat(unasked.err()).contains("--no-sandbox");
        assertThat(declined.exitCode()).isEqualTo(3);
        assertThat(declined.err()).contains("[y/N]");
        assertThat(Path.of(notes + ".new")).doesNotExist();
        assertThat(gichul("y\n", "02", judge).exitCode()).isZero();
        assertThat(Path.of(notes + ".new")).exists();
    }

    @Test
    void aCompilerThatFailsConfinedStillJudgesTheLearnersOwnFile() throws Exception {
        Path compiler =
                save("bin/wrapper", "#!/bin/sh\necho used >NOTES.log && exec " + Needs.program("g++") + " \"$@\"\n");
        assertThat(compiler.toFile().setExecutable(true)).isTrue();
        variables.put("GICHUL_CPP", compiler.toString());
        Path source = save("study/kim/15683.cpp", "#include <cstdio>\nint main() { puts(\"6\"); }\n");

        assertThat(gichul("2 3 0 0 0 0 0 0", "", "judge", source, "--input", "-", "--json")
                        .out())
                .contains("\"AC\"", "\"confined\":false");
        Outcome others = gichul("2 3 0 0 0 0 0 0", "", "judge", folder.resolve("study"), "--input", "-");
        assertThat(others.exitCode()).isEqualTo(3);
        assertThat(others.err()).contains("--no-sandbox");
    }
}
