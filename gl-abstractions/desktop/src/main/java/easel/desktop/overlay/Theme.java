package easel.desktop.overlay;

import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkStyle;
import org.lwjgl.nuklear.Nuklear;
import org.lwjgl.system.MemoryStack;

/** The overlay's colors, as 0xRRGGBBAA in sRGB, and its spacing. The grays are near neutral so as not to tint the picture. */
final class Theme {
    static final int CLEAR = 0;
    static final int WHITE = 0xFFFFFFFF;
    static final int PANEL = 0x17191EF7;
    static final int WELL = 0x0D0E12FF;
    static final int RAISED = 0x2A2E37FF;
    static final int HOVERED = 0x383D49FF;
    static final int FILLED = 0x2F5A94FF;
    static final int TEXT = 0xEDEFF3FF;
    static final int FAINT = 0x9DA4B3FF;
    static final int ACCENT = 0x7DB5FFFF;
    static final int GOOD = 0x8FE3A0FF;
    static final int ERROR = 0xFF8F87FF;

    /** Between a panel and the window's edge, and between a panel's edge and its contents. */
    static final int MARGIN = 8;

    static final int GAP = 4;
    static final int ROW = 22;
    static final int ROUNDING = 3;
    static final int SCROLLBAR = 6;

    private Theme() {}

    /** Styles Nuklear's own widgets. */
    static void applyTo(NkContext context) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkColor.Buffer table = NkColor.malloc(Nuklear.NK_COLOR_COUNT, stack);
            for (int use = 0; use < Nuklear.NK_COLOR_COUNT; use++) {
                set(table.get(use), colorFor(use));
            }
            Nuklear.nk_style_from_table(context, table);
        }
        NkStyle style = context.style();
        style.window().padding().set(MARGIN, MARGIN);
        style.window().spacing().set(GAP, GAP);
        style.window().scrollbar_size().set(SCROLLBAR, 0);
        style.button().rounding(ROUNDING).border(0).padding().set(0, 0);
        style.checkbox().spacing(MARGIN).padding().set(3, 3);
        style.scrollv().border(0).rounding_cursor(ROUNDING);
    }

    private static int colorFor(int use) {
        return switch (use) {
            case Nuklear.NK_COLOR_TEXT -> TEXT;
            case Nuklear.NK_COLOR_WINDOW, Nuklear.NK_COLOR_SCROLLBAR -> CLEAR;
            case Nuklear.NK_COLOR_BUTTON_HOVER, Nuklear.NK_COLOR_TOGGLE_HOVER -> HOVERED;
            case Nuklear.NK_COLOR_BUTTON_ACTIVE, Nuklear.NK_COLOR_SCROLLBAR_CURSOR_ACTIVE -> FILLED;
            case Nuklear.NK_COLOR_TOGGLE_CURSOR -> ACCENT;
            case Nuklear.NK_COLOR_SCROLLBAR_CURSOR, Nuklear.NK_COLOR_SCROLLBAR_CURSOR_HOVER -> FAINT;
            default -> RAISED;
        };
    }

    static NkColor set(NkColor color, int rgba) {
        return color.set((byte) (rgba >> 24), (byte) (rgba >> 16), (byte) (rgba >> 8), (byte) rgba);
    }
}
