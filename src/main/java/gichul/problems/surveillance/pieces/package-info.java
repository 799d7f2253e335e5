/**
 * Solves offices too large to search whole: reduce, split into independent pieces, and solve each. Start at
 * {@link gichul.problems.surveillance.pieces.LargeOffice}; docs/large-inputs.md says why it is exact.
 */
@Internal
@NullMarked
package gichul.problems.surveillance.pieces;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
