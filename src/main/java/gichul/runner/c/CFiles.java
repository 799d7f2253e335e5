package gichul.runner.c;

import gichul.runner.language.Code;
import gichul.runner.language.WrittenFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;

/**
 * Redirects the files that C or C++ opens to the functions of {@code gichul_files.h}. A file that is read gets the
 * case's input, and a file that is written goes into the run's folder. The warnings come at run time, since a call may
 * be guarded and never run.
 */
final class CFiles {
    private static final String STREAM = "\\bw?([io]?)fstream\\b";

    /**
     * Matches a parameter's declaration, which shows that {@code ifstream f(...)} declares a function and opens no
     * file.
     */
    private static final String PARAMETER = "(?s)(void|(std::)?string|[\\w:<> ]+[\\s&*]+\\w+(\\[\\d*])?|.*[&*])?";

    private final Code code;
    private final List<Opening> read = new ArrayList<>();
    private final List<Opening> written = new ArrayList<>();
    private boolean replacesAStandardStream;

    /** {@code mode} is an argument to add after the name, or nothing. */
    private record Opening(int line, Code.Span name, String mode) {}

    private CFiles(Code code) {
        this.code = code;
    }

    /** Edits the code, and returns whether it now needs the header. */
    static boolean redirect(Code code) {
        CFiles files = new CFiles(code);
        code.find(CAdapter.STD + "f(re)?open(_s)?\\s*\\(").forEach(files::noteCall);
        files.noteStreams();
        files.read.forEach(files::redirectRead);
        files.written.forEach(files::redirectWritten);
        return files.replacesAStandardStream || !files.read.isEmpty() || !files.written.isEmpty();
    }

    private void noteCall(MatchResult call) {
        boolean secure = call.group(2) != null;
        List<Code.Span> all = code.arguments(call);
        List<Code.Span> arguments = all.subList(secure && !all.isEmpty() ? 1 : 0, all.size());
        if (arguments.size() < 2) {
            return;
        }
        Opening opening = new Opening(code.line(call.start()), arguments.get(0), "");
        boolean isDevice = isDevice(opening.name());
        String mode = code.text(arguments.get(1));
        String stream = arguments.size() > 2 ? code.text(arguments.get(2)) : "";
        if (stream.matches("std(in|out|err)") && !isDevice) {
            String opened = switch (stream) {
                case "stdin" -> "freopen(gichul_input(" + opening.line() + "), \"r\", stdin)";
                case "stdout" -> "gichul_output(" + opening.line() + ")";
                default -> stream;
            };
            code.replaceCall(call, secure ? "(*(" + code.text(all.get(0)) + ") = " + opened + ", 0)" : opened);
            replacesAStandardStream = true;
        } else if (mode.matches("\"[rwa].*") && !isDevice) {
            (mode.startsWith("\"r") ? read : written).add(opening);
            if (secure) {
                int end = all.get(all.size() - 1).end();
                String function = call.group(1) == null ? "fopen(" : "freopen(";
                code.replace(call.start(), all.get(0).end() + 1, "(!(*(" + code.text(all.get(0)) + ") = " + function);
                code.replace(end, end + 1, ")))");
            }
        }
    }

    private void noteStreams() {
        Map<String, String> kinds = new HashMap<>();
        for (MatchResult type : code.find(STREAM)) {
            for (MatchResult declared : declarators(type)) {
                kinds.merge(declared.group(1), type.group(1), (one, other) -> one.equals(other) ? one : "");
                if (declared.group(2) != null && !declared.group().matches("(?s).*[&*].*")) {
                    noteStream(type.group(1), declared.group(1), declared);
                }
            }
        }
        code.find(STREAM + "\\s*[({]").forEach(unnamed -> noteStream(unnamed.group(1), "", unnamed));
        for (MatchResult opened : code.find("\\b(\\w+)\\s*(?:\\.|->)\\s*open\\s*\\(")) {
            String kind = kinds.get(opened.group(1));
            if (kind != null) {
                noteStream(kind, opened.group(1), opened);
            }
        }
    }

    /** Returns each name that follows the type, as in {@code ifstream a("x"), b;}, with its opening bracket. */
    private List<MatchResult> declarators(MatchResult type) {
        List<MatchResult> found = new ArrayList<>();
        Optional<MatchResult> next = code.findAt(type.end(), "[\\s&*]*(\\w+)\\s*([({])?");
        while (next.isPresent()) {
            MatchResult declared = next.get();
            found.add(declared);
            List<Code.Span> arguments = declared.group(2) == null ? List.of() : code.arguments(declared);
            int end = arguments.isEmpty()
                    ? declared.end()
                    : arguments.get(arguments.size() - 1).end() + 1;
            next = code.findAt(end, "\\s*,\\s*(\\w+)\\s*(?:([({])|(?=[,;]))");
        }
        return found;
    }

    /** The kind is the letter before "fstream". A stream of neither kind shows what it is by its mode, or by its use. */
    private void noteStream(String kind, String variable, MatchResult call) {
        List<Code.Span> arguments = code.arguments(call);
        if (arguments.isEmpty()
                || code.text(arguments.get(0)).matches(PARAMETER + "|.*\\bmove\\s*\\(.*")
                || code.text(arguments.get(0)).contains(";")
                || isDevice(arguments.get(0))) {
            return;
        }
        boolean lacksAMode = kind.isEmpty() && arguments.size() == 1;
        boolean writes = lacksAMode
                ? code.has("\\b" + variable + "\\s*<<") && !code.has("\\b" + variable + "\\s*>>")
                : kind.equals("o")
                        || (kind.isEmpty() && code.text(arguments.get(1)).matches("(?s).*\\b(out|app)\\b.*"));
        // Without a mode, only a file that exists would open.
        String mode = lacksAMode && writes ? ", std::ios::out" : "";
        (writes ? written : read).add(new Opening(code.line(call.start()), arguments.get(0), mode));
    }

    private boolean isDevice(Code.Span name) {
        return code.text(name).startsWith("\"/dev/");
    }

    /**
     * The expression for the file's name may work only on the learner's machine. So it is kept only if the program also
     * writes files, and may be reading one of them back.
     */
    private void redirectRead(Opening opening) {
        if (written.isEmpty()) {
            code.replace(opening.name().start(), opening.name().end(), "gichul_input(" + opening.line() + ")");
        } else {
            code.wrap(opening.name(), "gichul_read(" + opening.line() + ", ", ")");
        }
    }

    /**
     * A log file in a folder that the online judge lacks never opens there. Here it is discarded, so that its size
     * cannot fail the program.
     */
    private void redirectWritten(Opening opening) {
        String name = code.text(opening.name());
        if (name.matches("\"(/|\\.\\.|\\w:)[^\"]*\"") && WrittenFiles.isOnlyALog(name)) {
            code.replace(opening.name().start(), opening.name().end(), "gichul_nowhere(" + opening.line() + ")");
        } else {
            code.wrap(opening.name(), "gichul_written(" + opening.line() + ", ", ")" + opening.mode());
        }
    }
}
