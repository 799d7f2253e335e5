package gichul.runner;

import gichul.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what AddressSanitizer and UBSan wrote. Only findings with a line of the learner's own are believed. */
public final class SanitizerReport {
    private static final Pattern FINDING =
            Pattern.compile("(?m)^.*?(?:runtime error: (.*)|ERROR: AddressSanitizer: ([\\w-]+).*)");
    private static final Pattern OUT_OF_BOUNDS =
            Pattern.compile("out of bounds|buffer-(?:over|under)flow|insufficient space|< this->size\\(\\)");
    private static final Pattern LIBRARY_CHECK = Pattern.compile("Assertion '(.*)' failed");

    private record Finding(String what, int line, boolean fatal) {}

    private final List<Finding> findings = new ArrayList<>();

    SanitizerReport(String errors) {
        List<MatchResult> found = FINDING.matcher(errors).results().toList();
        for (int i = 0; i < found.size(); i++) {
            MatchResult finding = found.get(i);
            int end = i + 1 < found.size() ? found.get(i + 1).start() : errors.length();
            int line = Fault.firstLine(CToolchain.PLACE, errors.substring(finding.start(), end));
            boolean fatal = finding.group(1) == null;
            Matcher libraryCheck = LIBRARY_CHECK.matcher(errors);
            String what = !fatal ? finding.group(1) : libraryCheck.find() ? libraryCheck.group(1) : finding.group(2);
            if (line > 0) {
                findings.add(new Finding(Printable.line(what.replaceAll(" 0x\\p{XDigit}+", "")), line, fatal));
            }
        }
    }

    /** Returns the line at which the program died, or else the last at which it did something undefined, or 0. */
    public int crashLine() {
        return findings.isEmpty() ? 0 : findings.get(findings.size() - 1).line();
    }

    /** Returns the function that ended without its value. That is sure to be why the program then failed. */
    public Optional<Fault> missingReturn() {
        return findings.stream()
                .filter(finding -> finding.what().contains("without returning a value"))
                .findFirst()
                .map(finding -> new Fault(Source.TEXTS.message("missing-return"), finding.line(), ""));
    }

    public boolean isOutOfBounds() {
        return findings.stream()
                .anyMatch(finding -> OUT_OF_BOUNDS.matcher(finding.what()).find());
    }

    /** Returns the first access out of bounds, or else the first other undefined operation. */
    public Optional<Warning> warning() {
        return findings.stream()
                .filter(finding -> OUT_OF_BOUNDS.matcher(finding.what()).find())
                .findFirst()
                .map(finding -> Warning.at(finding.line(), "out-of-bounds", finding.what()))
                .or(() -> findings.stream()
                        // A checked build needs more stack, and an abort is the program's own doing.
                        .filter(finding ->
                                !finding.fatal() || !finding.what().matches("stack-overflow|ABRT|SEGV|FPE|ILL"))
                        .findFirst()
                        .map(finding -> Warning.at(finding.line(), "undefined-behaviour", finding.what())));
    }
}
