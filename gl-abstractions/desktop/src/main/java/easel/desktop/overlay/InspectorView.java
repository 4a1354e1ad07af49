package easel.desktop.overlay;

import easel.desktop.PixelClicks;
import easel.desktop.SavedValues;
import easel.tweak.Control;
import easel.tweak.Inspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** The inspector's panel, at the right of the window. What it shows and does is the {@link Inspector}'s. */
final class InspectorView {
    private static final int WIDTH = 320;
    private static final int TEXT_WIDTH = WIDTH - 2 * Theme.MARGIN - Theme.SCROLLBAR;
    private static final long SAVED_NANOS = 2_000_000_000L;
    private static final String ATTACHMENTS = "Attachments";

    private final Path folder;
    private final PixelClicks pixelClicks;
    private final AttachmentRows attachmentRows = new AttachmentRows();
    private final Set<String> folded = new HashSet<>(Set.of(ATTACHMENTS));
    private Inspector inspector;
    private String problem = "";
    private final ControlRows controlRows = new ControlRows(text -> problem = text);
    private long savedAt = System.nanoTime() - SAVED_NANOS;

    /** The height of its rows in the last layout. */
    private int wantedHeight = Integer.MAX_VALUE;

    InspectorView(Inspector inspector, Path folder, PixelClicks pixelClicks) {
        this.pixelClicks = pixelClicks;
        this.inspector = inspector;
        this.folder = folder;
    }

    /** Turns to the scene that took the last one's place. What was folded stays so. */
    void show(Inspector next) {
        inspector = next;
        problem = "";
    }

    /** Lays it out at the right of some room, and says where. */
    Box layOut(Widgets widgets, Box room) {
        Box box = room.after(Math.max(0, room.width() - WIDTH)).withHeight(Math.min(room.height(), wantedHeight));
        wantedHeight = widgets.panel("inspector", box, () -> {
            buttons(widgets);
            widgets.paragraph(problem, TEXT_WIDTH, Theme.ERROR);
            CostRows.graph(widgets, inspector);
            if (heading(widgets, "Tweaks", Theme.ACCENT)) {
                tweaks(widgets);
            }
            if (heading(widgets, "Statistics", Theme.ACCENT)) {
                CostRows.statistics(widgets, inspector.statistics());
            }
            if (heading(widgets, ATTACHMENTS, Theme.ACCENT)) {
                attachmentRows.layOut(widgets, inspector);
            }
        });
        return box;
    }

    private void buttons(Widgets widgets) {
        widgets.row(Theme.ROW, 0, 0, 0, 0);
        if (widgets.button(inspector.isPaused() ? "Play" : "Pause")) {
            inspector.setPaused(!inspector.isPaused());
        }
        if (widgets.button("Step")) {
            inspector.step();
        }
        if (widgets.button("Reset")) {
            inspector.resetAll();
            problem = "";
        }
        if (widgets.button(System.nanoTime() - savedAt < SAVED_NANOS ? "Saved" : "Save")) {
            save();
        }
        if (pixelClicks.isListening()) {
            widgets.row(Theme.ROW, 0);
            if (widgets.button(pixelClicks.isAwaited() ? "Now click a pixel" : "Debug a pixel")) {
                pixelClicks.setAwaited(!pixelClicks.isAwaited());
            }
        }
    }

    private void tweaks(Widgets widgets) {
        if (inspector.controls().isEmpty()) {
            widgets.paragraph("Mark a field or a method with @Tweak, and it appears here.", TEXT_WIDTH, Theme.FAINT);
        }
        String group = "";
        boolean open = true;
        for (Control control : inspector.controls()) {
            if (!control.group().equals(group)) {
                group = control.group();
                open = group.isEmpty() || heading(widgets, group, Theme.FAINT);
            }
            if (open) {
                controlRows.layOut(widgets, control);
            }
        }
        if (inspector.hasCameras()) {
            widgets.row(Theme.ROW, 0);
            if (widgets.button("Reset camera")) {
                inspector.resetCameras();
            }
        }
        inspector.problems().forEach(text -> widgets.paragraph(text, TEXT_WIDTH, Theme.ERROR));
    }

    /** A row that folds what is under it. Says whether that is to be shown. */
    private boolean heading(Widgets widgets, String title, int rgba) {
        widgets.row(Theme.ROW, 0);
        Box box = widgets.cell();
        if (widgets.isClicked() && !folded.remove(title)) {
            folded.add(title);
        }
        boolean open = !folded.contains(title);
        widgets.canvas().fill(new Box(box.x(), box.bottom() - 1, box.width(), 1), widgets.surface());
        widgets.canvas().text(box.withWidth(box.width() - Font.LETTER), title, rgba);
        widgets.canvas().textAtRight(box, open ? "-" : "+", Theme.FAINT);
        return open;
    }

    private void save() {
        try {
            SavedValues.save(inspector, folder);
            savedAt = System.nanoTime();
            problem = "";
        } catch (IOException e) {
            problem = "Not saved: " + e.getMessage();
        }
    }
}
