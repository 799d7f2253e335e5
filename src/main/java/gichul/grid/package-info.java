/** Directions, points and grids: the values that the problems' inputs and solutions are made of. */
@NullMarked
package gichul.grid;

import org.jspecify.annotations.NullMarked;
