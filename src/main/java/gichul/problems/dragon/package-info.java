/** Dragon Curve (15685). Start at {@link gichul.problems.dragon.DragonSolver}. */
@NullMarked
package gichul.problems.dragon;

import org.jspecify.annotations.NullMarked;
