package gichul.text;

/** The machine lacks something or failed, such as a missing compiler. It is never the learner's fault or a verdict. */
public final class MachineFault extends RuntimeException {
    private final transient Message reason;

    public MachineFault(Message reason) {
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason.in(Language.ENGLISH);
    }
}
