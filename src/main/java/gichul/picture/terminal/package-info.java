/** Draws scenes as text. Start at {@link gichul.picture.terminal.TextRenderer}. */
@Internal
@NullMarked
package gichul.picture.terminal;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
