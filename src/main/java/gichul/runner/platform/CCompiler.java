package gichul.runner.platform;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A compiler of C or C++, and how it differs from the online judge's GCC.
 *
 * @param version the first line of what it says about itself
 * @param platform the system that it builds for
 */
public record CCompiler(Path path, Family family, String version, Platform platform) {
    private static final Pattern GCC_VERSION = Pattern.compile("\\) (\\d{1,3})\\.\\d");
    private static final int FIRST_GCC_WITH_CPP17 = 7;
    private static final int FIRST_GCC_THAT_FILLS_LOCALS = 12;

    /** Compilers of one family take the same flags. */
    public enum Family {
        GCC,
        CLANG,
        /** Clang as LLVM's installer sets it up on Windows, with the libraries and linker of Visual Studio. */
        CLANG_FOR_MSVC,
        MSVC
    }

    /** What the checked build of a program can find. */
    public enum Checks {
        /** The sanitizers, which see every access. */
        ALL,
        /** Indices of arrays and containers, and overflows. MinGW has the sanitizers' checks but not their libraries. */
        INDICES,
        NONE
    }

    /** Takes the answer to {@code --version}. The name tells nothing: on macOS, g++ is Clang. */
    static CCompiler describedBy(String answer, Path path, Platform platform) {
        Family family = !answer.contains("clang version")
                ? Family.GCC
                : answer.contains("-windows-msvc") ? Family.CLANG_FOR_MSVC : Family.CLANG;
        return new CCompiler(path, family, answer.lines().findFirst().orElse("?"), platform);
    }

    /** Returns whether it is known to lack C++17, as the GCC of Dev-C++ and of the original MinGW does. */
    public boolean isOld() {
        return gccRelease().stream().anyMatch(release -> release < FIRST_GCC_WITH_CPP17);
    }

    /** Returns whether it is known to have the flag that fills local variables with a pattern. */
    public boolean canFillLocals() {
        return family == Family.CLANG
                || gccRelease().stream().anyMatch(release -> release >= FIRST_GCC_THAT_FILLS_LOCALS);
    }

    private OptionalInt gccRelease() {
        Matcher number = GCC_VERSION.matcher(version);
        return family == Family.GCC && number.find()
                ? OptionalInt.of(Integer.parseInt(number.group(1)))
                : OptionalInt.empty();
    }

    public boolean isMinGw() {
        return platform == Platform.WINDOWS && (family == Family.GCC || family == Family.CLANG);
    }

    public Checks checks() {
        if (family == Family.GCC) {
            // GCC for macOS on arm64 has no sanitizers either, which shows when its checked build fails.
            return platform == Platform.WINDOWS ? Checks.INDICES : Checks.ALL;
        }
        return family == Family.CLANG && platform != Platform.WINDOWS ? Checks.ALL : Checks.NONE;
    }

    /** Returns the flags with which it accepts what the online judge's GCC accepts. */
    public List<String> compilingFlags() {
        return switch (family) {
            // The original MinGW has no library of threads, and the later ones link theirs unasked.
            case GCC -> platform == Platform.WINDOWS ? List.of("-pipe") : List.of("-pipe", "-pthread");
            case CLANG -> List.of("-pipe", "-pthread", "-Wno-c++11-narrowing");
            case CLANG_FOR_MSVC -> List.of("-Wno-c++11-narrowing", "-D_USE_MATH_DEFINES", "-D_ALLOW_KEYWORD_MACROS");
            // GCC only warns of a missing return value (4716) and of a main with no type (4430).
            case MSVC ->
                List.of(
                        "/nologo",
                        "/utf-8",
                        "/EHsc",
                        "/MT",
                        "/wd4716",
                        "/wd4430",
                        "/D_USE_MATH_DEFINES",
                        "/D_ALLOW_KEYWORD_MACROS",
                        "/D_CRT_SECURE_NO_WARNINGS",
                        // testlib.h defines this itself, but too late, since gichul_msvc.h is read first.
                        "/D_CRT_NO_VA_START_VALIDATION");
        };
    }

    public List<String> linkingFlags(int stackMegabytes) {
        long stackBytes = (long) stackMegabytes << 20;
        return switch (family) {
            case GCC, CLANG ->
                Stream.concat(Stream.of("-lm"), platform.stackLinkerFlags(stackMegabytes).stream())
                        .toList();
            case CLANG_FOR_MSVC -> List.of("-Wl,/STACK:" + stackBytes);
            case MSVC -> List.of("/F" + stackBytes);
        };
    }
}
