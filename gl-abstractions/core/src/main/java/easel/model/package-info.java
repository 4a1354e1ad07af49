/**
 * Models. {@link easel.model.ModelData} is what a model file says, and needs no GL; {@link easel.model.Model} is the
 * same with its meshes and textures uploaded.
 */
@NullMarked
package easel.model;

import org.jspecify.annotations.NullMarked;
