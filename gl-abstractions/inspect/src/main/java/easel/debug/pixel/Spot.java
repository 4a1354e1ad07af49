package easel.debug.pixel;

import easel.debug.ImageRef;

/**
 * One pixel of one image, at one moment of the frame.
 *
 * @param y counts from the bottom, as in GL
 * @param before the index of the first step that has not happened yet
 */
public record Spot(ImageRef image, int x, int y, int before) {}
