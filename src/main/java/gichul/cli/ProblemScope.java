package gichul.cli;

import gichul.cli.terminal.Terminal;
import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.own.OwnParts;
import gichul.own.OwnProblem;
import gichul.own.ProblemFolder;
import gichul.problems.Catalogue;
import gichul.problems.Edition;
import gichul.problems.ProblemNames;
import gichul.runner.platform.Workspace;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what a PROBLEM argument names, and keeps what a user's own problem needs for as long as a command runs. */
final class ProblemScope implements AutoCloseable {
    private final SandboxFlags sandbox;
    private final Terminal terminal;
    private final List<OwnProblem> own = new ArrayList<>();
    private boolean othersCode;
    private @Nullable Workspace workspace;

    ProblemScope(SandboxFlags sandbox, Terminal terminal) {
        sandbox.refuseBoth();
        this.terminal = terminal;
        this.sandbox = sandbox;
    }

    /** A problem folder comes before a problem of the same name, since folders are often named by number. */
    Problem<?> named(String name, Format format) {
        Optional<OwnParts> parts = folder(name);
        if (parts.isPresent()) {
            expectOthersCode();
            return own(parts.get(), format);
        }
        // Looking for an id first saves reading the variants' names, which would slow a solve's start.
        Optional<Problem<?>> withId = Catalogue.withId(name);
        return withId.isPresent() ? withId.get() : Edition.named(name).problem();
    }

    /** Returns the problem in the folder of this name. Any other folder is refused, unless a problem has its name. */
    static Optional<OwnParts> folder(String name) {
        if (!new File(name).isDirectory()) {
            return Optional.empty();
        }
        return ProblemNames.find(name).isPresent()
                ? ProblemFolder.find(name)
                : Optional.of(ProblemFolder.require(name));
    }

    OwnProblem own(OwnParts parts, Format format) {
        OwnProblem problem = new OwnProblem(parts, this::workspace, format);
        own.add(problem);
        return problem;
    }

    /** A folder of members, or a problem's folder, may hold anyone's programs. This must come before any run. */
    synchronized void expectOthersCode() {
        othersCode = true;
    }

    /** The workspace is opened on first use, since most commands need none. */
    synchronized Workspace workspace() {
        if (workspace == null) {
            workspace = sandbox.open(othersCode, terminal);
        }
        return workspace;
    }

    @Override
    public synchronized void close() {
        for (OwnProblem problem : own) {
            problem.close();
        }
        if (workspace != null) {
            workspace.close();
        }
    }
}
