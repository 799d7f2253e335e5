package gichul.runner.c;

import gichul.runner.language.Source;
import gichul.runner.language.Warning;
import gichul.text.Message;
import gichul.text.Printable;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One thing that a sanitizer found, and the advice that fits it.
 *
 * @param what the sanitizer's name for it, or the library's failed assertion
 * @param stack the calls that led to it, innermost first
 */
record SanitizerFinding(String what, String stack, int line) {
    /** A pattern for the finding and its stack. Its groups fill the message. */
    private record Kind(String key, Pattern pattern) {
        Kind(String key, String regex) {
            this(key, Pattern.compile(regex));
        }

        Optional<Message> adviceOn(String text) {
            return pattern.matcher(text).results().findFirst().map(found -> Source.TEXTS.message(key, groups(found)));
        }

        private static Object[] groups(MatchResult found) {
            return IntStream.rangeClosed(1, found.groupCount())
                    .mapToObj(group -> Printable.line(found.group(group)))
                    .toArray();
        }
    }

    private static final String OVERFLOW = "^[\\w-]*buffer-(?:over|under)flow\n";

    private static final List<Kind> OUT_OF_BOUNDS = List.of(
            new Kind("out-of-bounds.array", "^index (-?\\d+) out of bounds for type '[^'\\[]*\\[(\\d+)]"),
            new Kind(
                    "out-of-bounds.container",
                    "^.*?std::(?:__\\w+::)?(?:basic_)?(\\w+)<[^<>]*>::operator\\[].*Assertion"),
            new Kind("out-of-bounds.scanf", OVERFLOW + ".* in scanf_common"),
            new Kind(
                    "out-of-bounds.bytes",
                    OVERFLOW + ".* in \\w*(mem(?:set|cpy|move|cmp))\\b.*\n.*" + CToolchain.PLACE),
            new Kind("out-of-bounds.text", OVERFLOW + ".* in \\w*(?:str(?:len|n?cpy|n?cat|n?cmp)|printf_common)\\b"),
            new Kind("out-of-bounds.sort", OVERFLOW + "(?s:.*) in .*__unguarded_"),
            new Kind("out-of-bounds", OVERFLOW + "|^.*(?:out of bounds|insufficient space|<=? (?:this->)?size\\(\\))"));

    private static final List<Kind> UNDEFINED = List.of(
            new Kind(
                    "undefined-behaviour.empty",
                    "^.*?std::(?:__\\w+::)?(?:basic_)?(\\w+)<[^<>]*>::(\\w+)\\(.*Assertion '!.*empty"),
            new Kind(
                    "undefined-behaviour.overflow",
                    "^(?:signed integer overflow: |(?=negation|division of))(.*) cannot be represented in type '([^']*)'"),
            new Kind("undefined-behaviour.shift", "^shift exponent (-?\\d+)"),
            new Kind("undefined-behaviour.shifted", "^left shift of"),
            new Kind("undefined-behaviour.division", "^division by zero"),
            new Kind(
                    "undefined-behaviour.bool",
                    "^load of value (\\d+), which is not a valid value for type '_?[bB]ool'"),
            new Kind("undefined-behaviour.null", "^.*null pointer"),
            new Kind(
                    "undefined-behaviour.length",
                    "^variable length array bound evaluates to non-positive value (-?\\d+)"),
            new Kind("undefined-behaviour.freed", "^heap-use-after-free"),
            new Kind("undefined-behaviour.scope", "^stack-use-after-"),
            new Kind(
                    "undefined-behaviour.release",
                    "^(?:alloc-dealloc-mismatch|new-delete-type-mismatch|attempting|bad-free|double-free)"),
            new Kind("undefined-behaviour.overlap", "^(\\w+)-param-overlap"),
            new Kind("missing-return", "^.*without returning a value"),
            new Kind("undefined-behaviour.library", "^.*Assertion '"),
            // A stack overflow is not reported, since a checked build needs more stack. Nor is a signal such as an
            // abort, which is a plain crash.
            new Kind("undefined-behaviour", "^(?!stack-overflow|ABRT|SEGV|FPE|ILL)(.+)"));

    Optional<Warning> outOfBounds() {
        return warning("out-of-bounds", OUT_OF_BOUNDS);
    }

    Optional<Warning> undefinedBehaviour() {
        return warning("undefined-behaviour", UNDEFINED);
    }

    private Optional<Warning> warning(String id, List<Kind> kinds) {
        return kinds.stream()
                .flatMap(kind -> kind.adviceOn(what + "\n" + stack).stream())
                .findFirst()
                .map(advice -> new Warning(id, advice, line));
    }
}
