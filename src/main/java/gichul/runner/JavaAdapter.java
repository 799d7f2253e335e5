package gichul.runner;

import gichul.runner.harness.Hooks;
import gichul.text.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Makes a Java file from the learner's own project run as a submission would, and finds its {@code main}. */
final class JavaAdapter {
    private static final String NAME = "[\\p{javaJavaIdentifierPart}]+";
    private static final String TYPE =
            "(?<![.\\p{javaJavaIdentifierPart}])(?:class|interface|enum|record)\\s+(" + NAME + ")[^{;=]*\\{";
    private static final String MAIN = "\\bvoid\\s+main\\s*\\([^)]*\\bString\\b[^)]*[\\[.]";
    private static final String HOOKS = Hooks.class.getName();

    /** These reach past the class loader and the replaced streams, so a shared JVM could behave differently. */
    private static final String SHARED_STATE =
            "\\b(Runtime|FileDescriptor|ProcessBuilder|ProcessHandle|ClassLoader|Unsafe"
                    + "|setProperty|setProperties|clearProperty|setDefault\\w*|setSecurityManager|console|inheritedChannel|reflect"
                    + "|ForkJoin\\w+|parallel\\w*|CompletableFuture|ManagementFactory|Logger)\\b";

    private final Code code;
    private final List<Warning> warnings = new ArrayList<>();
    private final String mainClass;

    private record Type(String binaryName, int start, int end) {}

    JavaAdapter(Source source, String wantedClass) {
        code = new Code(source);
        Optional<MatchResult> packageLine =
                code.find("(?:^|(?<=;))[ \\t]*package\\s+([^;{]+);").stream().findFirst();
        packageLine.ifPresent(found -> warnings.add(Warning.at(code.line(found.start()), "package")));
        String prefix = packageLine
                .map(found -> found.group(1).replaceAll("\\s", "") + ".")
                .orElse("");
        mainClass = findMain(wantedClass).map(name -> prefix + name).orElse("");
        redirectFiles();
        code.find("(?<![\\w.])(java\\.lang\\.)?System\\s*\\.\\s*exit\\s*\\(")
                .forEach(call -> code.replace(call.start(), call.end(), HOOKS + ".exit("));
    }

    String text() {
        return code.edited();
    }

    List<Warning> warnings() {
        return warnings;
    }

    /** Returns the binary name of the class that holds {@code main}, or nothing if none does. */
    String mainClass() {
        return mainClass;
    }

    boolean canRunWarm() {
        return !code.has(SHARED_STATE) && code.strings().stream().noneMatch(string -> string.contains("/dev/"));
    }

    private Optional<String> findMain(String wantedClass) {
        List<Type> types = new ArrayList<>();
        for (MatchResult declared : code.find(TYPE)) {
            List<Code.Span> body = code.arguments(declared);
            String outer = innermost(types, declared.start())
                    .map(type -> type.binaryName() + "$")
                    .orElse("");
            types.add(new Type(
                    outer + declared.group(1),
                    declared.start(),
                    body.isEmpty()
                            ? Integer.MAX_VALUE
                            : body.get(body.size() - 1).end()));
        }
        Set<String> publicTypes = new HashSet<>();
        for (MatchResult modifier : code.find("\\bpublic\\b(?=[\\w\\s]*?" + TYPE + ")")) {
            if (code.depth(modifier.start()) == 0) {
                // The copy is always Main.java, in which no other class may be public.
                code.replace(modifier.start(), modifier.end(), modifier.group(1).equals("Main") ? "public" : "      ");
                publicTypes.add(modifier.group(1));
            }
        }
        Optional<Type> holder = code.find(MAIN).stream()
                .flatMap(main -> innermost(types, main.start()).stream())
                .min(Comparator.comparing((Type type) -> !publicTypes.contains(type.binaryName()))
                        .thenComparing(type -> !type.binaryName().equals(wantedClass))
                        .thenComparing(type -> type.binaryName().contains("$")));
        Stream.concat(holder.stream(), types.stream().filter(type -> publicTypes.contains(type.binaryName())))
                .filter(type -> !type.binaryName().equals(wantedClass))
                .findFirst()
                .ifPresent(type -> warnings.add(Warning.at(
                        code.line(type.start()), "class-name", Printable.line(type.binaryName()), wantedClass)));
        return holder.map(Type::binaryName);
    }

    private static Optional<Type> innermost(List<Type> types, int offset) {
        return types.stream()
                .filter(type -> type.start() < offset && offset < type.end())
                .reduce((outer, inner) -> inner);
    }

    /** Whatever file is opened for reading is the case. The warning comes at run time, as the call may be guarded. */
    private void redirectFiles() {
        String qualified = "\\s+(?:java\\.\\w+\\.)?";
        for (MatchResult call : code.find("\\bnew" + qualified + "(?:FileInputStream|FileReader)\\s*\\(" + "|\\bnew"
                + qualified + "Scanner\\s*\\((?=\\s*(?:new" + qualified + "File\\s*\\(|Paths?\\s*\\.))")) {
            replacePath(call, "");
        }
        for (MatchResult file : code.find("\\bFile\\s+(\\w+)\\s*=")) {
            code.find("\\bnew" + qualified + "Scanner\\s*\\((?=\\s*" + file.group(1) + "\\s*[,)])")
                    .forEach(call -> replacePath(call, ""));
        }
        code.find(
                        "\\bFiles\\s*\\.\\s*(?:newBufferedReader|newInputStream|readAllLines|readAllBytes|readString|lines)\\s*\\(")
                .forEach(call -> replacePath(call, ".toPath()"));
        for (MatchResult call : code.find("\\bSystem\\s*\\.\\s*setOut\\s*\\((?=[^;]*(?:\"|\\bFile\\b))")) {
            code.replaceCall(call, HOOKS + ".output(" + code.line(call.start()) + ")");
        }
    }

    private void replacePath(MatchResult call, String conversion) {
        code.arguments(call).stream()
                .findFirst()
                .filter(path -> !code.text(path).matches("(?s).*(FileDescriptor|\"/dev/).*"))
                .ifPresent(path -> code.replace(
                        path.start(), path.end(), HOOKS + ".input(" + code.line(call.start()) + ")" + conversion));
    }
}
