/** An offline coach for exam problems. The supported API is listed in {@code docs/library.md}. */
@Internal
@NullMarked
package gichul;

import org.jspecify.annotations.NullMarked;
