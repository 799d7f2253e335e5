package gichul.runner.c;

import gichul.runner.language.BuildPlan;
import gichul.runner.language.Code;
import gichul.runner.language.CompilerRunner;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.language.Toolchain;
import gichul.runner.language.Warning;
import gichul.runner.platform.CCompiler;
import gichul.runner.platform.Run;
import gichul.runner.platform.Tool;
import gichul.text.LineNumbers;
import gichul.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;

/** C and C++, with the compiler of Visual Studio. It has no checked build and no precompiled header. */
record MsvcToolchain(boolean cpp, CCompiler compiler) implements Toolchain {
    private static final String PROGRAM = "program.exe";
    private static final Set<String> NOT_CONSTANT = Set.of("C2131", "C2057");
    private static final Set<String> NARROWING = Set.of("C2397", "C2398");

    /** What only GCC and Clang have, apart from the functions that gichul_msvc.h supplies. */
    private static final String GNU_ONLY =
            "\\b(__int128\\w*|__builtin_(?!memset|(?:popcount|clz|ctz)(?:ll)?\\b)\\w+|__gnu_\\w+|__typeof\\w*|typeof|\\w+_unlocked)\\b"
                    + "|<((?:unistd|ext/[\\w/]+|sys/(?:mman|time|resource))\\.h\\w*)>";

    @Override
    public String fileName() {
        return CSources.fileName(cpp);
    }

    @Override
    public BuildPlan prepare(Source source, Path tool, Path folder, SubmissionRules rules) {
        CSources sources = CSources.write(source, compiler, folder, rules);
        return new BuildPlan(
                BuildPlan.command(
                        command(cpp ? "c++17" : "c11", sources.forcedHeaders()),
                        sources.companions(),
                        rules.trial() ? "/Od" : "/O2",
                        compiler.linkingFlags(rules.resourceLimits().stackMegabytes()),
                        "/Fe" + PROGRAM),
                BuildPlan.command(folder.resolve(PROGRAM)),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                sources.warnings());
    }

    private List<String> command(String standard, List<String> forcedHeaders) {
        return BuildPlan.command(
                compiler.path(),
                compiler.compilingFlags(),
                "/w",
                "/std:" + standard,
                "/DONLINE_JUDGE",
                "/DBOJ",
                "/I" + CSources.FALLBACK_FOLDER,
                forcedHeaders.stream().map(name -> "/FI" + name).toList(),
                fileName());
    }

    @Override
    public CCompiler.Checks checks() {
        return compiler.checks();
    }

    @Override
    public String trivialProgram() {
        return "#include <stdio.h>\nint main() { return 0; }\n";
    }

    @Override
    public ProgramError compileError(Source source, String diagnostics) {
        // The compiler starts by printing the file's name.
        String own = diagnostics.replace(CAdapter.VOID_MAIN, "main").replaceFirst("(?m)^main\\.c(pp)?\\R", "");
        ProgramError fault = MsvcError.allIn(own).stream()
                .findFirst()
                .map(error -> ProgramError.quoting(error.code() + ": " + error.text(), error.line(), own))
                .orElseGet(() -> ProgramError.quoting(own, 0, own));
        return CAdvice.on(source, MsvcError.inGccsWords(own))
                .map(fault::withCause)
                .orElse(fault);
    }

    @Override
    public Set<Integer> errorLines(String diagnostics) {
        return MsvcError.allIn(diagnostics).stream()
                .map(MsvcError::line)
                .filter(line -> line > 0)
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<NewerStandard> newerStandard(Source source, String diagnostics) {
        String errors = MsvcError.inGccsWords(diagnostics);
        if (!cpp || errors.isEmpty() || CAdvice.on(source, errors).isPresent()) {
            return Optional.empty();
        }
        // Of two standards on a command line, the last counts.
        return Optional.of(CppStandards.newer("/std:c++latest", source, errors));
    }

    @Override
    public List<Warning> tooNewForExam(Source source, Path tool, Path folder, CompilerRunner runner) {
        if (!cpp) {
            return List.of();
        }
        List<String> headers = BuildPlan.command(
                "gichul_msvc.h", new CAdapter(source).opensFiles() ? List.of("gichul_files.h") : List.of());
        Run run = runner.run(BuildPlan.command(command("c++14", headers), "/Zs"), folder);
        return CppStandards.tooNewForExam(source, MsvcError.inGccsWords(run.output()));
    }

    @Override
    public Optional<Message> shortcoming(Source source, String diagnostics) {
        return MsvcError.allIn(diagnostics).stream()
                .findFirst()
                .flatMap(error -> lacked(source, error)
                        .map(what -> Source.TEXTS.message(
                                "msvc-lacks",
                                LineNumbers.of(error.line()),
                                what,
                                Tool.howToInstallGcc(compiler.platform()))));
    }

    private static Optional<Message> lacked(Source source, MsvcError error) {
        Code code = new Code(source);
        Predicate<MatchResult> onItsLine = found -> code.line(found.start()) == error.line();
        // Outside a function, GCC wants a constant length too.
        if (NOT_CONSTANT.contains(error.code())
                && code.find("\\w\\s*\\[[^]]*[A-Za-z_]").stream()
                        .filter(onItsLine)
                        .anyMatch(array -> code.depth(array.start()) > 0)) {
            return Optional.of(Source.TEXTS.message("msvc-lacks.array"));
        }
        if (NARROWING.contains(error.code())) {
            return Optional.of(Source.TEXTS.message("msvc-lacks.narrowing"));
        }
        return code.find(GNU_ONLY).stream()
                .filter(onItsLine)
                .findFirst()
                .map(found -> Source.TEXTS.message("msvc-lacks.name", Code.firstGroup(found)));
    }

    @Override
    public Optional<ProgramError> crash(String errors) {
        return CCrash.in(errors);
    }
}
