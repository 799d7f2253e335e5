package gichul.runner.language;

import gichul.runner.platform.ResourceLimits;

/** What a judge asks of a submission. */
public record SubmissionRules(ResourceLimits resourceLimits, boolean exam, Purpose purpose) {
    /** Why a program is built. */
    public enum Purpose {
        VERDICT,
        /** It is a trial build, which is built quickly and never gets a verdict. */
        TRIAL,
        /** It is a trial build in C or C++ that stops at undefined behaviour, however harmless that would have been. */
        CHECKED_TRIAL,
        /** It is a trusted program, such as a reference solution, and is not checked for faults. */
        TRUSTED,
        /** It is a trusted program that opens the files which its arguments name, so it is built as it is written. */
        CHECKER,
        /** It is a copy that is run only to see whether a change makes it pass. */
        EXPERIMENT,
        /** It is a copy whose statements note their lines, to show where the time goes. */
        PROFILE
    }

    public SubmissionRules(ResourceLimits resourceLimits, boolean exam) {
        this(resourceLimits, exam, Purpose.VERDICT);
    }

    public static SubmissionRules ofExam(ProgrammingLanguage language) {
        return new SubmissionRules(language.limitsInExam(), true);
    }

    public SubmissionRules forATrial() {
        return trial() ? this : new SubmissionRules(resourceLimits, exam, Purpose.TRIAL);
    }

    public SubmissionRules forACheckedTrial() {
        return new SubmissionRules(resourceLimits, exam, Purpose.CHECKED_TRIAL);
    }

    public SubmissionRules forAnExperiment() {
        return new SubmissionRules(resourceLimits, exam, Purpose.EXPERIMENT);
    }

    public SubmissionRules forAProfile() {
        return new SubmissionRules(resourceLimits, exam, Purpose.PROFILE);
    }

    public boolean profiled() {
        return purpose == Purpose.PROFILE;
    }

    public boolean trial() {
        return purpose == Purpose.TRIAL || checkedTrial();
    }

    public boolean checkedTrial() {
        return purpose == Purpose.CHECKED_TRIAL;
    }

    public String javaClass() {
        return exam ? "Solution" : "Main";
    }

    /** Returns whether it is searched for what deserves a warning, which takes further builds. */
    public boolean isInspected() {
        return purpose == Purpose.VERDICT;
    }
}
