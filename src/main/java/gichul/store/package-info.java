/** What a learner keeps: drafts, attempts and mock exams, in one SQLite file that the page and the commands share. */
@Internal
@NullMarked
package gichul.store;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
