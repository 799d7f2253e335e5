package gichul.cli;

import gichul.text.MachineFault;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Refusal;

/** Whatever went wrong, as one line and an exit code. */
record Trouble(Message reason, int exitCode) {
    static Trouble of(Throwable thrown) {
        if (thrown instanceof Refusal refusal) {
            return new Trouble(refusal.reason(), ExitCode.REFUSED);
        }
        if (thrown instanceof MachineFault fault) {
            return new Trouble(fault.reason(), ExitCode.FAULT);
        }
        Message reason = thrown instanceof OutOfMemoryError
                ? Terminal.TEXTS.message("out-of-memory", Runtime.getRuntime().maxMemory() >> 20)
                : Terminal.TEXTS.message("internal-error", Printable.line(thrown.toString()));
        return new Trouble(reason, ExitCode.FAULT);
    }
}
