package gichul.runner.c;

import gichul.runner.language.BuildPlan;
import gichul.runner.language.Code;
import gichul.runner.language.CompilerRunner;
import gichul.runner.language.ProgramError;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Shortcut;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.language.Toolchain;
import gichul.runner.language.Warning;
import gichul.runner.platform.CCompiler;
import gichul.runner.platform.Platform;
import gichul.runner.platform.Run;
import gichul.runner.platform.Scratch;
import gichul.runner.platform.Tool;
import gichul.runner.platform.Toolbox;
import gichul.text.Language;
import gichul.text.LineNumbers;
import gichul.text.Message;
import gichul.text.Printable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C and C++, with the system's GCC or Clang. */
public record CToolchain(boolean cpp, CCompiler compiler) implements Toolchain {
    static final Pattern PLACE = Pattern.compile("\\bmain\\.c(?:pp)?:(\\d+)");

    /** From version 14 on, GCC refuses old C that the online judge accepts. Earlier ones ignore this flag. */
    private static final List<String> OLD_C_FOR_GCC = List.of("-fpermissive");

    /** Clang refuses old C too, and has a flag for each kind. It ignores the flags that it does not know. */
    private static final List<String> OLD_C_FOR_CLANG = List.of(
            "-Wno-implicit-function-declaration",
            "-Wno-implicit-int",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
            "-Wno-incompatible-function-pointer-types",
            "-Wno-return-type",
            "-Wno-return-mismatch");

