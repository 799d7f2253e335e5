package gichul.cli;

import gichul.cli.terminal.Terminal;
import gichul.runner.platform.Protection;
import gichul.runner.platform.Toolbox;
import gichul.runner.platform.Workspace;
import gichul.text.MachineFault;
import gichul.text.UserError;
import java.util.List;
import picocli.CommandLine.Option;

/**
 * The flags of every command that may run programs. With neither flag, the confinement depends on whose code is run.
 */
final class SandboxFlags {
    @Option(names = "--sandbox")
    boolean strictest;

    @Option(names = "--no-sandbox")
    boolean none;

    /** Returns the flag as it was given, for a command that repeats this one. */
    List<String> words() {
        return strictest ? List.of("--sandbox") : none ? List.of("--no-sandbox") : List.of();
    }

    void refuseBoth() {
        if (strictest && none) {
            throw new UserError(Terminal.TEXTS.message("both-sandbox-flags"));
        }
    }

    Protection protection(boolean othersCode) {
        if (strictest || none) {
            return strictest ? Protection.SANDBOX : Protection.NONE;
        }
        return othersCode ? Protection.OTHERS_CODE : Protection.OWN_CODE;
    }

    /** Opens a workspace. Where other people's code cannot be confined, the user must agree to run it. */
    Workspace open(boolean othersCode, Terminal terminal) {
        Protection protection = protection(othersCode);
        Workspace workspace = Workspace.open(new Toolbox(System.getenv()), protection);
        if (protection == Protection.OTHERS_CODE
                && !workspace.isConfined()
                && !terminal.agrees(Terminal.TEXTS.message("run-unconfined"))) {
            workspace.close();
            throw new MachineFault(Terminal.TEXTS.message("cannot-confine"));
        }
        return workspace;
    }
}
