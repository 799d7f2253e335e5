package gichul;

import gichul.store.Store;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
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

    /** Changes a store behind gichul's back, as another program would. */
    public static void execute(Store store, String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + store.file());
                Statement running = connection.createStatement()) {
            running.execute(statement);
        }
    }
}
