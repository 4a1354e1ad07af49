/** Runs inside the TeaVM compiler, on the JVM, and changes classes on their way to JavaScript. */
@NullMarked
package easel.web.teavm;

import org.jspecify.annotations.NullMarked;
