package gichul.runner;

import gichul.runner.platform.Platform;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** C and C++, with the system's GCC or Clang. */
record CToolchain(String fileName, List<String> dialect) implements Toolchain {
    static final CToolchain CPP = new CToolchain("main.cpp", List.of("-std=gnu++17"));

    /** Newer compilers refuse old C that the online judge accepts. */
    static final CToolchain C = new CToolchain(
            "main.c", List.of("-std=gnu11", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int"));

    static final Pattern PLACE = Pattern.compile("\\bmain\\.c(?:pp)?:(\\d+)");

    private static final List<String> OPTIMISED = List.of("-w", "-O2");
    private static final List<String> DRAFT = List.of("-w", "-O0");
    private static final List<String> SANITIZED =
            List.of("-w", "-g1", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS");

    private static final List<String> EXAM = List.of("-std=gnu++14", "-pedantic");

    private static final Pattern ERROR =
            Pattern.compile("(?:error: |(?=undefined reference)|(?=Undefined symbols))(.*)");
    private static final Pattern ERROR_PLACE =
            Pattern.compile(PLACE + "[\\d:]* +(?:fatal error|error|required from here)");
    private static final Pattern ASSERTION = Pattern.compile("Assertion .*");
    private static final Pattern EXCEPTION =
            Pattern.compile("(?:instance of '|exception of type )([\\w:]+)'?(?:\\s+what\\(\\):)? *(.*)");

    @Override
    public BuildPlan prepare(Source source, Path compiler, Path folder, SubmissionRules rules) {
        CAdapter adapted = new CAdapter(source);
        Scratch.write(folder.resolve(fileName), adapted.text());
        Scratch.copy(CToolchain.class, "gichul_files.h", folder.resolve("gichul_files.h"));
        // Clang on macOS has no such header. The folder is searched last, so GCC keeps its own.
        Scratch.copy(CToolchain.class, "stdc++.h", folder.resolve("missing/bits/stdc++.h"));
        List<String> compile = BuildPlan.command(
                command(compiler),
                hooks(adapted),
                fileName,
                "-lm",
                Platform.HERE.stackLinkerFlags(rules.resourceLimits().stackMegabytes()));
        String program = Platform.HERE.executable("program");
        String sanitized = Platform.HERE.executable("sanitized");
        if (rules.draft()) {
            Scratch.copy(CToolchain.class, "gichul_draft.h", folder.resolve("gichul_draft.h"));
        }
        List<String> flags = rules.draft() ? BuildPlan.command(DRAFT, "-include", "gichul_draft.h") : OPTIMISED;
        boolean isTrusted = rules.purpose() == SubmissionRules.Purpose.TRUSTED;
        return new BuildPlan(
                BuildPlan.command(compile, flags, "-o", program),
                BuildPlan.command(folder.resolve(program)),
                List.of(),
                List.of(),
                isTrusted ? List.of() : BuildPlan.command(compile, SANITIZED, "-o", sanitized),
                isTrusted ? List.of() : BuildPlan.command(folder.resolve(sanitized)),
                adapted.warnings());
    }

    private static List<String> hooks(CAdapter adapted) {
        return adapted.opensFiles() ? List.of("-include", "gichul_files.h") : List.of();
    }

    private List<String> command(Path compiler) {
        return BuildPlan.command(
                compiler, dialect, "-pipe", "-pthread", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "missing");
    }

    @Override
    public Shortcut shortcut(Source source, Path compiler, Path folder, SubmissionRules rules, CompilerRunner runner) {
        return precompiled(
                source, BuildPlan.command(command(compiler), rules.draft() ? DRAFT : OPTIMISED), folder, runner);
    }

    @Override
    public Shortcut sanitizedShortcut(Source source, Path compiler, Path folder, CompilerRunner runner) {
        Shortcut header = precompiled(source, BuildPlan.command(command(compiler), SANITIZED), folder, runner);
        // Gold takes a quarter of the time. The build that gives the verdict is linked as the online judge links it.
        return Files.isExecutable(compiler.resolveSibling("ld.gold")) ? header.with("-fuse-ld=gold") : header;
    }

    private static Shortcut precompiled(Source source, List<String> command, Path folder, CompilerRunner runner) {
        return source.language() == ProgrammingLanguage.CPP
                ? PrecompiledHeader.shortcut(new Code(source), command, folder, runner)
                : Shortcut.NONE;
    }

    @Override
    public String trivialProgram() {
        return "#include <" + (fileName.endsWith(".c") ? "stdio.h" : "cstdio") + ">\nint main() { return 0; }\n";
    }

    @Override
    public ProgramError compileError(Source source, String diagnostics) {
        String own = diagnostics.replace(CAdapter.VOID_MAIN, "main");
        Matcher error = ERROR.matcher(own);
        ProgramError fault = ProgramError.quoting(
                error.find() ? error.group(1) : own, ProgramError.firstLine(ERROR_PLACE, own), own);
        return CAdvice.on(source, own).map(fault::withCause).orElse(fault);
    }

    @Override
    public Set<Integer> errorLines(String diagnostics) {
        return ProgramError.allLines(ERROR_PLACE, diagnostics);
    }

    @Override
    public Optional<NewerStandard> newerStandard(Source source, String diagnostics) {
        // The headers of C++20 include more of each other, which would hide a missing one.
        if (source.language() != ProgrammingLanguage.CPP
                || !CppStandards.couldBeNewer(source, diagnostics)
                || CAdvice.on(source, diagnostics).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(new NewerStandard(
                // Older compilers know C++20 only by this name.
                List.of("-std=gnu++2a"),
                Warning.ofTooNew(CppStandards.tooNew(source, diagnostics), "newer-standard", "C++17")));
    }

    @Override
    public List<Warning> tooNewForExam(Source source, Path compiler, Path folder, CompilerRunner runner) {
        if (source.language() != ProgrammingLanguage.CPP) {
            return List.of();
        }
        List<String> command = BuildPlan.command(command(compiler), EXAM);
        Run run = runner.run(
                BuildPlan.command(command, "-fsyntax-only", hooks(new CAdapter(source)), fileName),
                folder,
                precompiled(source, command, folder, runner));
        return Warning.ofTooNew(CppStandards.tooNew(source, run.errors()), "exam-version", "C++14");
    }

    @Override
    public Optional<ProgramError> crash(String errors) {
        Matcher assertion = ASSERTION.matcher(errors);
        if (assertion.find()) {
            return Optional.of(ProgramError.quoting(assertion.group(), ProgramError.firstLine(PLACE, errors), errors));
        }
        return EXCEPTION
                .matcher(errors)
                .results()
                .findFirst()
                .map(thrown -> ProgramError.quoting(thrown.group(1) + " " + thrown.group(2), 0, errors));
    }
}
