/** Resignation (14501). Start at {@link gichul.problems.resignation.ResignationSolver}. */
@NullMarked
package gichul.problems.resignation;

import org.jspecify.annotations.NullMarked;
