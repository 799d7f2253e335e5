/** Lessons: Markdown with worked examples, set for a terminal or a page. */
@Internal
@NullMarked
package gichul.picture.lesson;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
