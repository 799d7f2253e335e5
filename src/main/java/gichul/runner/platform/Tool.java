package gichul.runner.platform;

import gichul.text.Message;
import java.util.List;
import java.util.Locale;

/** A program that gichul runs but does not ship. The first of its names that works is used. */
public enum Tool {
    CPP("g++", "clang++", "c++"),
    C("gcc", "clang", "cc"),
    JAVAC("javac"),
    PYTHON("python3", "python", "py"),
    PYPY("pypy3", "pypy");

    private final String names;

    Tool(String... names) {
        this.names = String.join(" ", names);
    }

    List<String> names() {
        return List.of(names.split(" ", -1));
    }

    public boolean compilesC() {
        return this == C || this == CPP;
    }

    /** Says that it is missing, and what to install on this platform. */
    public Message howToInstall() {
        return howToInstall(Platform.HERE);
    }

    Message howToInstall(Platform platform) {
        return Platform.TEXTS.message("missing." + name().toLowerCase(Locale.ROOT), advice(platform));
    }

    /** Says how to get the online judge's own compiler, for when the one that was found will not do. */
    public static Message howToInstallGcc(Platform platform) {
        return platform == Platform.WINDOWS ? Platform.TEXTS.message("install.mingw") : CPP.advice(platform);
    }

    private Message advice(Platform platform) {
        Tool alike = this == C && platform != Platform.LINUX ? CPP : this;
        return Platform.TEXTS.message(
                ("install." + alike + "." + platform).toLowerCase(Locale.ROOT),
                Platform.TEXTS.message("install.mingw"));
    }
}
