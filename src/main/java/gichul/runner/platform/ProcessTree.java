package gichul.runner.platform;

/** A process and those that it starts, as the {@link PortableSupervisor} sees them. No figure ever goes down. */
interface ProcessTree {
    /** Returns what has been used so far. It may still be asked once the process has ended. */
    Run.Usage usage();

    /** Ends all the processes. It may be called again, and from any thread. */
    void end();
}
