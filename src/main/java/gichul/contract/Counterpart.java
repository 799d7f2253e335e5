package gichul.contract;

import gichul.text.Message;

/**
 * The same problem as another site sets it, with other answers or fewer inputs. A learner may have one judged as the other.
 *
 * @param name what a command takes for it
 * @param difference says how Codetree's version differs from the older one
 */
public record Counterpart(Problem<?> problem, String name, Message difference) {}
