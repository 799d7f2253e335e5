package gichul.trial;

import gichul.runner.language.SubmissionRules;
import gichul.runner.platform.Workspace;
import gichul.source.Edit;
import gichul.source.ParsedProgram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A program with some of its edits, built into as few trial builds as will compile. It may be run from several threads. */
public final class Variants implements AutoCloseable {
    /** An error that names no edit is found by halving the edits. What is left after so many compiles is given up. */
    private static final int MAX_COMPILES = 10;

    private final Workspace workspace;
    private final SubmissionRules rules;
    private final ParsedProgram program;
    private final List<TrialBuild> trials = new ArrayList<>();
    private final Map<Edit, Built> built = new HashMap<>();
    private int compiles;

    private record Built(TrialBuild trial, int number) {}

    /** Every edit must be one that {@link ParsedProgram#canSwitch} accepts. Edits that do not compile are left out. */
    public Variants(Workspace workspace, SubmissionRules rules, ParsedProgram program, List<Edit> edits) {
        this.workspace = workspace;
        this.rules = rules;
        this.program = program;
        build(edits);
    }

    private void build(List<Edit> edits) {
        if (++compiles > MAX_COMPILES) {
            return;
        }
        if (program.source().language().isPython()) {
            keep(new TrialBuild(workspace, program.source(), rules), edits);
            return;
        }
        SwitchedText text = new SwitchedText(program.source(), program.root(), program.switches(), edits);
        TrialBuild trial = new TrialBuild(workspace, text.source(), rules);
        Optional<Set<Integer>> errors = trial.compile();
        if (errors.isEmpty()) {
            keep(trial, edits);
            return;
        }
        trial.close();
        Set<Edit> broken = new HashSet<>(text.editsOn(errors.get()));
        if (edits.isEmpty() && !text.switchesOn(errors.get()).isEmpty()) {
            program.switches().remove(text.switchesOn(errors.get()));
            build(edits);
        } else if (!broken.isEmpty() && broken.size() < edits.size()) {
            build(edits.stream().filter(edit -> !broken.contains(edit)).toList());
        } else if (broken.isEmpty() && edits.size() > 1) {
            build(edits.subList(0, edits.size() / 2));
            build(edits.subList(edits.size() / 2, edits.size()));
        }
    }

    private void keep(TrialBuild trial, List<Edit> edits) {
        trials.add(trial);
        for (int index = 0; index < edits.size(); index++) {
            built.put(edits.get(index), new Built(trial, index + 1));
        }
    }

    /** Returns whether anything compiled, so that the unedited program can be run. */
    public boolean isBuilt() {
        return !trials.isEmpty();
    }

    public boolean holds(Edit edit) {
        return built.containsKey(edit);
    }

    public TrialRun run(Edit edit, String input, TrialBuild.Budget budget) {
        Built variant = Objects.requireNonNull(built.get(edit));
        return variant.trial().run(variant.number(), program.with(edit), input, budget);
    }

    public TrialRun runUnedited(String input, TrialBuild.Budget budget) {
        return trials.get(0).run(0, program.source(), input, budget);
    }

    public TrialRun survey(String input, TrialBuild.Budget budget) {
        return trials.get(0).survey(program.source(), input, budget);
    }

    @Override
    public void close() {
        trials.forEach(TrialBuild::close);
    }
}
