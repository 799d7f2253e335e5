package gichul.runner.platform;

import gichul.text.MachineFault;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the tools on this machine, each once. */
public final class Toolbox {
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    /** Python 2 fails on this, and so does the stub with which Windows advertises its store. */
    private static final String WHERE_IS_PYTHON = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

    /** Python's install manager would otherwise answer by downloading a Python. */
    private static final Map<String, String> NO_DOWNLOAD = Map.of("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");

    private final Platform platform;
    private final Map<String, String> environment;
    private final Function<Question, Optional<String>> asker;
    private final Cache cache;
    private final Map<Tool, Optional<Path>> found = new ConcurrentHashMap<>();
    private final Map<Question, Optional<String>> answers = new ConcurrentHashMap<>();
    private volatile Optional<VisualStudio> visualStudio = Optional.empty();

    public Toolbox(Map<String, String> environment) {
        this(Platform.HERE, environment, Question::ask, Cache.ofUser());
    }

    /** Lets tests choose another platform, and supply the answers of its tools. */
    Toolbox(
            Platform platform,
            Map<String, String> environment,
            Function<Question, Optional<String>> asker,
            Cache cache) {
        this.platform = platform;
        this.environment =
                platform == Platform.WINDOWS ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new HashMap<>();
        this.environment.putAll(environment);
        this.asker = asker;
        this.cache = cache;
    }

    public static Path java() {
        return JDK.resolve("bin").resolve(Platform.HERE.executable("java"));
    }

    public Path require(Tool tool) {
        return find(tool).orElseThrow(() -> new MachineFault(tool.howToInstall(platform)));
    }

    public Optional<Path> find(Tool tool) {
        return found.computeIfAbsent(tool, this::search);
    }

    /** Returns the first line of what the tool says about its version. */
    public Optional<String> version(Tool tool) {
        return find(tool)
                .flatMap(path -> tool.compilesC()
                        ? Optional.of(compilerAt(path).version())
                        : ask(Question.of(path, "--version"))
                                .flatMap(text -> text.lines().findFirst()));
    }

    /** Describes a compiler of C or C++ that was found here. */
    public CCompiler compilerAt(Path path) {
        if (isMsvc(path)) {
            return new CCompiler(
                    path,
                    CCompiler.Family.MSVC,
                    visualStudio.map(VisualStudio::version).orElse("MSVC"),
                    platform);
        }
        Question version = Question.of(path, "--version").with(Map.of("LC_ALL", "C"));
        return CCompiler.describedBy(ask(version).orElse(""), path, platform);
    }

    private static boolean isMsvc(Path compiler) {
        return String.valueOf(compiler.getFileName()).equalsIgnoreCase("cl.exe");
    }

    /** Returns the variables that a program needs beyond the user's own. */
    Map<String, String> environmentOf(Path program) {
        Map<String, String> variables = new HashMap<>();
        if (platform == Platform.WINDOWS) {
            // MinGW's inner programs find their DLLs only on the PATH, and cl.exe its linker.
            variables.put("PATH", program.getParent() + File.pathSeparator + environment.getOrDefault("PATH", ""));
        }
        visualStudio
                .filter(studio -> studio.compiler().equals(program))
                .ifPresent(studio -> variables.putAll(studio.variables()));
        return variables;
    }

    /** {@code GICHUL_PORTABLE=1} does without the C helper, as Windows must. */
    boolean wantsPureJava() {
        return platform == Platform.WINDOWS || "1".equals(environment.get("GICHUL_PORTABLE"));
    }

    private Optional<Path> search(Tool tool) {
        String chosen = environment.getOrDefault("GICHUL_" + tool, "");
        List<String> names = chosen.isEmpty() ? tool.names() : List.of(chosen);
        return switch (tool) {
            case JAVAC -> ownJavac();
            case PYTHON, PYPY -> python(names);
            case C, CPP -> compiler(names, chosen.isEmpty() || chosen.equals("cl"));
        };
    }

    /** Another JDK's classes might not run on this one, and its parser is also used in this process. */
    private static Optional<Path> ownJavac() {
        return Optional.of(java().resolveSibling(Platform.HERE.executable("javac")))
                .filter(Files::isExecutable)
                .filter(javac -> ModuleLayer.boot().findModule("jdk.compiler").isPresent());
    }

    /** Asking once where Python is also skips a version manager's shim, which would cost more than a run. */
    private Optional<Path> python(List<String> names) {
        return names.stream()
                .flatMap(name -> platform == Platform.WINDOWS
                        // Python from the Store is an execution alias, which starts although Java sees no file there.
                        ? new SearchPath(platform, environment).placesOf(name)
                        : onPath(name).map(Path::toFile))
                .flatMap(
                        python -> ask(Question.of(python, "-c", WHERE_IS_PYTHON).with(NO_DOWNLOAD)).stream())
                .flatMap(Toolbox::pathOf)
                .findFirst();
    }

    /** GCC comes first, since the online judge uses it. An old one is the last resort. */
    private Optional<Path> compiler(List<String> names, boolean mayBeMsvc) {
        Supplier<Stream<Path>> all =
                () -> names.stream().filter(name -> !name.equals("cl")).flatMap(this::onPath);
        return all.get()
                .filter(path -> !compilerAt(path).isOld())
                .findFirst()
                .or(() -> mayBeMsvc && platform == Platform.WINDOWS ? msvc() : Optional.empty())
                .or(() -> all.get().findFirst());
    }

    private synchronized Optional<Path> msvc() {
        if (visualStudio.isEmpty()) {
            visualStudio = VisualStudio.find(environment, this::ask, cache);
        }
        return visualStudio.map(VisualStudio::compiler);
    }

    Stream<Path> onPath(String name) {
        return new SearchPath(platform, environment)
                .placesOf(name)
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .filter(path -> !isApplesStub(path));
    }

    /** Until the developer tools are installed, starting Apple's gcc or python3 only opens a dialog that offers them. */
    private boolean isApplesStub(Path program) {
        return platform == Platform.MAC
                && program.startsWith("/usr/bin")
                && ask(Question.of("/usr/bin/xcode-select", "--print-path"))
                        .filter(folder -> new File(folder).isDirectory())
                        .isEmpty();
    }

    private Optional<String> ask(Question question) {
        return answers.computeIfAbsent(question, asker);
    }

    private static Stream<Path> pathOf(String answer) {
        try {
            return Stream.of(Path.of(answer));
        } catch (InvalidPathException notAnAnswer) {
            return Stream.empty();
        }
    }
}
