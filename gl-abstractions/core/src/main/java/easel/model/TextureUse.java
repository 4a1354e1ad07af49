package easel.model;

/**
 * How a material samples one of its model's images. Wraps and filters are GL's constants, such as {@code REPEAT}.
 *
 * @param slot what the image is for
 * @param image its place in {@link ModelData#images()}
 * @param uvSet which texture coordinates it is read with: 0, or 1 for the second set
 * @param wrapS what lies beyond the left and right edges
 * @param wrapT what lies beyond the top and bottom
 * @param minFilter the filter from afar
 * @param magFilter the filter from close by
 */
public record TextureUse(TextureSlot slot, int image, int uvSet, int wrapS, int wrapT, int minFilter, int magFilter) {}
