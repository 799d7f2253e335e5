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

    /** Says what to install, on this platform. */
    public Message howToInstall() {
        String key = ("install." + this + "." + Platform.HERE).toLowerCase(Locale.ROOT);
        return Platform.TEXTS.message("missing", String.join(" / ", names()), Platform.TEXTS.message(key));
    }
}
