package easel.desktop.overlay;

import java.util.List;
import org.lwjgl.system.Platform;

/** What the overlay only shows: a message, and the hint of its keys. */
final class Notices {
    private static final int WIDEST = 120 * Font.LETTER;
    private static final int MOST_LINES = 30;
    private static final int STRIPE = 3;
    private static final List<String> KEYS = Platform.get() == Platform.MACOSX
            ? List.of("Cmd+1", "inspector", "Cmd+2", "console", "Cmd+9", "capture", "Cmd+P", "screenshot")
            : List.of("F1", "inspector", "F2", "console", "F9", "capture", "Ctrl+P", "screenshot");

    private Notices() {}

    /** An error, at the top of some room. */
    static void message(Canvas canvas, Box room, String message) {
        int indent = STRIPE + 2 * Theme.MARGIN;
        int width = Math.min(room.width(), WIDEST);
        List<String> lines = Font.wrap(message, width - indent - Theme.MARGIN);
        int fitting = Math.max(1, Math.min(MOST_LINES, (room.height() - 2 * Theme.MARGIN) / Font.LINE));
        int count = Math.min(lines.size(), fitting);
        int heading = Font.wrap(message.lines().findFirst().orElse(""), width - indent - Theme.MARGIN)
                .size();
        Box box = new Box(room.x(), room.y(), width, count * Font.LINE + 2 * Theme.MARGIN);
        canvas.panel("message", box, () -> {
            canvas.fill(box.inset(Theme.MARGIN, Theme.MARGIN).withWidth(STRIPE), Theme.ERROR);
            for (int i = 0; i < count; i++) {
                Box place = new Box(box.x(), box.y() + Theme.MARGIN + i * Font.LINE, width, Font.LINE).after(indent);
                if (i > 0 && i == count - 1 && count < lines.size()) {
                    canvas.text(place, "and " + (lines.size() - i) + " more lines, in the terminal", Theme.FAINT);
                } else {
                    canvas.text(place, lines.get(i), i < heading ? Theme.ERROR : Theme.TEXT);
                }
            }
        });
    }

    /** The keys, at the bottom left of some room: as many as fit. */
    static void keys(Canvas canvas, Box room) {
        keys(canvas, room, KEYS);
    }

    private static void keys(Canvas canvas, Box room, List<String> words) {
        int letters = String.join(" ", words).length() + words.size() / 2 - 1;
        int height = Font.LINE + Theme.MARGIN;
        Box box = new Box(room.x(), room.bottom() - height, letters * Font.LETTER + 2 * Theme.MARGIN, height);
        if (box.width() > room.width()) {
            if (words.size() > 2) {
                keys(canvas, room, words.subList(0, words.size() - 2));
            }
            return;
        }
        canvas.panel("keys", box, () -> {
            Box rest = box.after(Theme.MARGIN);
            for (int i = 0; i < words.size(); i++) {
                canvas.text(rest, words.get(i), i % 2 == 0 ? Theme.ACCENT : Theme.TEXT);
                rest = rest.after((words.get(i).length() + 1 + i % 2) * Font.LETTER);
            }
        });
    }
}
