package gichul.cli;

/** The exit codes that scripts depend on. */
final class ExitCode {
    /** Solved, legal or accepted. */
    static final int OK = 0;

    /** Not accepted, outside the contest limits, or not proved in time. */
    static final int FINDING = 1;

    /** Wrong usage, or input that is malformed or past the program's limits. */
    static final int REFUSED = 2;

    /** The machine's fault or ours. Never a verdict. */
    static final int FAULT = 3;

    /** What a shell reports after Ctrl-C. */
    static final int INTERRUPTED = 130;

    private ExitCode() {}
}
