package gichul.runner.python;

import gichul.runner.language.BuildPlan;
import gichul.runner.language.Code;
import gichul.runner.language.CompilerRunner;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.language.Warning;
import gichul.runner.platform.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Asks {@code gichul_needs.py} what the prepared copy of a Python program needs that a judge may lack. */
record PythonNeeds(Path python, Path folder, CompilerRunner runner) {
    private static final String SCRIPT = "gichul_needs.py";
    private static final Pattern FOUND = Pattern.compile("(?m)^(\\d{1,9}) (.+) (\\S+)$");

    /** Most programs import only these modules, and the script need not be run for them. */
    private static final String USUAL = "(?:sys|os|io|collections|itertools|heapq|copy|math|bisect|functools|typing"
            + "|threading|pprint|time|re|operator|dataclasses)\\b";

    List<Warning> outsideLibrary(Source source) {
        Code code = new Code(source);
        boolean importsMore = code.has("(?:^|[;:])[ \\t]*(?:from[ \\t]++(?!" + USUAL + ")"
                + "|import[ \\t]++(?:[\\w. \\t]+,[ \\t]*+)*(?!" + USUAL + "))");
        return importsMore
                ? ask("library", (line, found) -> Warning.at(line, "outside-library", found.group(2)))
                : List.of();
    }

    List<Warning> tooNewForExam() {
        return ask(
                "version",
                (line, found) ->
                        Warning.at(line, "exam-version.python", ProgramError.quoted(found.group(2)), found.group(3)));
    }

    private List<Warning> ask(String question, BiFunction<Integer, MatchResult, Warning> warning) {
        Scratch.copy(PythonNeeds.class, SCRIPT, folder.resolve(SCRIPT));
        List<String> command = BuildPlan.command(python, PythonToolchain.FLAGS, "-S", SCRIPT, question);
        SortedMap<Integer, Warning> byLine = new TreeMap<>();
        FOUND.matcher(runner.run(command, folder).output())
                .results()
                .forEach(found ->
                        byLine.computeIfAbsent(Integer.valueOf(found.group(1)), line -> warning.apply(line, found)));
        return byLine.values().stream().limit(Warning.MAX_LINES).toList();
    }
}
