/** The contract that every problem meets, and the pieces that problems share. */
@Internal
@NullMarked
package gichul.problem;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
