package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * A PNG or JPEG without its metadata.
 *
 * @param pieces what to ship of the file, or none if a browser would not decode it to stb_image's texels
 * @param orientation how the file says to turn it, as an {@link Exif} number
 */
record PortableImage(List<ByteBuffer> pieces, int orientation) {}
