package gichul.runner;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import gichul.runner.harness.Trickle;
import gichul.runner.java.JavaTree;
import gichul.runner.language.Code;
import gichul.runner.language.ProgrammingLanguage;
import gichul.runner.language.Source;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A way of reading or printing that can fail a program whose logic is right. Each can be taken out of a copy. */
public enum StreamHabit {
    /** C++ uses both its own streams and C's, after switching off what keeps them in step. */
    UNSYNCED_STREAMS,
    /**
     * Java or Python reads standard input through two buffers, and the first takes input that was meant for the second.
     */
    TWO_READERS,
    /** Java passes a number to {@code write}, which prints the character of that code. */
    WRITES_INT;

    private static final Pattern RAN_OUT_OF_INPUT = Pattern.compile("NoSuchElement|NullPointer|NumberFormat");
    private static final Pattern PLAINLY_TEXT =
            Pattern.compile("(?s).*(\"|toString|valueOf|getBytes).*|'[^']*'|10|13|32");
    private static final Pattern WITH_SEPARATOR = Pattern.compile("(?s)(.*?)((?:\\s*\\+\\s*'(?:\\\\n| )')*)\\z");

    /**
     * A source with the habit taken out. Its lines may have moved.
     *
     * @param line where the original shows the habit
     */
    public record Copy(StreamHabit habit, Source source, int line) {}

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns nothing unless the source, with the standard error of a failed run, gives reason to suspect the habit. */
    public Optional<Copy> takenOutOf(Source source, String errors) {
        Code code = new Code(source);
        ProgrammingLanguage language = source.language();
        List<Integer> places = switch (this) {
            case UNSYNCED_STREAMS -> language == ProgrammingLanguage.CPP ? syncStreams(code) : List.of();
            case TWO_READERS ->
                language == ProgrammingLanguage.JAVA
                        ? unbufferJava(code, errors)
                        : language.isPython() ? unbufferPython(code) : List.of();
            case WRITES_INT ->
                language == ProgrammingLanguage.JAVA
                        ? JavaTree.of(source)
                                .map(tree -> writeDigits(tree, code))
                                .orElse(List.of())
                        : List.of();
        };
        return places.stream()
                .findFirst()
                .map(place -> new Copy(this, source.withText(code.edited()), code.line(place)));
    }

    private static List<Integer> syncStreams(Code code) {
        boolean mixes = (code.has("\\bcin\\b") && code.has("\\b(f?scanf|scanf_s|getchar|f?getc|f?gets|fread)\\b"))
                || (code.has("\\bcout\\b") && code.has("\\b(f?printf|printf_s|putchar|f?puts|fwrite)\\b"));
        List<MatchResult> calls = mixes ? code.find("\\bsync_with_stdio\\s*\\(") : List.of();
        calls.forEach(call -> code.replaceCall(call, "sync_with_stdio(true)"));
        return startsOf(calls);
    }

    /**
     * Even one mention of System.in can make two readers, if its line runs twice. The second reader then runs out of
     * input.
     */
    private static List<Integer> unbufferJava(Code code, String errors) {
        List<MatchResult> uses = code.find("\\bSystem\\s*\\.\\s*in\\b");
        if (uses.size() < 2 && !RAN_OUT_OF_INPUT.matcher(errors).find()) {
            return List.of();
        }
        uses.forEach(use -> code.replace(use.start(), use.end(), "new " + Trickle.class.getName() + "()"));
        return startsOf(uses);
    }

    /** Makes {@code sys.stdin} take one byte at a time from its buffer, and makes every reader share that buffer. */
    private static List<Integer> unbufferPython(Code code) {
        List<MatchResult> opened = code.find("(?<![\\w.])open\\s*\\((?=\\s*0\\s*[,)])");
        List<MatchResult> buffers = code.find("\\bstdin\\.buffer\\b");
        int readers = opened.size()
                + Math.min(1, buffers.size())
                + (code.has("\\bstdin\\.read|\\bin\\s+(sys\\.)?stdin\\s*:")
                                || (code.has("\\binput\\s*\\(") && !code.has("\\binput\\s*=|\\bdef\\s+input\\b"))
                        ? 1
                        : 0);
        if (readers < 2) {
            return List.of();
        }
        code.replace(0, 0, "import sys as gichul_sys; gichul_sys.stdin._CHUNK_SIZE = 1\n");
        for (MatchResult call : opened) {
            boolean isBinary =
                    code.arguments(call).stream().anyMatch(one -> code.text(one).matches(".*['\"]r?br?['\"]"));
            code.replaceCall(call, "gichul_sys.stdin" + (isBinary ? ".buffer" : ""));
        }
        return startsOf(opened.isEmpty() ? buffers : opened);
    }

    /** In {@code write(n + '\n')} the character is added to the number, so it is joined to the digits instead. */
    private static List<Integer> writeDigits(JavaTree tree, Code code) {
        List<MethodInvocationTree> calls = tree.all(MethodInvocationTree.class)
                .filter(call -> call.getMethodSelect() instanceof MemberSelectTree method
                        && method.getIdentifier().contentEquals("write")
                        && call.getArguments().size() == 1
                        && !PLAINLY_TEXT
                                .matcher(tree.text(call.getArguments().get(0)))
                                .matches())
                .toList();
        for (MethodInvocationTree call : calls) {
            String method = tree.text(call.getMethodSelect()).replaceFirst("write$", "append");
            String text = WITH_SEPARATOR
                    .matcher(tree.text(call.getArguments().get(0)))
                    .replaceFirst("\"\" + ($1)$2");
            code.replace(tree.start(call), tree.end(call), method + "(" + text + ")");
        }
        return calls.stream().map(tree::start).toList();
    }

    private static List<Integer> startsOf(List<MatchResult> matches) {
        return matches.stream().map(MatchResult::start).toList();
    }
}
