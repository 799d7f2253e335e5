/** Operator Insertion (14888). Start at {@link gichul.problems.operators.OperatorsSolver}. */
@NullMarked
package gichul.problems.operators;

import org.jspecify.annotations.NullMarked;
