package easel.desktop.overlay;

import easel.assets.Image;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.Platform;

/** Draws an {@link ExerciseCard}: in full, or as a notice of one line. */
final class ExerciseView {
    private static final int SMALL_PICTURES = 3;
    private static final int SHORTEST_PICTURE = 18;

    private ExerciseView() {}

    static String key() {
        return Platform.get() == Platform.MACOSX ? "Cmd+T" : "Ctrl+T";
    }

    /** The heading and the key, at the top left of some room. */
    static void notice(Canvas canvas, Box room, ExerciseCard card) {
        int letters = card.heading().length() + 2 + (key() + " target").length();
        Box box = room.withWidth(Math.min(room.width(), letters * Font.LETTER + 2 * Theme.MARGIN))
                .withHeight(Font.LINE + Theme.MARGIN);
        canvas.panel("exercise notice", box, () -> heading(canvas, box.inset(Theme.MARGIN, 0), card, "target"));
    }

    /** All of it, filling some room. The text gets at most half. */
    static void card(Canvas canvas, Box room, ExerciseCard card) {
        Box inside = room.inset(Theme.MARGIN, Theme.MARGIN);
        List<String> lines = new ArrayList<>(Font.wrap(String.join("\n", card.details()), inside.width()));
        int fitting = Math.max(1, inside.height() / 2 / Font.LINE - 1);
        if (lines.size() > fitting) {
            lines.subList(fitting - 1, lines.size()).clear();
            lines.add("\"easel check\" shows the rest.");
        }
        canvas.panel("exercise", room, () -> {
            heading(canvas, inside.withHeight(Font.LINE), card, "close");
            for (int i = 0; i < lines.size(); i++) {
                canvas.text(below(inside, (i + 1) * Font.LINE).withHeight(Font.LINE), lines.get(i), Theme.TEXT);
            }
            ExerciseCard.Pictures pictures = card.pictures();
            if (pictures != null) {
                pictures(canvas, below(inside, (lines.size() + 1) * Font.LINE + Theme.GAP), pictures);
            }
        });
    }

    private static void heading(Canvas canvas, Box line, ExerciseCard card, String action) {
        Box keys = line.after(Math.max(0, line.width() - (key() + " " + action).length() * Font.LETTER));
        canvas.text(
                line.withWidth(keys.x() - line.x() - Font.LETTER),
                card.heading(),
                card.good() ? Theme.GOOD : Theme.TEXT);
        canvas.text(keys, key(), Theme.ACCENT);
        canvas.textAtRight(keys, action, Theme.FAINT);
    }

    private static void pictures(Canvas canvas, Box room, ExerciseCard.Pictures pictures) {
        int row = room.height() / SMALL_PICTURES;
        int column = Math.min((row - Font.LINE) * 16 / 9, room.width() / 3);
        picture(canvas, room.withWidth(room.width() - column - Theme.MARGIN), "The target", pictures.poster());
        Box side = room.after(room.width() - column);
        picture(canvas, side.withHeight(row), "Yours", pictures.yours());
        picture(canvas, below(side, row).withHeight(row), "The target, same view", pictures.target());
        picture(canvas, below(side, 2 * row).withHeight(row), "Where they differ", pictures.difference());
    }

    private static void picture(Canvas canvas, Box room, String caption, Image picture) {
        int height = Math.min(room.height() - Font.LINE, room.width() * 9 / 16);
        if (height >= SHORTEST_PICTURE) {
            canvas.text(room.withHeight(Font.LINE), caption, Theme.FAINT);
            canvas.picture(new Box(room.x(), room.y() + Font.LINE, height * 16 / 9, height), picture);
        }
    }

    private static Box below(Box box, int strip) {
        return new Box(box.x(), box.y() + strip, box.width(), box.height() - strip);
    }
}
