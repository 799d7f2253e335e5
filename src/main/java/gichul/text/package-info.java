/** Messages in Korean and English, and the safe display of text that came from a user. */
@Internal
@NullMarked
package gichul.text;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
