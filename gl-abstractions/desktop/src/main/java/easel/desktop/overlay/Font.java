package easel.desktop.overlay;

import easel.assets.Image;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkDrawNullTexture;
import org.lwjgl.nuklear.NkFont;
import org.lwjgl.nuklear.NkFontAtlas;
import org.lwjgl.nuklear.NkFontConfig;
import org.lwjgl.nuklear.NkHandle;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.nuklear.Nuklear;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The overlay's one font, drawn into an atlas for one density of pixels. All of its letters are equally wide. */
final class Font implements AutoCloseable {
    /** A letter's width and a line's height, in the overlay's units. */
    static final int LETTER = 8;

    static final int LINE = 18;

    private static final String FILE = "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Regular.ttf";

    /** From ascent to descent, this font is 2.2 times as high as a letter is wide. */
    private static final float HEIGHT = 2.2f * LETTER;

    /** First and last letters: Latin, Greek, Cyrillic and punctuation. Others are drawn as question marks. */
    private static final int[] RANGES = {0x20, 0x7E, 0xA0, 0x17F, 0x391, 0x3C9, 0x400, 0x45F, 0x2013, 0x2026, 0};

    private final NkFontAtlas atlas = NkFontAtlas.calloc();
    private final IntBuffer ranges = MemoryUtil.memAllocInt(RANGES.length).put(0, RANGES);
    private final NkUserFont handle;
    private final Image image;

    /** Also says where the atlas has a white texel, which is what shapes are drawn with. */
    Font(NkAllocator allocator, float scale, NkDrawNullTexture white) {
        byte[] file = read();
        ByteBuffer outlines = MemoryUtil.memAlloc(file.length).put(0, file);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkFontConfig config = Nuklear.nk_font_config(HEIGHT * scale, NkFontConfig.malloc(stack))
                    .range(ranges)
                    .pixel_snap(true)
                    .oversample_h(true); // LWJGL has this count as a boolean, so this is 1.
            Nuklear.nk_font_atlas_init(atlas, allocator);
            Nuklear.nk_font_atlas_begin(atlas);
            NkFont font = Nuklear.nk_font_atlas_add_from_memory(atlas, outlines, HEIGHT * scale, config);
            int[] width = new int[1];
            int[] height = new int[1];
            ByteBuffer baked = Nuklear.nk_font_atlas_bake(atlas, width, height, Nuklear.NK_FONT_ATLAS_RGBA32);
            byte[] rgba = new byte[4 * width[0] * height[0]];
            MemoryUtil.memCopy(MemoryUtil.memAddress(Objects.requireNonNull(baked)), rgba, 0, rgba.length);
            image = new Image(width[0], height[0], rgba);
            Nuklear.nk_font_atlas_end(atlas, NkHandle.calloc(stack), white);
            handle = Objects.requireNonNull(font).handle().height(HEIGHT);
        } finally {
            MemoryUtil.memFree(outlines);
        }
    }

    private static byte[] read() {
        try (InputStream file = Objects.requireNonNull(Font.class.getResourceAsStream(FILE), FILE)) {
            return file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    NkUserFont handle() {
        return handle;
    }

    /** The atlas, which Nuklear knows as texture 0. */
    Image image() {
        return image;
    }

    /** Breaks text into lines that fit a width, between words where it can. A compiler's ^ stays under its letter. */
    static List<String> wrap(String text, int width) {
        int columns = Math.max(1, width / LETTER);
        List<String> given = text.lines().toList();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            String line = given.get(i);
            int caret = -1;
            if (i + 1 < given.size() && given.get(i + 1).matches(" *\\^")) {
                // javac counts a tab as one letter.
                int letters = Math.min(line.length(), given.get(++i).length() - 1);
                caret = withoutTabs(line.substring(0, letters)).length();
            }
            wrap(withoutTabs(line), caret, columns, lines);
        }
        return lines;
    }

    /** Adds one line's rows, and a ^ below the one that has the letter at {@code caret}, unless that is negative. */
    private static void wrap(String line, int caret, int columns, List<String> rows) {
        int start = 0;
        do {
            int end = Math.min(line.length(), start + columns);
            int next = end;
            int space = end < line.length() ? line.lastIndexOf(' ', end) : -1;
            if (space - start > columns / 2) {
                end = space;
                next = line.length() - line.substring(space).stripLeading().length();
            }
            rows.add(line.substring(start, end));
            if (caret >= start && (caret < next || next == line.length())) {
                rows.add(" ".repeat(Math.min(caret - start, columns - 1)) + "^");
            }
            start = next;
        } while (start < line.length());
    }

    private static String withoutTabs(String line) {
        return line.replace("\t", "    ");
    }

    @Override
    public void close() {
        Nuklear.nk_font_atlas_clear(atlas);
        atlas.free();
        MemoryUtil.memFree(ranges);
    }
}
