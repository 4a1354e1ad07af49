package easel.debug.show;

import easel.Backend;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.AssetSource;
import easel.assets.Image;
import easel.debug.MirrorCalls;
import easel.gl.Gl;
import easel.gl.ShaderValidator;
import easel.gl.checked.GlTools;
import easel.gl.state.Mirror;
import easel.text.Align;
import easel.text.Labels;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes lines of text into the bottom left of a picture. They are drawn by a small scene of its own on the same driver,
 * so that the student's scene sees nothing of it.
 */
final class Legend {
    /** The widest that a letter is on average, as a fraction of the font's size. */
    private static final float LETTER = 0.6f;

    private static final float LINE = 1.45f;
    private static final int MOST_LINES = 8;

    private final Gl driver;
    private @Nullable SceneRunner runner;
    private List<String> lines = List.of();
    private Image letters = new Image(1, 1, new byte[4]);
    private float size;

    /** A host that has nothing but the driver. */
    private record Bare(Gl driver) implements Backend, AssetSource {
        @Override
        public AssetSource assets() {
            return this;
        }

        @Override
        public void lockPointer(boolean locked) {}

        @Override
        public @Nullable ShaderValidator shaderValidator() {
            return null;
        }

        @Override
        public @Nullable String sceneLine() {
            return null;
        }

        @Override
        public void hint(String message) {}

        @Override
        public List<String> names() {
            return List.of();
        }

        @Override
        public byte[] bytes(String name) {
            throw new IllegalArgumentException(name);
        }

        @Override
        public Image image(String name) {
            throw new IllegalArgumentException(name);
        }
    }

    Legend(Gl driver) {
        this.driver = driver;
    }

    /** Leaves the driver's state changed. The first line has the color {@code heading}, as 0xRRGGBB. */
    void write(List<String> text, int heading, Image picture) {
        float wanted = Math.max(10, Math.min(picture.width() / 64f, picture.height() / 30f));
        List<String> wrapped = wrap(text, Math.max(8, (int) (picture.width() / wanted / LETTER) - 2));
        if (!wrapped.equals(lines) || wanted != size || letters.width() != picture.width()) {
            lines = wrapped;
            size = wanted;
            letters = draw(picture.width(), Math.round((lines.size() * LINE + 0.6f) * size));
        }
        int width = Math.min(letters.width(), lastLitColumn() + (int) size);
        byte[] rgba = picture.rgba();
        int top = picture.height() - letters.height();
        for (int y = Math.max(0, -top); y < letters.height(); y++) {
            int color = y < (LINE + 0.3f) * size ? heading : 0xE9EBF1;
            for (int x = 0; x < width; x++) {
                int ink = letters.channel(x, y, 0);
                for (int channel = 0, at = 4 * ((top + y) * picture.width() + x); channel < 3; channel++, at++) {
                    int plate = 18 + (rgba[at] & 0xFF) / 8;
                    rgba[at] = (byte) (plate + (((color >> (16 - 8 * channel)) & 0xFF) - plate) * ink / 255);
                }
            }
        }
    }

    /** Returns whether there was anything to free, which leaves the driver's state changed. */
    boolean free() {
        if (runner == null) {
            return false;
        }
        MirrorCalls.sendAll(GlTools.of(runner.gpu().gl()).mirror(), driver);
        runner.close();
        runner = null;
        return true;
    }

    private Image draw(int width, int height) {
        MirrorCalls.sendAll(
                runner == null ? new Mirror() : GlTools.of(runner.gpu().gl()).mirror(), driver);
        if (runner == null) {
            runner = new SceneRunner(new Bare(driver), this::scene, width, height);
        }
        runner.frame(0, width, height);
        return runner.screenshot();
    }

    private Scene scene(Gpu gpu) {
        Labels labels = new Labels(gpu);
        return frame -> {
            gpu.gl().clear(Gl.COLOR_BUFFER_BIT);
            float height = gpu.backbuffer().height();
            for (int i = 0; i < lines.size(); i++) {
                labels.at(0.2f * size / gpu.backbuffer().width(), 1 - (0.3f + (i + 0.5f) * LINE) * size / height)
                        .align(Align.LEFT)
                        .size(size / height)
                        .plate(0, 0, 0, 0)
                        .text(lines.get(i))
                        .draw();
            }
        };
    }

    private int lastLitColumn() {
        for (int x = letters.width() - 1; x > 0; x--) {
            for (int y = 0; y < letters.height(); y++) {
                if (letters.channel(x, y, 0) > 0) {
                    return x;
                }
            }
        }
        return 0;
    }

    private static List<String> wrap(List<String> text, int widest) {
        List<String> wrapped = new ArrayList<>();
        for (String line : text) {
            String rest = line;
            while (rest.length() > widest) {
                int space = rest.lastIndexOf(' ', widest);
                wrapped.add(rest.substring(0, space > 0 ? space : widest));
                rest = rest.substring(space > 0 ? space + 1 : widest);
            }
            wrapped.add(rest);
        }
        return wrapped.subList(0, Math.min(wrapped.size(), MOST_LINES));
    }
}
