/** A problem that a user brings: a right program, and inputs from a description, a generator or files. */
@Internal
@NullMarked
package gichul.own;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
