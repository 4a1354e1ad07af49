package easel.model;

import easel.Sampling;

/**
 * How a material uses one of its model's images.
 *
 * @param slot what the image is for
 * @param image its place in {@link ModelData#images()}
 * @param uvSet which texture coordinates it is read with: 0, or 1 for the second set
 * @param sampling its filters and wraps
 */
public record TextureUse(TextureSlot slot, int image, int uvSet, Sampling sampling) {}
