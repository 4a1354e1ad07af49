package easel.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes JSON, for which the core has no library. Values are strings, numbers, booleans, null, lists and more JSON. */
public record Json(String text) {
    /** An object, from names and values in turn. Null values are left out. */
    public static Json object(@Nullable Object... namesAndValues) {
        StringBuilder text = new StringBuilder("{");
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (namesAndValues[i + 1] != null) {
                append(text.append(text.length() == 1 ? "" : ","), namesAndValues[i]);
                append(text.append(':'), namesAndValues[i + 1]);
            }
        }
        return new Json(text.append('}').toString());
    }

    private static void append(StringBuilder text, @Nullable Object value) {
        if (value instanceof Json json) {
            text.append(json.text);
        } else if (value instanceof List<?> list) {
            text.append('[');
            for (int i = 0; i < list.size(); i++) {
                append(text.append(i == 0 ? "" : ","), list.get(i));
            }
            text.append(']');
        } else if (value instanceof String string) {
            text.append('"');
            for (int i = 0; i < string.length(); i++) {
                char c = string.charAt(i);
                if (c < ' ') {
                    text.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
                } else {
                    (c == '"' || c == '\\' ? text.append('\\') : text).append(c);
                }
            }
            text.append('"');
        } else {
            text.append(value);
        }
    }
}
