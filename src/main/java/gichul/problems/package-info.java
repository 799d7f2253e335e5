/** The catalogue. Each problem has a package of its own below this one. */
@Internal
@NullMarked
package gichul.problems;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
