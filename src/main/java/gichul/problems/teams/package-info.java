/** Start and Link (14889). Start at {@link gichul.problems.teams.TeamsSolver}. */
@NullMarked
package gichul.problems.teams;

import org.jspecify.annotations.NullMarked;
