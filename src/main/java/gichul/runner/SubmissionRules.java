package gichul.runner;

import gichul.runner.platform.ResourceLimits;

/** What a judge asks of a submission. */
public record SubmissionRules(ResourceLimits resourceLimits, boolean exam, Purpose purpose) {
    /** Why a program is built. */
    enum Purpose {
        VERDICT,
        /** It is a {@link Draft}, which is built quickly and never gets a verdict. */
        DRAFT,
        /** It is a draft in C or C++ that stops at undefined behaviour, however harmless that would have been. */
        CHECKED_DRAFT,
        /** It is a {@link TrustedProgram}, in which nobody looks for faults. */
        TRUSTED,
        /** It is a trusted program that opens the files which its arguments name, so it is built as it is written. */
        CHECKER
    }

    public SubmissionRules(ResourceLimits resourceLimits, boolean exam) {
        this(resourceLimits, exam, Purpose.VERDICT);
    }

    public static SubmissionRules ofExam(ProgrammingLanguage language) {
        return new SubmissionRules(language.limitsInExam(), true);
    }

    SubmissionRules forADraft() {
        return draft() ? this : new SubmissionRules(resourceLimits, exam, Purpose.DRAFT);
    }

    public SubmissionRules forACheckedDraft() {
        return new SubmissionRules(resourceLimits, exam, Purpose.CHECKED_DRAFT);
    }

    boolean draft() {
        return purpose == Purpose.DRAFT || checkedDraft();
    }

    public boolean checkedDraft() {
        return purpose == Purpose.CHECKED_DRAFT;
    }

    String javaClass() {
        return exam ? "Solution" : "Main";
    }

    boolean isTrusted() {
        return purpose == Purpose.TRUSTED || purpose == Purpose.CHECKER;
    }
}
