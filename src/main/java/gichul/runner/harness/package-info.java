/** The classes that run in a learner's JVM. Each is copied there as one class file, so they use nothing but the JDK. */
@Internal
@NullMarked
package gichul.runner.harness;

import gichul.Internal;
import org.jspecify.annotations.NullMarked;
