package gichul.judge.rules;

import gichul.contract.TaskRule;
import gichul.text.Message;
import java.util.Locale;
import java.util.Optional;

/**
 * Whether a program follows one rule.
 *
 * @param smallest the smallest of the rule's own cases that the program fails, or else the smallest of all
 */
public record RuleStatus(TaskRule rule, Status status, Optional<Sample> smallest) {
    /** A rule is unknown if its cases were not tried, or if they fail and another rule may be the reason. */
    public enum Status {
        FAILS,
        UNKNOWN,
        HOLDS;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public Message text() {
            return RuleFindings.TEXTS.message("status." + id());
        }
    }
}
