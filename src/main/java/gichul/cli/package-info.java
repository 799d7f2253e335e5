/** The command line: reads arguments, calls down, and prints. */
@Internal
@NullMarked
package gichul.cli;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