    private static final List<String> OPTIMISED = List.of("-w", "-O2");
    private static final List<String> TRIAL = List.of("-w", "-O0");
    private static final List<String> SANITIZED =
            List.of("-w", "-g1", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS");

    /** Given to the preprocessor, a flag reaches the compiler but not the linker, which would ask for the library. */
    private static final List<String> CHECKED_WITHOUT_LIBRARY = List.of(
            "-w",
            "-D_GLIBCXX_ASSERTIONS",
            "-Xpreprocessor",
            "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,return");

    private static final String CHECKS = "gichul_checks.c";
    private static final List<String> EXAM = List.of("-std=gnu++14", "-pedantic");

    private static final Pattern ERROR =
            Pattern.compile("(?:error: |(?=undefined reference)|(?=Undefined symbols)|(?=error LNK))(.*)");
    private static final Pattern ERROR_PLACE =
            Pattern.compile(PLACE + "[\\d:]* +(?:fatal error|error|required from here)");

    /** Returns the toolchain for the compiler that this machine has. */
    public static Toolchain of(Tool tool, Toolbox tools) {
        CCompiler compiler = tools.compilerAt(tools.require(tool));
        return compiler.family() == CCompiler.Family.MSVC
                ? new MsvcToolchain(tool == Tool.CPP, compiler)
                : new CToolchain(tool == Tool.CPP, compiler);
    }

    @Override
    public String fileName() {
        return CSources.fileName(cpp);
    }

    @Override
    public BuildPlan prepare(Source source, Path tool, Path folder, SubmissionRules rules) {
        CSources sources = CSources.write(source, compiler, folder, rules);
        List<String> compile = BuildPlan.command(
                command(),
                including(sources.forcedHeaders()),
                fileName(),
                sources.companions(),
                compiler.linkingFlags(rules.resourceLimits().stackMegabytes()));
        String program = Platform.HERE.executable("program");
        String sanitized = Platform.HERE.executable("sanitized");
        boolean isChecked = rules.isInspected() && checks() != CCompiler.Checks.NONE;
        List<String> reporter = checks() == CCompiler.Checks.INDICES ? List.of(CHECKS) : List.of();
        reporter.forEach(name -> Scratch.copy(CToolchain.class, name, folder.resolve(name)));
        List<String> flags = rules.checkedTrial()
                ? BuildPlan.command(checkingFlags(), stoppingFlags(), reporter)
                : rules.trial() ? TRIAL : OPTIMISED;
        return new BuildPlan(
                BuildPlan.command(compile, flags, "-o", program),
                BuildPlan.command(folder.resolve(program)),
                List.of(),
                List.of(),
                isChecked ? BuildPlan.command(compile, checkingFlags(), reporter, "-o", sanitized) : List.of(),
                isChecked ? BuildPlan.command(folder.resolve(sanitized)) : List.of(),
                sources.warnings());
    }

    @Override
    public CCompiler.Checks checks() {
        return compiler.checks();
    }

    private List<String> checkingFlags() {
        return checks() == CCompiler.Checks.ALL ? SANITIZED : CHECKED_WITHOUT_LIBRARY;
    }

    /** A checked trial build ends at its first finding, and a local variable with no value starts as junk and never as 0. */
    private List<String> stoppingFlags() {
        return BuildPlan.command(
                checks() == CCompiler.Checks.ALL ? List.of("-g0", "-DGICHUL_SANITIZED") : List.of(),
                compiler.canFillLocals() ? List.of("-ftrivial-auto-var-init=pattern") : List.of());
    }

    private static List<String> including(List<String> headers) {
        return headers.stream().flatMap(name -> Stream.of("-include", name)).toList();
    }

    /** The folder of missing headers is searched last, so GCC keeps its own. */
    private List<String> command() {
        List<String> oldC = compiler.family() == CCompiler.Family.GCC ? OLD_C_FOR_GCC : OLD_C_FOR_CLANG;
        List<String> dialect = cpp
                ? List.of(compiler.isOld() ? "-std=gnu++14" : "-std=gnu++17")
                : BuildPlan.command("-std=gnu11", oldC);
        return BuildPlan.command(
                compiler.path(),
                dialect,
                compiler.compilingFlags(),
                "-DONLINE_JUDGE",
                "-DBOJ",
                compiler.isMinGw() ? List.of("-isystem", CSources.OVERRIDING_FOLDER) : List.of(),
                "-idirafter",
                CSources.FALLBACK_FOLDER);
    }

    @Override
    public Shortcut shortcut(Source source, Path tool, Path folder, SubmissionRules rules, CompilerRunner runner) {
        return rules.checkedTrial()
                ? sanitizedShortcut(source, tool, folder, runner)
                : precompiled(source, BuildPlan.command(command(), rules.trial() ? TRIAL : OPTIMISED), folder, runner);
    }

    @Override
    public Shortcut sanitizedShortcut(Source source, Path tool, Path folder, CompilerRunner runner) {
        Shortcut header = precompiled(source, BuildPlan.command(command(), checkingFlags()), folder, runner);
        // The gold linker takes a quarter of the usual time. Only checked builds use it, so that the verdict's build is
        // linked as on the online judge.
        return Files.isExecutable(tool.resolveSibling("ld.gold")) ? header.with("-fuse-ld=gold") : header;
    }

    private static Shortcut precompiled(Source source, List<String> command, Path folder, CompilerRunner runner) {
        return source.language() == ProgrammingLanguage.CPP
                ? PrecompiledHeader.shortcut(new Code(source), command, folder, runner)
                : Shortcut.NONE;
    }

    @Override
    public String trivialProgram() {
        return "#include <" + (cpp ? "cstdio" : "stdio.h") + ">\nint main() { return 0; }\n";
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
        if (!cpp
                || compiler.isOld()
                || !CppStandards.couldBeNewer(source, diagnostics)
                || CAdvice.on(source, diagnostics).isPresent()) {
            return Optional.empty();
        }
        // Older compilers know C++20 only by this name.
        return Optional.of(CppStandards.newer("-std=gnu++2a", source, diagnostics));
    }

    @Override
    public List<Warning> tooNewForExam(Source source, Path tool, Path folder, CompilerRunner runner) {
        if (!cpp) {
            return List.of();
        }
        List<String> command = BuildPlan.command(command(), EXAM);
        List<String> hooks = including(new CAdapter(source).opensFiles() ? List.of("gichul_files.h") : List.of());
        Run run = runner.run(
                BuildPlan.command(command, "-fsyntax-only", hooks, fileName()),
                folder,
                precompiled(source, command, folder, runner));
        return CppStandards.tooNewForExam(source, run.errors());
    }

    @Override
    public Optional<String> workaround(Source copy, String diagnostics) {
        return Optional.of(diagnostics)
                .filter(said -> cpp && compiler.family() != CCompiler.Family.GCC && said.contains(VariableArrays.ERROR))
                .map(said -> VariableArrays.rewritten(copy, said))
                .filter(text -> !text.equals(copy.text()));
    }

    @Override
    public Optional<Message> shortcoming(Source source, String diagnostics) {
        ProgramError error = compileError(source, diagnostics);
        if (cpp && compiler.isOld()) {
            return Optional.of(Source.TEXTS.message(
                    "old-compiler-failed",
                    tooOld(compiler),
                    error.line() > 0 ? "(" + source.shortName() + ":" + error.line() + ")" : "",
                    error.cause()));
        }
        // In C, GCC refuses such an array too, so there it is a real compile error.
        boolean onlyClangMinds = cpp
                && compiler.family() != CCompiler.Family.GCC
                && error.cause().in(Language.ENGLISH).startsWith(VariableArrays.ERROR);
        return onlyClangMinds
                ? Optional.of(Source.TEXTS.message("clang-lacks.array", LineNumbers.of(error.line())))
                : Optional.empty();
    }

    public static Message tooOld(CCompiler compiler) {
        return Source.TEXTS.message(
                "old-compiler", Printable.line(compiler.version()), Tool.howToInstallGcc(compiler.platform()));
    }

    @Override
    public Optional<ProgramError> crash(String errors) {
        return CCrash.in(errors);
    }
}
