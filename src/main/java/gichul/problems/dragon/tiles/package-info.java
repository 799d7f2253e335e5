/**
 * Counts the squares of curves too long to walk, on quadtrees whose equal tiles are stored once. Start at
 * {@link gichul.problems.dragon.tiles.Plane}; docs/large-inputs.md says why it is exact.
 */
@Internal
@NullMarked
package gichul.problems.dragon.tiles;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
