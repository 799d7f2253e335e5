package gichul.runner.platform;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** The folders in which tools are looked for: the PATH, and on Windows also those that installers leave off it. */
record SearchPath(Platform platform, Map<String, String> environment) {
    /** Returns where a program of this name, or with this absolute path, might be. It does not look. */
    Stream<File> placesOf(String name) {
        return new File(name).isAbsolute()
                ? Stream.of(new File(name))
                : folders().map(folder -> new File(folder, platform.executable(name)).getAbsoluteFile());
    }

    private Stream<File> folders() {
        Stream<File> listed = Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new File(folder.replace("\"", "")));
        return platform == Platform.WINDOWS ? Stream.concat(listed, usualOnWindows()) : listed;
    }

    /** A running gichul keeps the PATH that it started with, so these also find what was installed meanwhile. */
    private Stream<File> usualOnWindows() {
        Stream<File> pythons = Stream.concat(under("LOCALAPPDATA", "Programs/Python"), under("ProgramFiles", ""))
                .flatMap(folder -> Stream.of(requireNonNullElse(folder.listFiles(), new File[0])))
                .filter(folder -> folder.getName().startsWith("Python3"))
                // Python312 is newer than Python39.
                .sorted(Comparator.comparing((File folder) ->
                                folder.getName().replaceFirst("-.*", "").length())
                        .thenComparing(File::getName)
                        .reversed());
        return Stream.of(
                        under("SystemDrive", "msys64/ucrt64/bin", "msys64/mingw64/bin", "mingw64/bin"),
                        pythons,
                        under("USERPROFILE", "anaconda3", "miniconda3"))
                .flatMap(folders -> folders);
    }

    private Stream<File> under(String variable, String... folders) {
        return Stream.ofNullable(environment.get(variable))
                .flatMap(root -> Stream.of(folders).map(folder -> new File(root + File.separator + folder)));
    }
}
