/** The browser backend. TeaVM compiles it to JavaScript, and the page shell in this package's resources drives it. */
@NullMarked
package easel.web;

import org.jspecify.annotations.NullMarked;
