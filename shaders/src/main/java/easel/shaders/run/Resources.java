package easel.shaders.run;

import easel.gl.GlslType;
import org.jspecify.annotations.Nullable;

/** What all the vertices and fragments of one draw share: uniforms, blocks, textures and the GPU itself. */
public interface Resources {
    /** One element of a uniform outside any block, which is named as GL names it: {@code lights[2].color}. */
    double[] uniform(String name, GlslType type, int element);

    /** The bytes of a uniform block, such as {@code Camera} or {@code Lights[1]}. Missing bytes count as zeros. */
    byte[] block(String name);

    /**
     * The results of a texture function.
     *
     * @param arguments for each lane: one, or the four pixels of a 2x2 quad, row by row from the bottom left
     */
    double[][] sample(String function, Value[][] arguments, GlslType result);

    /** Where such a call lands for one lane. */
    TextureRead locate(String function, String sampler, Value[][] arguments, int lane);

    /** The GPU's own results of any other built-in function, for each lane; null if it cannot be asked. */
    double @Nullable [][] ask(String function, Value[][] arguments, GlslType result);
}
