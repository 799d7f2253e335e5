package gichul.runner.python;

import gichul.runner.language.BuildPlan;
import gichul.runner.language.Code;
import gichul.runner.language.CompilerRunner;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.language.SubmissionRules;
import gichul.runner.language.Toolchain;
import gichul.runner.language.Warning;
import gichul.runner.platform.Platform;
import gichul.runner.platform.Scratch;
import gichul.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Python 3, with CPython or PyPy. */
public final class PythonToolchain implements Toolchain {
    static final List<String> FLAGS = List.of("-W", "ignore", "-X", "utf8", "-B");

    private static final Pattern PLACE = Pattern.compile("File \"[^\"\n]*\\bmain\\.py\", line (\\d+)");
    private static final Pattern THROWN = Pattern.compile("(?m)^[\\w.]+(?::.*)?$");
    private static final Pattern MISSING_MODULE =
            Pattern.compile("ModuleNotFoundError|ImportError: attempted relative");
    private static final String PROFILER = "gichul_profile.py";
    private static final String CHECK_SYNTAX = "compile(open('main.py', 'rb').read(), 'main.py', 'exec')";

    /** A program that uses one of these could notice that it runs in a forked interpreter, so it gets no warm runs. */
    private static final String SHARED_STATE =
            "\\b(multiprocessing|subprocess|fork|resource|signal|inspect|_getframe|modules)\\b";

    @Override
    public BuildPlan prepare(Source source, Path python, Path folder, SubmissionRules rules) {
        Code code = new Code(source);
        if (rules.trial()) {
            Scratch.copy(PythonToolchain.class, "gichul_trial.py", folder.resolve(fileName()));
        } else {
            Scratch.write(folder.resolve(fileName()), loadable(source));
        }
        for (String helper : List.of("gichul_files.py", "gichul_warm.py")) {
            Scratch.copy(PythonToolchain.class, helper, folder.resolve(helper));
        }
        List<Path> profiler = rules.profiled() ? List.of(folder.resolve(PROFILER)) : List.of();
        profiler.forEach(file -> Scratch.copy(PythonToolchain.class, PROFILER, file));
        List<String> start = BuildPlan.command(python, FLAGS);
        return new BuildPlan(
                BuildPlan.command(start, "-S", "-c", CHECK_SYNTAX),
                BuildPlan.command(start, profiler, folder.resolve(fileName())),
                List.of(),
                Platform.HERE.canFork() && !code.has(SHARED_STATE)
                        ? BuildPlan.command(
                                start,
                                folder.resolve("gichul_warm.py"),
                                rules.resourceLimits().memoryMegabytes(),
                                !rules.trial() && PlainPython.is(code) ? "in-place" : "forking")
                        : List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    @Override
    public String loadable(Source source) {
        Code code = new Code(source);
        PythonFiles.redirect(code);
        // The copy is UTF-8, whatever the original declared.
        return code.edited().replaceFirst("\\A(.*\n)??([ \\t]*#.*coding[:=][ \\t]*)[-\\w.]+", "$1$2utf-8");
    }

    @Override
    public String fileName() {
        return "main.py";
    }

    @Override
    public String trivialProgram() {
        return "pass";
    }

    @Override
    public ProgramError compileError(Source source, String diagnostics) {
        String own = diagnostics.replaceFirst("(?s)^Traceback.*?(?=  File \"main\\.py\")", "");
        return fault(own, own).orElseGet(() -> ProgramError.quoting(own, 0, own));
    }

    @Override
    public List<Warning> tooNewForExam(Source source, Path python, Path folder, CompilerRunner runner) {
        return new PythonNeeds(python, folder, runner).tooNewForExam();
    }

    @Override
    public List<Warning> outsideLibrary(Source source, Path python, Path folder, CompilerRunner runner) {
        return new PythonNeeds(python, folder, runner).outsideLibrary(source);
    }

    @Override
    public Optional<ProgramError> crash(String errors) {
        int traceback = errors.lastIndexOf("Traceback (most recent call last)");
        // A long traceback may have lost its first line.
        return traceback < 0 && !PLACE.matcher(errors).find()
                ? Optional.empty()
                : fault(errors.substring(Math.max(traceback, 0)), errors).map(PythonToolchain::withAdvice);
    }

    private static ProgramError withAdvice(ProgramError fault) {
        return MISSING_MODULE.matcher(fault.cause().in(Language.ENGLISH)).lookingAt()
                ? fault.withCause(Source.TEXTS.message("missing-module", fault.cause()))
                : fault;
    }

    /** A traceback ends with its innermost frame, and then the exception. */
    private static Optional<ProgramError> fault(String traceback, String details) {
        Optional<MatchResult> innermost = PLACE.matcher(traceback).results().reduce((outer, inner) -> inner);
        return THROWN.matcher(
                        traceback.substring(innermost.map(MatchResult::end).orElse(0)))
                .results()
                .findFirst()
                .map(thrown -> ProgramError.quoting(
                        thrown.group(),
                        innermost.map(place -> Integer.parseInt(place.group(1))).orElse(0),
                        details));
    }
}
