/** Draws scenes as SVG. Start at {@link gichul.picture.svg.SvgRenderer}. */
@Internal
@NullMarked
package gichul.picture.svg;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
