package gichul.runner.platform;

import com.sun.jna.platform.win32.VerRsrc;
import com.sun.jna.platform.win32.VersionUtil;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Microsoft's C++ library, as this JVM has loaded it. Every native library in the process must share that copy. */
public final class VisualCppRuntime {
    private static final String FILE = "msvcp140.dll";

    private VisualCppRuntime() {}

    /** Returns whether this is Windows, with a version before 14.{@code minor}. A JDK's own copy comes first. */
    public static boolean isOlderThan(int minor) {
        return Platform.HERE == Platform.WINDOWS
                && Stream.of(
                                Toolbox.java().resolveSibling(FILE),
                                Path.of(System.getenv("SystemRoot"), "System32", FILE))
                        .filter(Files::isRegularFile)
                        .findFirst()
                        .map(file -> VersionUtil.getFileVersionInfo(file.toString()))
                        .map(VerRsrc.VS_FIXEDFILEINFO::getFileVersionMinor)
                        .filter(found -> found < minor)
                        .isPresent();
    }
}
