package gichul.problems.surveillance.pieces;

import com.google.ortools.Loader;
import com.google.ortools.init.OrToolsVersion;
import gichul.runner.platform.VisualCppRuntime;
import java.io.File;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Loads OR-Tools' native code, once, when a piece first needs it. */
final class NativeLibrary {
    private static final String ENTRY = System.mapLibraryName("jniortools");

    private static final Optional<String> FAILURE = load();

    private NativeLibrary() {}

    /** Returns why the library cannot be used, or nothing if it is ready. */
    static Optional<String> failure() {
        return FAILURE;
    }

    private static Optional<String> load() {
        try {
            // With an older one, the first lock that OR-Tools takes would crash the whole JVM.
            if (VisualCppRuntime.isOlderThan(40)) {
                return Optional.of("msvcp140.dll < 14.40");
            }
            if (!loadUnpacked()) {
                unpackAndLoad();
            }
            // The loader keeps quiet about some failures, so only a call tells.
            OrToolsVersion.getMajorNumber();
            return Optional.empty();
        } catch (LinkageError | RuntimeException e) {
            return Optional.of(e.getClass().getSimpleName());
        }
    }

    /** The build unpacks the libraries into a folder beside the jars. Users of the library have only the jars. */
    private static boolean loadUnpacked() {
        CodeSource source = Loader.class.getProtectionDomain().getCodeSource();
        try {
            for (File folder : children(new File(source.getLocation().toURI()).getParentFile())) {
                if (folder.getName().startsWith("ortools-") && new File(folder, ENTRY).isFile()) {
                    return loadFrom(folder);
                }
            }
            return false;
        } catch (URISyntaxException | RuntimeException notAPlainFile) {
            return false;
        }
    }

    /** Windows does not look beside a library for those that it needs, so there each pass loads those that it can. */
    private static boolean loadFrom(File folder) {
        List<File> left = new ArrayList<>(children(folder));
        while (!tryToLoad(new File(folder, ENTRY))) {
            if (!left.removeIf(NativeLibrary::tryToLoad)) {
                return false;
            }
        }
        return true;
    }

    private static boolean tryToLoad(File library) {
        try {
            System.load(library.getAbsolutePath());
            return true;
        } catch (UnsatisfiedLinkError e) {
            return false;
        }
    }

    /**
     * OR-Tools unpacks into a temporary folder and marks each file for deletion at exit. An exit halfway would miss the
     * files still to come, so it is made to wait.
     */
    private static void unpackAndLoad() {
        FutureTask<?> unpacking = new FutureTask<>(Loader::loadNativeLibraries, null);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Background.await(unpacking, 5000)));
        unpacking.run();
        Background.result(unpacking);
    }

    private static List<File> children(@Nullable File folder) {
        File[] children = folder == null ? null : folder.listFiles();
        return children == null ? List.of() : List.of(children);
    }
}
