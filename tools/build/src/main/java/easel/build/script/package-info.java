/** Compiles scenes for the browser with TeaVM, and says what in them will not work there. */
@NullMarked
package easel.build.script;

import org.jspecify.annotations.NullMarked;
