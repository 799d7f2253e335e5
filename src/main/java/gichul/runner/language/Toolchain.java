package gichul.runner.language;

import gichul.runner.platform.CCompiler;
import gichul.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How one language is built and run, and how its errors read. */
public interface Toolchain {
    /** Writes an adapted copy of the source into the folder, under a plain name, and says how to build and run it. */
    BuildPlan prepare(Source source, Path tool, Path folder, SubmissionRules rules);

    /** Returns how to compile the prepared copy faster. The first call on a machine may have to fill the cache. */
    default Shortcut shortcut(Source source, Path tool, Path folder, SubmissionRules rules, CompilerRunner runner) {
        return Shortcut.NONE;
    }

    /** Returns how to compile the sanitized build faster. */
    default Shortcut sanitizedShortcut(Source source, Path tool, Path folder, CompilerRunner runner) {
        return Shortcut.NONE;
    }

    /** Returns the text that a trial build loads to run this source, in a language that needs no compiling. */
    default String loadable(Source source) {
        return "";
    }

    /** Returns the lines of the copy at which the compiler found errors. */
    default Set<Integer> errorLines(String diagnostics) {
        return Set.of();
    }

    /** Returns the name of the copy. */
    String fileName();

    /** Returns a program that must compile. If it does not, the compiler is broken and the learner is not to blame. */
    String trivialProgram();

    ProgramError compileError(Source source, String diagnostics);

    /**
     * A later standard of the language than the online judge's default.
     *
     * @param flags select it, at the end of a command
     * @param warnings are due if the program compiles only with it
     */
    record NewerStandard(List<String> flags, List<Warning> warnings) {}

    /** Returns a standard under which these errors might not be errors. */
    default Optional<NewerStandard> newerStandard(Source source, String diagnostics) {
        return Optional.empty();
    }

    /** Returns the prepared copy, rewritten without something that this compiler lacks and the online judge's has. */
    default Optional<String> workaround(Source copy, String diagnostics) {
        return Optional.empty();
    }

    /** Returns an explanation if these errors may be the fault of this compiler. No verdict is then given. */
    default Optional<Message> shortcoming(Source source, String diagnostics) {
        return Optional.empty();
    }

    /** Returns which bad accesses can be found. Java and Python find all of them by themselves. */
    default CCompiler.Checks checks() {
        return CCompiler.Checks.ALL;
    }

    /** Asks the compiler which lines of the prepared copy the exam's older version of the language would reject. */
    default List<Warning> tooNewForExam(Source source, Path tool, Path folder, CompilerRunner runner) {
        return List.of();
    }

    /** Returns where the prepared copy needs a library that an online judge lacks, though this machine may have it. */
    default List<Warning> outsideLibrary(Source source, Path tool, Path folder, CompilerRunner runner) {
        return List.of();
    }

    /** Returns the exception or failed assertion that standard error tells of. */
    Optional<ProgramError> crash(String errors);
}
