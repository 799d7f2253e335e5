/** Pictures as plain data. A problem tells a {@link gichul.picture.Story}, and the renderers know no problem. */
@Internal
@NullMarked
package gichul.picture;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
