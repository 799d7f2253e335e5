/** Reads input as people save it: bytes to characters, characters to words with their places, words to numbers. */
@Internal
@NullMarked
package gichul.input;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
