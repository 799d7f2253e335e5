package gichul.web;

import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.own.OwnParts;
import gichul.own.OwnProblem;
import gichul.problems.ProblemNames;
import gichul.runner.platform.Workspace;
import gichul.store.Attempts;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The problem that code is written for: one of the catalogue's, or the learner's own.
 *
 * @param name the one under which its work is stored
 */
record Subject(String name, Optional<OwnParts> own) {
    /** For work that only looks at a problem's description. */
    static final Supplier<Workspace> NO_WORKSPACE = () -> {
        throw new IllegalStateException("no program may run here");
    };

    /** All pasted problems share one name and its drafts, but each has its own name in the history. */
    String nameInHistory() {
        return own.map(Attempts::nameOf).orElse(name);
    }

    boolean isAFolder() {
        return own.isPresent() && !OwnProblems.isPasted(name);
    }

    /** A learner's own problem has programs of its own, which end with the work. */
    <T> T use(Supplier<Workspace> workspace, Format format, Function<Problem<?>, T> work) {
        if (own.isEmpty()) {
            return work.apply(ProblemNames.named(name));
        }
        try (OwnProblem problem = new OwnProblem(own.get(), workspace, format)) {
            return work.apply(problem);
        }
    }
}
