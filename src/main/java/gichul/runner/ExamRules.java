package gichul.runner;

import java.util.List;

/** The imports and calls that the exam's editor refuses, wherever they stand in the code. */
final class ExamRules {
    private static final String PYTHON =
            "(?:^|[;:])[ \\t]*(?:from[ \\t]+|import[ \\t]+(?:[\\w. ]+,[ \\t]*)*)(sys|os)\\b"
                    + "|(?<![\\w.])(open|eval|exec)\\s*\\(";
    private static final String C = "(?<![\\w.>])(freopen|fopen|system)\\s*\\(";
    private static final String JAVA = "\\b(FileInputStream|FileReader)\\s*\\(";

    private ExamRules() {}

    static List<Warning> check(Source source) {
        Code code = new Code(source);
        String forbidden = switch (source.language()) {
            case CPP, C -> C;
            case JAVA -> JAVA;
            case PYTHON, PYPY -> PYTHON;
        };
        return code.find(forbidden).stream()
                .map(use -> {
                    int group = use.group(1) != null ? 1 : 2;
                    return Warning.at(code.line(use.start(group)), "exam-forbidden", use.group(group));
                })
                .toList();
    }
}
