package easel.tweak;

import java.util.ArrayList;
import java.util.List;

/** One line of saved values: {@code name = value}, with or without a comment after a {@code #}. */
final class Line {
    /** As it was written, without its line break. */
    final String whole;

    /** Empty unless the line sets something. */
    final String name;

    /** Without its quotes and escapes. */
    final String value;

    /** With the spaces before it; empty if there is none. */
    final String comment;

    /** Whether it is neither a setting, nor a comment, nor blank. */
    final boolean isMalformed;

    private Line(String whole) {
        this.whole = whole;
        int equals = -1;
        int end = 0;
        boolean quoted = false;
        for (; end < whole.length() && (quoted || whole.charAt(end) != '#'); end++) {
            char next = whole.charAt(end);
            if (next == '=' && equals < 0) {
                equals = end;
            } else if (next == '"') {
                quoted = !quoted;
            } else if (next == '\\' && quoted && end + 1 < whole.length()) {
                end++;
            }
        }
        String code = whole.substring(0, end).trim();
        name = equals < 0 || quoted ? "" : whole.substring(0, equals).trim();
        value = name.isEmpty() ? "" : unquote(whole.substring(equals + 1, end).trim());
        comment = end < whole.length() ? "  " + whole.substring(end) : "";
        isMalformed = name.isEmpty() && !code.isEmpty();
    }

    /** The lines of a text, whatever ends them. */
    static List<Line> all(String text) {
        List<Line> lines = new ArrayList<>();
        int start = text.startsWith("\uFEFF") ? 1 : 0;
        while (start < text.length()) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            lines.add(new Line(text.substring(start, end)));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines;
    }

    /** The line that gives a control the value that it has now. */
    static String of(Control control) {
        return control.name() + " = " + (control.kind() == Control.Kind.TEXT ? quote(control.text()) : control.text());
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            int escape = "\\\"\n\r".indexOf(text.charAt(i));
            if (escape >= 0) {
                quoted.append('\\');
            }
            quoted.append(escape >= 0 ? "\\\"nr".charAt(escape) : text.charAt(i));
        }
        return quoted.append('"').toString();
    }

    private static String unquote(String value) {
        if (!value.startsWith("\"") || !value.endsWith("\"")) {
            return value;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < value.length() - 1; i++) {
            int escape = value.charAt(i) == '\\' ? "\\\"nr".indexOf(value.charAt(i + 1)) : -1;
            text.append(escape >= 0 ? "\\\"\n\r".charAt(escape) : value.charAt(i));
            i += escape >= 0 ? 1 : 0;
        }
        return text.toString();
    }
}
