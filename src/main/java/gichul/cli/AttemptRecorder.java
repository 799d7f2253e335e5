package gichul.cli;

import gichul.judge.Judgement;
import gichul.store.Store;
import gichul.text.MachineFault;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Records the judging of each file that the user named as an attempt. Those found in a folder may be anybody's. */
final class AttemptRecorder implements Results {
    private final Set<String> named;
    private final Terminal terminal;
    private boolean failed;

    AttemptRecorder(List<Submission> submissions, Terminal terminal) {
        named = submissions.stream()
                .filter(submission -> !submission.foundInFolder())
                .map(submission -> submission.file().toString())
                .collect(Collectors.toSet());
        this.terminal = terminal;
    }

    /** A store that cannot be written is mentioned once, and changes neither the verdict nor the exit code. */
    @Override
    public void add(Judgement judgement) {
        if (!failed && named.contains(judgement.source().name())) {
            try {
                Store.usual().attempts().add(judgement);
            } catch (MachineFault fault) {
                failed = true;
                terminal.note(HistoryCommand.TEXTS.message("unrecorded", fault.reason()));
            }
        }
    }
}
