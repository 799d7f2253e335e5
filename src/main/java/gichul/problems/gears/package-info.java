/** Gears (14891). Start at {@link gichul.problems.gears.GearsSolver}. */
@NullMarked
package gichul.problems.gears;

import org.jspecify.annotations.NullMarked;
