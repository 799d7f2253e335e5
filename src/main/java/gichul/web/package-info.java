/** The page that {@code gichul serve} opens: a thin front on the same library as the commands. */
@Internal
@NullMarked
package gichul.web;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
