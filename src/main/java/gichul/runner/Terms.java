package gichul.runner;

import gichul.runner.platform.Allowance;
import java.time.Duration;

/** What a judge asks of a submission. */
public record Terms(Allowance allowance, boolean exam) {
    /** The exam's limits, as candidates report them. They cover all the cases of a run together. */
    public static Terms ofExam(ProgrammingLanguage language) {
        return new Terms(
                switch (language) {
                    case CPP, C -> new Allowance(Duration.ofSeconds(3), 256, 1);
                    // The 256 MB are for the program's own data, so the JVM's share comes on top.
                    case JAVA -> new Allowance(Duration.ofSeconds(3), 256 + JavaToolchain.JVM_MEGABYTES, 1);
                    case PYTHON, PYPY -> new Allowance(Duration.ofSeconds(15), 256, 1);
                },
                true);
    }

    String javaClass() {
        return exam ? "Solution" : "Main";
    }
}
