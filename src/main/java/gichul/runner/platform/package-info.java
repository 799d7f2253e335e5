/** Everything that differs between Linux, macOS and Windows: finding tools, and starting, measuring and ending processes. */
@Internal
@NullMarked
package gichul.runner.platform;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
