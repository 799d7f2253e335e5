package gichul.runner.python;

import gichul.runner.language.Code;
import java.util.List;
import java.util.regex.MatchResult;

/**
 * Redirects the files that Python opens to {@code gichul_files.py}. The warnings come at run time, since a call may be
 * guarded and never run.
 */
final class PythonFiles {
    private static final String FILES = "__import__('gichul_files').";

    private PythonFiles() {}

    static void redirect(Code code) {
        // A library that opens files by itself is adapted just before it is imported.
        for (MatchResult statement : code.find("(?:^|[;:])[ \\t]*((?:from[ \\t]+\\w+|import\\b[\\w., \\t]*))")) {
            StringBuilder first = new StringBuilder();
            for (String library : List.of("pathlib", "logging")) {
                if (statement.group(1).matches(".*\\b" + library + "\\b.*")) {
                    first.append(FILES + "adapt_" + library + "(); ");
                }
            }
            code.replace(statement.start(1), statement.start(1), first.toString());
        }
        for (MatchResult call : code.find("(?<![\\w.])(os\\.(?:makedirs|mkdir))\\s*\\(")) {
            code.replace(call.start(1), call.end(1), FILES + "make_folder");
        }
        if (code.has("\\bdef\\s+open\\b|(?<![\\w.])open\\s*=")) {
            return;
        }
        for (MatchResult call :
                code.find("(\\bstdout\\s*=\\s*)?(?<![\\w.])((?:io\\.|codecs\\.)?open)\\s*\\((?!\\s*[012]\\s*[,)])")) {
            String opener = call.group(2).startsWith("codecs") ? "open_with_codec" : "open_file";
            code.replace(call.start(2), call.end(2), FILES + (call.group(1) == null ? opener : "open_output"));
        }
    }
}
