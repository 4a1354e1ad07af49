/** The glslang inside LWJGL's shaderc, which checks types and works out constants. */
@NullMarked
package easel.shaders.glslang;

import org.jspecify.annotations.NullMarked;
