package gichul.cli.judge;

import gichul.cli.terminal.Terminal;
import gichul.judge.report.Judgement;
import gichul.runner.language.Source;
import gichul.store.Attempts;
import gichul.store.Store;
import gichul.text.MachineFault;
import gichul.text.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Records the judging of each file that the user named as an attempt. Those found in a folder may be anybody's. */
public final class AttemptRecorder implements Results {
    /** The name under which each file's problem is stored, by the file's name. */
    private final Map<String, String> problems = new HashMap<>();

    private final Terminal terminal;
    private Optional<Source> last = Optional.empty();
    private boolean failed;

    public AttemptRecorder(List<Submission> submissions, Terminal terminal) {
        submissions.stream()
                .filter(submission -> !submission.foundInFolder())
                .forEach(named -> problems.put(named.file().toString(), Attempts.nameOf(named.problem())));
        this.terminal = terminal;
    }

    @Override
    public void add(Judgement judgement) {
        record(judgement, false);
    }

    /** Records nothing if the code is the same as in the last judging, or in the problem's last stored attempt. */
    void addIfChanged(Judgement judgement) {
        if (!last.equals(Optional.of(judgement.source()))) {
            last = Optional.of(judgement.source());
            record(judgement, true);
        }
    }

    /** A store that cannot be written is mentioned once, and changes neither the verdict nor the exit code. */
    private void record(Judgement judgement, boolean onlyIfChanged) {
        String problem = problems.get(judgement.source().name());
        if (!failed && problem != null) {
            try {
                Attempts attempts = Store.usual().attempts();
                if (!onlyIfChanged || !attempts.endsWith(problem, judgement)) {
                    attempts.add(problem, judgement);
                }
            } catch (MachineFault fault) {
                failed = true;
                terminal.note(new Texts("cli/history").message("unrecorded", fault.reason()));
            }
        }
    }
}
