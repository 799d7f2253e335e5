package gichul.runner.c;

import gichul.runner.language.BuildPlan;
import gichul.runner.language.Code;
import gichul.runner.language.CompilerRunner;
import gichul.runner.language.Shortcut;
import gichul.runner.platform.Cache;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** GCC's {@code bits/stdc++.h} or a generator's {@code testlib.h}, compiled once. Reading it is most of a compile. */
public final class PrecompiledHeader {
    /** Where a build folder holds {@code testlib.h}, if it does. The compiler looks there last. */
    public static final String TESTLIB = "missing/testlib.h";

    private static final String NAME = "library.h";
    private static final String TEXT = "#include <bits/stdc++.h>\n";

    /**
     * The lines that may come before the include without changing its meaning: standard headers, and switches for
     * Visual Studio's warnings.
     */
    private static final String HARMLESS = "include[ \\t]*<(?:[a-z_]+|(?:stdio|stdlib|string|math|limits)\\.h)>"
            + "|define[ \\t]+_CRT_\\w+[ \\t\\d]*|pragma[ \\t]+warning\\b[^\\\\\n]*";

    private PrecompiledHeader() {}

    /** A macro, a pragma or any code before the include may change what the header means. */
    private static boolean suits(Code code) {
        return code.has(
                "\\A(?:\\s*+#[ \\t]*(?:" + HARMLESS + ")[ \\t]*\n)*+\\s*+#[ \\t]*include[ \\t]*<bits/stdc\\+\\+\\.h>");
    }

    /** The command is the compiler with its flags, and names no file. */
    static Shortcut shortcut(Code code, List<String> command, Path folder, CompilerRunner runner) {
        if (!Files.isRegularFile(folder.resolve(TESTLIB))) {
            return suits(code) ? shortcut(TEXT, command, folder, runner) : Shortcut.NONE;
        }
        try {
            String testlib = Files.readString(folder.resolve(TESTLIB));
            return shortcut(testlib + "\n" + (code.has("<bits/stdc\\+\\+\\.h>") ? TEXT : ""), command, folder, runner);
        } catch (IOException unreadable) {
            return Shortcut.NONE;
        }
    }

    private static Shortcut shortcut(String text, List<String> command, Path folder, CompilerRunner runner) {
        // This prints the compiler's version, its checksum, its flags and where it looks for headers.
        Run identity = runner.run(BuildPlan.command(command, "-v", "-fsyntax-only", "-x", "c++", "-"), folder);
        if (!identity.succeeded() || !identity.errors().contains("Compiler executable checksum")) {
            return Shortcut.NONE;
        }
        return Cache.ofUser()
                .entry("header", List.of(text, identity.errors()), unfinished -> {
                    Scratch.write(unfinished.resolve(NAME), text);
                    return runner.run(BuildPlan.command(command, "-x", "c++-header", NAME), unfinished)
                            .succeeded();
                })
                .map(entry -> new Shortcut(BuildPlan.command("-include", entry.resolve(NAME)), List.of(entry)))
                .orElse(Shortcut.NONE);
    }
}
