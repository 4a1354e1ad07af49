package easel.shaders.run;

/**
 * Where a texture read landed.
 *
 * @param sampler the uniform, such as {@code maps[1]}
 * @param coordinates after any division by q, and without the depth that a shadow sampler compares
 * @param reference that depth; NaN for any other sampler
 * @param lod the mipmap level, with a fraction if two are blended
 * @param level the nearest level, which {@code x} and {@code y} count in
 * @param slice a cube map's face, or the layer of an array or 3D texture
 * @param x the column of the nearest texel, after wrapping
 * @param y its row, from the bottom as in GL
 * @param outside whether the coordinates lie outside the texture, before wrapping
 */
@SuppressWarnings("ArrayRecordComponent")
public record TextureRead(
        String sampler,
        int unit,
        double[] coordinates,
        double reference,
        double lod,
        int level,
        int slice,
        int x,
        int y,
        boolean outside) {}
