package gichul;

import gichul.store.Store;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.assertj.core.util.Files;

/** Folders to stand for {@code GICHUL_HOME}, so that no test sees the user's store or another test's. */
public final class Homes {
    private static final Path ROOT = Files.newTemporaryFolder().toPath();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(ROOT.toFile())));
    }

    private Homes() {}

    /** Returns a folder that does not exist yet. */
    public static Path fresh() {
        return ROOT.resolve(UUID.randomUUID().toString());
    }

    public static Store store() {
        return new Store(fresh());
    }
}
