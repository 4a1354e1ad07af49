package easel.gl;

import org.jspecify.annotations.Nullable;

/** The part of {@link Gl} for textures and sampler objects. */
public interface GlTextures {
    /** {@code glGenTextures}, for one texture. */
    int createTexture();

    /** Frees a texture. */
    void deleteTexture(int texture);

    /** Chooses the texture unit that the calls below act on: {@code TEXTURE0 + n}. */
    void activeTexture(int unit);

    /** Puts a texture on the active unit. The first target that a texture is bound to fixes its kind. */
    void bindTexture(int target, int texture);

    /** Allocates every level of a 2D texture or cube map, once and for all. */
    void texStorage2D(int target, int levels, int internalFormat, int width, int height);

    /** Allocates every level of a 3D texture or 2D array, once and for all. */
    void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth);

    /** Allocates one level of a 2D texture or cube face, and fills it unless {@code pixels} is null. */
    void texImage2D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int format,
            int type,
            @Nullable Object pixels);

    /** Replaces a rectangle of a 2D texture or cube face. */
    void texSubImage2D(int target, int level, int x, int y, int width, int height, int format, int type, Object pixels);

    /** Replaces a box of a 3D texture or 2D array. */
    void texSubImage3D(
            int target,
            int level,
            int x,
            int y,
            int z,
            int width,
            int height,
            int depth,
            int format,
            int type,
            Object pixels);

    /** Computes the smaller levels from the base level. */
    void generateMipmap(int target);

    /** Sets a filter, wrap mode, comparison or level range of the bound texture. */
    void texParameteri(int target, int name, int value);

    /** Sets the anisotropy or a level-of-detail limit of the bound texture. */
    void texParameterf(int target, int name, float value);

    /** {@code glGenSamplers}, for one sampler object. */
    int createSampler();

    /** Frees a sampler object. */
    void deleteSampler(int sampler);

    /** Overrides the sampling parameters of the textures on a unit. Here the unit is a plain number. */
    void bindSampler(int unit, int sampler);

    /** As {@link #texParameteri}, on a sampler object. */
    void samplerParameteri(int sampler, int name, int value);

    /** As {@link #texParameterf}, on a sampler object. */
    void samplerParameterf(int sampler, int name, float value);
}
