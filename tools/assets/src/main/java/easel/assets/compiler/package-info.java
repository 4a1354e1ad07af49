/**
 * The asset compiler. It turns the models and images that people download into the few forms that both backends read,
 * at build time, since Assimp and stb_image cannot run in a browser. {@link easel.assets.compiler.AssetCompiler} is the
 * way in.
 */
@NullMarked
package easel.assets.compiler;

import org.jspecify.annotations.NullMarked;
