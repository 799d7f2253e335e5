/** Sets scenes in web pages. Start at {@link gichul.picture.html.HtmlRenderer}. */
@Internal
@NullMarked
package gichul.picture.html;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
