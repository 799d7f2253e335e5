package gichul.judge.diagnose;

import gichul.judge.run.CaseRunner;
import gichul.judge.run.Evidence;
import gichul.judge.run.RunResult;
import gichul.judge.run.Verdict;
import gichul.text.LineNumbers;
import gichul.text.Printable;
import gichul.text.Texts;
import java.util.List;
import java.util.Optional;

/** What can be said of a failure by looking at the runs, with no guess at the mistake behind it. */
record Symptoms(CaseRunner<?> runner) {
    private static final Texts TEXTS = new Texts("judge/symptoms");

    private static final int ENOUGH_TO_SAY_ALWAYS = 20;
    /** A file may hold several solutions, each of which reads the input. */
    private static final int SPARE_INPUTS = 4;

    static Diagnosis diagnosis(String id, int line) {
        return new Diagnosis(id, TEXTS.message(id + ".name"), TEXTS.message(id, LineNumbers.of(line)));
    }

    /** Returns whether every run that ended crashed, or printed one and the same output whatever the answer. */
    static boolean isAlwaysTheSame(List<? extends Evidence<?>> evidence) {
        List<? extends Evidence<?>> ended = ended(evidence);
        boolean constant = ended.stream().allMatch(one -> one.result().answered())
                && ended.stream().map(Evidence::actual).distinct().count() == 1
                && ended.stream().map(Evidence::expected).distinct().count() > 1;
        return ended.size() >= ENOUGH_TO_SAY_ALWAYS
                && (constant || ended.stream().allMatch(one -> one.result().verdict() == Verdict.RE));
    }

    private static List<? extends Evidence<?>> ended(List<? extends Evidence<?>> evidence) {
        return evidence.stream().filter(one -> !one.result().wasCutShort()).toList();
    }

    /**
     * Returns a diagnosis if the program does the same on every input. The problem's own mistakes are then not looked
     * for.
     */
    Optional<Diagnosis> onEveryInput(List<? extends Evidence<?>> evidence, RunResult shown) {
        if (shown.wasCutShort() || !isAlwaysTheSame(evidence)) {
            return Optional.empty();
        }
        if (!shown.answered()) {
            return afterTheAnswer(evidence, shown).or(() -> Optional.of(Diagnosis.of("always-crashes")));
        }
        if (silentCrash(shown).isPresent()) {
            return silentCrash(shown);
        }
        String printed = Printable.line(
                Printable.shortened(String.join(" ", ended(evidence).get(0).actual()), 40));
        return Optional.of(printed.isEmpty() ? Diagnosis.of("no-output") : Diagnosis.of("constant-output", printed));
    }

    /** Recognises a program whose every failure comes after it has printed the right answer. */
    Optional<Diagnosis> afterTheAnswer(List<? extends Evidence<?>> evidence, RunResult shown) {
        boolean alwaysRight = evidence.stream()
                .allMatch(one -> one.result().wasCutShort() || one.result().printedTheAnswer());
        return alwaysRight ? of(shown) : Optional.empty();
    }

    /** Recognises a run that printed nothing because of an exception, and yet ended normally. */
    Optional<Diagnosis> silentCrash(RunResult failed) {
        return failed.fresh()
                .filter(run -> failed.verdict() == Verdict.WA && run.output().isBlank())
                .flatMap(runner.program()::thrown)
                .map(thrown -> diagnosis("silent-crash", thrown.line()));
    }

    /** Returns what one run shows by itself. */
    Optional<Diagnosis> of(RunResult failed) {
        if (failed.wasAsleep()) {
            return Optional.of(Diagnosis.of(failed.printedTheAnswer() ? "waits-after-answer" : "waits"));
        }
        if (failed.verdict() != Verdict.RE || !failed.printedTheAnswer()) {
            return silentCrash(failed);
        }
        boolean endsWithMoreToRead = runner.probe(failed.input().repeat(1 + SPARE_INPUTS), failed.expected())
                .answered();
        return Optional.of(Diagnosis.of(endsWithMoreToRead ? "reads-again" : "crash-after-answer"));
    }
}
