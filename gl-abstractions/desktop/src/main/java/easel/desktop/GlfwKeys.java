package easel.desktop;

import easel.input.Key;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** GLFW's key codes, which also go by a key's place on a US keyboard. */
final class GlfwKeys {
    private GlfwKeys() {}

    /**
     * What a key means to Easel's own tools. Many laptops need Fn for F1, F2 and F9, so the same digit stands for each,
     * with Command or with Control and Shift. Control alone is left to the scene, as a game may crouch with it.
     */
    static @Nullable Key forTools(int code, int modifiers) {
        int held = modifiers & (GLFW.GLFW_MOD_SUPER | GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_SHIFT | GLFW.GLFW_MOD_ALT);
        boolean asFn = (held & ~GLFW.GLFW_MOD_SHIFT) == GLFW.GLFW_MOD_SUPER
                || held == (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_SHIFT);
        return switch (code) {
            case GLFW.GLFW_KEY_1 -> asFn ? Key.F1 : Key.DIGIT_1;
            case GLFW.GLFW_KEY_2 -> asFn ? Key.F2 : Key.DIGIT_2;
            case GLFW.GLFW_KEY_9 -> asFn ? Key.F9 : Key.DIGIT_9;
            case GLFW.GLFW_KEY_KP_ENTER -> Key.ENTER;
            default -> of(code);
        };
    }

    /** The key, or null for one that scenes cannot see. */
    static @Nullable Key of(int code) {
        if (code >= GLFW.GLFW_KEY_A && code <= GLFW.GLFW_KEY_Z) {
            return Key.valueOf(Character.toString(code));
        }
        if (code >= GLFW.GLFW_KEY_0 && code <= GLFW.GLFW_KEY_9) {
            return Key.valueOf("DIGIT_" + (code - GLFW.GLFW_KEY_0));
        }
        if (code >= GLFW.GLFW_KEY_F1 && code <= GLFW.GLFW_KEY_F12) {
            return Key.valueOf("F" + (code - GLFW.GLFW_KEY_F1 + 1));
        }
        return switch (code) {
            case GLFW.GLFW_KEY_LEFT -> Key.LEFT;
            case GLFW.GLFW_KEY_RIGHT -> Key.RIGHT;
            case GLFW.GLFW_KEY_UP -> Key.UP;
            case GLFW.GLFW_KEY_DOWN -> Key.DOWN;
            case GLFW.GLFW_KEY_PAGE_UP -> Key.PAGE_UP;
            case GLFW.GLFW_KEY_PAGE_DOWN -> Key.PAGE_DOWN;
            case GLFW.GLFW_KEY_HOME -> Key.HOME;
            case GLFW.GLFW_KEY_END -> Key.END;
            case GLFW.GLFW_KEY_INSERT -> Key.INSERT;
            case GLFW.GLFW_KEY_DELETE -> Key.DELETE;
            case GLFW.GLFW_KEY_SPACE -> Key.SPACE;
            case GLFW.GLFW_KEY_ENTER -> Key.ENTER;
            case GLFW.GLFW_KEY_ESCAPE -> Key.ESCAPE;
            case GLFW.GLFW_KEY_TAB -> Key.TAB;
            case GLFW.GLFW_KEY_BACKSPACE -> Key.BACKSPACE;
            case GLFW.GLFW_KEY_LEFT_SHIFT -> Key.LEFT_SHIFT;
            case GLFW.GLFW_KEY_RIGHT_SHIFT -> Key.RIGHT_SHIFT;
            case GLFW.GLFW_KEY_LEFT_CONTROL -> Key.LEFT_CONTROL;
            case GLFW.GLFW_KEY_RIGHT_CONTROL -> Key.RIGHT_CONTROL;
            case GLFW.GLFW_KEY_LEFT_ALT -> Key.LEFT_ALT;
            case GLFW.GLFW_KEY_RIGHT_ALT -> Key.RIGHT_ALT;
            case GLFW.GLFW_KEY_MINUS -> Key.MINUS;
            case GLFW.GLFW_KEY_EQUAL -> Key.EQUAL;
            case GLFW.GLFW_KEY_LEFT_BRACKET -> Key.LEFT_BRACKET;
            case GLFW.GLFW_KEY_RIGHT_BRACKET -> Key.RIGHT_BRACKET;
            case GLFW.GLFW_KEY_BACKSLASH -> Key.BACKSLASH;
            case GLFW.GLFW_KEY_SEMICOLON -> Key.SEMICOLON;
            case GLFW.GLFW_KEY_COMMA -> Key.COMMA;
            case GLFW.GLFW_KEY_PERIOD -> Key.PERIOD;
            case GLFW.GLFW_KEY_SLASH -> Key.SLASH;
            case GLFW.GLFW_KEY_APOSTROPHE -> Key.QUOTE;
            case GLFW.GLFW_KEY_GRAVE_ACCENT -> Key.BACKQUOTE;
            default -> null;
        };
    }
}
