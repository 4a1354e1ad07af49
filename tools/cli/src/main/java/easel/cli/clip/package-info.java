/** Encodes a scene's frames as an MP4 or a GIF file, with FFmpeg. */
@NullMarked
package easel.cli.clip;

import org.jspecify.annotations.NullMarked;
