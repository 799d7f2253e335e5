package gichul.runner.platform;

import java.nio.file.Path;
import java.util.Map;

/** Finds the folder for what a learner keeps. */
public final class DataFolder {
    private DataFolder() {}

    /** Returns {@code GICHUL_HOME}, or else the platform's usual place for an application's data. */
    public static Path of(Platform platform, Map<String, String> environment) {
        String home = variable(
                environment,
                platform == Platform.WINDOWS ? "USERPROFILE" : "HOME",
                System.getProperty("user.home", ""));
        String usual = switch (platform) {
            case LINUX -> variable(environment, "XDG_DATA_HOME", home + "/.local/share");
            case MAC -> home + "/Library/Application Support";
            case WINDOWS -> variable(environment, "LOCALAPPDATA", home + "/AppData/Local");
        };
        return Path.of(variable(environment, "GICHUL_HOME", usual + "/gichul"));
    }

    private static String variable(Map<String, String> environment, String name, String otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isBlank() ? otherwise : value;
    }
}
