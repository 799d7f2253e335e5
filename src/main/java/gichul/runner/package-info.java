/** From a source file to a runnable program to one measured run. It knows no problem. */
@Internal
@NullMarked
package gichul.runner;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
