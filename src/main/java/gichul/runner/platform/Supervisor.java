package gichul.runner.platform;

import java.util.List;

/** A way to hold a process to its allowance and to measure it. */
interface Supervisor {
    /** Returns the command that starts the job under this supervisor. */
    List<String> command(Job job);

    Run await(Process process, Job job) throws InterruptedException;

    /** Ends the process and all that it started. */
    void stop(Process process);
}
