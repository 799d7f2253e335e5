package gichul.judge.report;

import gichul.contract.Facts;
import gichul.contract.Format;
import gichul.judge.boards.DebugOutput;
import gichul.judge.diagnose.Counterexample;
import gichul.judge.diagnose.CounterpartCheck;
import gichul.judge.diagnose.Diagnosis;
import gichul.judge.locate.FixOutcome;
import gichul.judge.rules.Moment;
import gichul.judge.rules.RuleFindings;
import gichul.judge.run.JudgeTexts;
import gichul.judge.run.Verdict;
import gichul.judge.slow.Slowness;
import gichul.runner.language.ProgramError;
import gichul.runner.language.Source;
import gichul.runner.language.Warning;
import gichul.runner.platform.Run;
import gichul.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * Everything that the judge found out about one program.
 *
 * @param summary how the verdict came about, in a sentence
 * @param cases how many distinct inputs were tried up to the verdict, shrinking aside
 * @param moment the part of the right run on the counterexample to look at
 * @param fault why it did not compile, or why it crashed
 * @param slowest what the slowest case used, in a fresh process
 * @param timeScale what the time limits were multiplied by, on a machine slower than an online judge
 * @param usage {@code slowest} and {@code timeScale} in words
 * @param confined whether it was kept from writing outside its scratch folder
 * @param slowness why it needs too much time or memory, if it does
 */
public record Judgement(
        Facts problem,
        Source source,
        long seed,
        Format format,
        Verdict verdict,
        Message summary,
        int cases,
        Optional<Counterexample> counterexample,
        Optional<Diagnosis> diagnosis,
        RuleFindings rules,
        Optional<Moment> moment,
        Optional<ProgramError> fault,
        List<Warning> warnings,
        Optional<Run.Usage> slowest,
        double timeScale,
        Optional<Message> usage,
        boolean confined,
        DebugOutput debugOutput,
        Optional<Slowness> slowness,
        FixOutcome fix) {
    public Judgement with(FixOutcome found) {
        return with(summary, slowness, found);
    }

    public Judgement with(Optional<Slowness> why) {
        return with(summary, why, fix);
    }

    public Judgement summedUpAs(Message sentence) {
        return with(sentence, slowness, fix);
    }

    private Judgement with(Message sentence, Optional<Slowness> why, FixOutcome found) {
        return new Judgement(
                problem,
                source,
                seed,
                format,
                verdict,
                sentence,
                cases,
                counterexample,
                diagnosis,
                rules,
                moment,
                fault,
                warnings,
                slowest,
                timeScale,
                usage,
                confined,
                debugOutput,
                why,
                found);
    }

    /** Returns nothing for an endless loop or a program that waits, since the judgement explains those already. */
    public Optional<Slowness> slownessToShow() {
        return slowness.filter(why -> why.trouble() != Slowness.Trouble.NO_END);
    }

    /** Returns whether a few lines about the input stand in place of the input, its outputs and its pictures. */
    public boolean summarisesTheInput() {
        return slownessToShow()
                .filter(why -> why.input().isLong() || counterexample.isEmpty())
                .isPresent();
    }

    /** Returns whether a search for a small edit could be made, and has not been. */
    public boolean invitesASearch() {
        // A slow method needs more than a small edit, and each try on its large input would take seconds.
        boolean isOnlySlow = summarisesTheInput() && fault.isEmpty();
        return counterexample.isPresent()
                && !isOnlyItsLayoutWrong()
                && !isOnlySlow
                && fix.status() == FixOutcome.Status.NOT_SEARCHED;
    }

    /**
     * Without a broken rule, the moment is hidden if the learner's first wrong board can be shown, since that board
     * says more.
     */
    public Optional<Moment> momentToShow() {
        return moment.filter(any ->
                rules.broken().isPresent() || debugOutput.boards().difference().isEmpty());
    }

    public boolean passesAsItsCounterpart() {
        return warnings.stream().anyMatch(warning -> warning.id().equals(CounterpartCheck.ID));
    }

    public boolean isOnlyItsLayoutWrong() {
        return diagnosis.filter(named -> named.id().equals("layout")).isPresent();
    }

    /** Returns the verdict, and for a right program also that it would be rejected as it stands, if it would. */
    public Message headline() {
        return verdict == Verdict.AC && warnings.stream().anyMatch(Warning::rejects)
                ? JudgeTexts.message(format.isExam() ? "rejected-by-exam" : "rejected-online", verdict.text())
                : verdict.text();
    }

    /** Puts the number of a line of the source before the text, unless it is 0. */
    public static Message at(int line, Message text) {
        return line == 0 ? text : JudgeTexts.message("at-line", line, text);
    }

    /** Returns one of the headings that both the terminal and the page show. */
    public static Message heading(String key) {
        return JudgeTexts.message("heading." + key);
    }
}
