/** Surveillance (15683). Start at {@link gichul.problems.surveillance.SurveillanceSolver}. */
@NullMarked
package gichul.problems.surveillance;

import org.jspecify.annotations.NullMarked;
