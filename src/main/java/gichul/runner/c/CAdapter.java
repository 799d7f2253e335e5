package gichul.runner.c;

import gichul.runner.language.Code;
import gichul.runner.language.Source;
import gichul.runner.language.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes C or C++ that was written for the learner's own machine, often Visual Studio, run as a submission would. */
final class CAdapter {
    /** The name under which a {@code void main} is compiled. */
    static final String VOID_MAIN = "gichul_void_main";

    static final String STD = "(?<![\\w.>:])(?:std\\s*::\\s*|::)?";

    private static final Pattern CONVERSION = Pattern.compile("%(%|\\*?)\\d*[hlLjzt]*(\\[\\^?]?[^]]*]|[a-zA-Z])?");

    private final Code code;
    private final List<Warning> warnings = new ArrayList<>();
    private final boolean opensFiles;

    CAdapter(Source source) {
        code = new Code(source);
        opensFiles = CFiles.redirect(code);
        replaceSecureFunctions();
        dropConsoleCommands();
        dropWindowsHeaders();
        wrapVoidMain();
    }

    String text() {
        return code.edited();
    }

    List<Warning> warnings() {
        return warnings;
    }

    boolean opensFiles() {
        return opensFiles;
    }

    private void replaceSecureFunctions() {
        for (MatchResult use : code.find("\\b(f?(?:scanf|printf)|sscanf)_s\\b(\\s*\\()?")) {
            if (code.has("#\\s*define\\s+" + use.group(1) + "_s\\b")) {
                continue;
            }
            code.replace(use.start(), use.end(1) + "_s".length(), use.group(1));
            if (use.group(2) != null && use.group(1).endsWith("scanf")) {
                dropBufferSizes(code.arguments(use), use.group(1).equals("scanf") ? 0 : 1);
            }
            warnUnlessConditional(use, "scanf-s", use.group(1));
        }
    }

    /** scanf_s takes a size after each %s, %c and %[, which scanf would take for the next variable. */
    private void dropBufferSizes(List<Code.Span> arguments, int format) {
        if (arguments.size() <= format) {
            return;
        }
        int argument = format;
        for (MatchResult conversion :
                CONVERSION.matcher(code.text(arguments.get(format))).results().toList()) {
            if (conversion.group(1).isEmpty() && conversion.group(2) != null) {
                argument++;
                // Learners often leave the size out, and then the next argument is an address.
                if (conversion.group(2).matches("[sc]|\\[.*")
                        && argument + 1 < arguments.size()
                        && !code.text(arguments.get(argument + 1)).startsWith("&")) {
                    code.replace(
                            arguments.get(argument).end(),
                            arguments.get(argument + 1).end(),
                            "");
                    argument++;
                }
            }
        }
    }

    /** On Windows these would wait for a key, or print. An online judge ignores them. */
    private void dropConsoleCommands() {
        for (MatchResult call : code.find(STD + "system\\s*\\(")) {
            List<Code.Span> arguments = code.arguments(call);
            if (arguments.size() == 1 && code.text(arguments.get(0)).matches("(?i)\"\\s*(pause|cls|clear)\\b.*\"")) {
                code.replaceCall(call, "0");
            }
        }
    }

    private void dropWindowsHeaders() {
        for (MatchResult include : code.find("^[ \\t]*#[ \\t]*include[ \\t]*(<[^>\n]*>|\" *\")")) {
            String header = code.text(new Code.Span(include.start(1) + 1, include.end(1) - 1));
            if (header.matches("(?i)(stdafx|pch|conio|windows|tchar)\\.h")) {
                code.replace(include.start(), include.end(), "#include <stdio.h>");
                code.find("(?<![\\w.>])_?getch\\s*\\(\\s*\\)(?=\\s*;)")
                        .forEach(wait -> code.replace(wait.start(), wait.end(), "0"));
                warnUnlessConditional(include, "windows-header", header);
            }
        }
    }

    /**
     * Renames {@code void main} and adds a proper main that calls it, so that its bare returns stay legal. The new
     * main's type is "signed", since int may be a macro.
     */
    private void wrapVoidMain() {
        for (MatchResult main : code.find("\\bvoid\\s+main\\s*\\(([^()]*)\\)(?=\\s*(;)?)")) {
            if (code.depth(main.start()) == 0) {
                String parameters = main.group(1).replaceAll("\\s+", " ").strip();
                String declaration = "void " + VOID_MAIN + "(" + parameters + ")";
                String call = VOID_MAIN + "("
                        + (parameters.matches("(void)?") ? "" : parameters.replaceAll("[^,]+", "0")) + ")";
                boolean isPrototype = main.group(2) != null;
                code.replace(
                        main.start(),
                        main.end(),
                        isPrototype
                                ? declaration
                                : declaration + "; signed main(void) { " + call + "; return 0; } " + declaration);
                warnUnlessConditional(main, "void-main");
            }
        }
    }

    /** Code under an #if may well be left out on the online judge. */
    private void warnUnlessConditional(MatchResult found, String id, Object... details) {
        int open = 0;
        for (MatchResult directive : code.find("^[ \\t]*#[ \\t]*(if|endif)")) {
            open += directive.start() > found.start() ? 0 : directive.group(1).equals("if") ? 1 : -1;
        }
        if (open == 0) {
            warnings.add(Warning.at(code.line(found.start()), id, details));
        }
    }
}
