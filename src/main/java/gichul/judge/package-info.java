/** From cases to a verdict, the smallest failing input and a diagnosis. It names no particular problem. */
@Internal
@NullMarked
package gichul.judge;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
