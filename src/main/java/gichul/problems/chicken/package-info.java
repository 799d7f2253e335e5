/** Chicken Delivery (15686). Start at {@link gichul.problems.chicken.ChickenSolver}. */
@NullMarked
package gichul.problems.chicken;

import org.jspecify.annotations.NullMarked;
