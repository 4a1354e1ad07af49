package easel.cli.clip;

import easel.build.BuildException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The kinds of file that {@code easel record} writes, and how FFmpeg is asked for each. */
public enum ClipFormat {
    /** H.264, at 60 frames a second. */
    MP4(1) {
        /** Browsers play H.264 only with one color for each 2x2 pixels, so its sides are even. */
        @Override
        public int sideFor(int pixels) {
            return pixels + pixels % 2;
        }

        @Override
        public void checkSize(int width, int height) {
            if (Math.min(width, height) < 16 || Math.max(width, height) > 4096 || width * height > 4096 * 2304) {
                throw new BuildException(
                        "An MP4 clip can be from 16x16 to 4096x2304 pixels, upright too, and this would be " + width
                                + "x" + height + ".\nTry: choose another --size.");
            }
        }

        /** The tags say what the bytes mean. Without them, browsers guess, and colors shift. */
        @Override
        List<String> passes(String fit, int width, int height) {
            return List.of(FRAMES + " -vf " + fit + ",pad=" + sideFor(width) + ":" + sideFor(height)
                    + ",fillborders=right=" + width % 2 + ":bottom=" + height % 2 + ":mode=smear"
                    + ",scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp,format=yuv420p"
                    + ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
                    + " -c:v libopenh264 -profile:v high -coder cabac -g 120 -qmin 18 -qmax 24 -b:v "
                    + (8L * width * height)
                    + " -movflags +faststart -f mp4 " + RESULT);
        }

        /** A box that players pass over. */
        @Override
        byte[] ending(byte[] mark) {
            return ByteBuffer.allocate(8 + mark.length)
                    .putInt(8 + mark.length)
                    .put("free".getBytes(StandardCharsets.US_ASCII))
                    .put(mark)
                    .array();
        }
    },

    /** 30 frames a second: a GIF counts in hundredths of a second, and browsers slow down a frame of only one. */
    GIF(2) {
        /** One palette suits the whole clip, so nothing flickers. The frames wait for it on disk, and not in memory. */
        @Override
        List<String> passes(String fit, int width, int height) {
            return List.of(
                    FRAMES + " -vf " + fit + " -c:v utvideo frames.nut",
                    "-i frames.nut -vf palettegen -update 1 palette.png",
                    "-i frames.nut -i palette.png -lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"
                            + " -f gif " + RESULT);
        }

        /** A comment, and then the byte that ends every GIF. */
        @Override
        byte[] ending(byte[] mark) {
            return ByteBuffer.allocate(5 + mark.length)
                    .put(new byte[] {0x21, (byte) 0xFE, (byte) mark.length})
                    .put(mark)
                    .put(new byte[] {0, 0x3B})
                    .array();
        }

        @Override
        int bytesThatEndingReplaces() {
            return 1;
        }
    };

    /** The file that the last pass writes. */
    static final String RESULT = "clip";

    /** Each frame comes with its size, since a recorded window may have been resized. */
    private static final String FRAMES = "-f pam_pipe -i pipe:0";

    private final int stepsPerFrame;

    ClipFormat(int stepsPerFrame) {
        this.stepsPerFrame = stepsPerFrame;
    }

    /**
     * The format that a file's name asks for.
     *
     * @throws BuildException if it is neither
     */
    public static ClipFormat of(Path file) {
        for (ClipFormat format : values()) {
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(format.suffix())) {
                return format;
            }
        }
        throw new BuildException(file + " does not end in .mp4 or .gif.\nTry: -o clip.mp4");
    }

    /** How a file's name ends. */
    public String suffix() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** How many of the scene's frames there are to one of the clip's. */
    public int stepsPerFrame() {
        return stepsPerFrame;
    }

    /** The length of the clip's side, for a picture with this many pixels. */
    public int sideFor(int pixels) {
        return pixels;
    }

    /** Throws a {@link BuildException} if the format cannot have this size. */
    public void checkSize(int width, int height) {}

    /** FFmpeg's arguments for each run, apart by spaces. The first run reads the frames, and applies the filter {@code fit}. */
    abstract List<String> passes(String fit, int width, int height);

    /** The last bytes of a file, which hold a mark where no player minds it. */
    abstract byte[] ending(byte[] mark);

    int bytesThatEndingReplaces() {
        return 0;
    }
}
