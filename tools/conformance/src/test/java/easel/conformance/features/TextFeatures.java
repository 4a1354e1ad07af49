package easel.conformance.features;

import easel.Clear;
import easel.ColorFormat;
import easel.Framebuffer;
import easel.Region;
import easel.RenderState;
import easel.Sampling;
import easel.Texture;
import easel.gl.EaselException;
import easel.gl.Format;
import easel.gl.Gl;
import easel.text.Align;
import easel.text.Inset;
import easel.text.Labels;
import easel.text.Rectangles;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;

/** Labels, rectangles, insets and strings. */
final class TextFeatures {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;

    private TextFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("a label has its size, color and alignment", TextFeatures::style);
        checks.put("a label stays inside, whatever the viewport and scissor, and leaves both", TextFeatures::placement);
        checks.put("a label's numbers look like their text, past one batch of glyphs", TextFeatures::numbers);
        checks.put("a label that is left undrawn, or sized in pixels, is refused", TextFeatures::mistakes);
        checks.put("an accent looks the same, composed or not", TextFeatures::accents);
        checks.put("a font file's glyphs are filled, kerned and measured", TextFeatures::fontFile);
        checks.put("rectangles are filled and outlined on whole pixels", TextFeatures::rectangles);
        checks.put("an inset shows depth, layers and cube faces", TextFeatures::insets);
        checks.put("strings are joined, whatever marks they hold", probe -> {
            int one = "~".length();
            String joined = "~" + one + "\1~~~~~~" + "~".repeat(one) + "\2";
            probe.expect("the text is " + joined, joined.equals("~1\1~~~~~~~\2"));
        });
    }

    private static void style(Probe probe) {
        Labels labels = new Labels(probe.gpu);
        Framebuffer page = page(probe);
        for (Align align : Align.values()) {
            page.begin(Clear.color(0, 0, 0));
            labels.at(0.5f, 0.5f).size(40f / HEIGHT).align(align).color(1, 0, 0);
            labels.plate(0, 0, 0, 0).text("H").draw();
            // At 40 pixels, H is 20 by 28 plus its pen, and its plate 60 by 62.
            int middle = WIDTH / 2 + 30 - 30 * align.ordinal();
            probe.expect(align.name(), inked(page), middle - 12, 75, middle + 11, 107);
            probe.expectPixel(page, 0, middle, 91, 255, 0, 0);
            probe.expectPixel(page, 0, middle, 100, 0, 0, 0);
        }
    }

    private static void placement(Probe probe) {
        Labels labels = new Labels(probe.gpu);
        Framebuffer page = page(probe);
        probe.gl.viewport(10, 10, 20, 20);
        probe.gl.enable(Gl.SCISSOR_TEST);
        probe.gl.scissor(0, 0, 20, 20);
        labels.at(1, 1).size(20f / HEIGHT).plate(0, 0, 1, 0.5f).text("H\nH").draw();
        probe.expect("two lines, in the corner", inked(page), 285, 119, 314, 174);
        probe.expectPixel(page, 0, 288, 150, 0, 0, 128);

        probe.paint(RenderState.FLAT, 0, 0, 1, 0, 1);
        probe.expectPixel(page, 0, 15, 15, 0, 255, 0);
        probe.expectPixel(page, 0, 5, 5, 0, 0, 0);
        probe.expectPixel(page, 0, 25, 25, 0, 0, 0);
    }

    private static void numbers(Probe probe) {
        Labels labels = new Labels(probe.gpu);
        Framebuffer page = page(probe);
        String start = "A line that takes more than one batch of glyphs to draw\n";
        labels.at(0, 0).text(start).number(-1204).text(" ").number(0.126f, 2).draw();
        byte[] fromNumbers = page.readBytes(0);
        page.begin(Clear.color(0, 0, 0));
        labels.draw(start + "-1204 0.13", 0, 0);
        probe.expect("the same text looks different", Arrays.equals(fromNumbers, page.readBytes(0)));
        page.begin(Clear.color(0, 0, 0));
        labels.draw(start + "-1204 0.18", 0, 0);
        probe.expect("another last digit looks the same", !Arrays.equals(fromNumbers, page.readBytes(0)));
    }

    private static void mistakes(Probe probe) {
        Labels labels = new Labels(probe.gpu);
        expectRefusal(probe, "starts with at", () -> labels.text("early"));
        labels.at(0, 0).text("forgotten");
        expectRefusal(probe, "\"forgotten\" was never drawn", () -> labels.at(0, 0));
        expectRefusal(probe, "not pixels", () -> labels.at(0, 0).size(16));
    }

    private static void accents(Probe probe) {
        Labels labels = new Labels(probe.gpu);
        byte[] composed = picture(probe, labels, "éïệờЙά\r\nď");
        String[] alike = {"e\u0301i\u0308e\u0323\u0302o\u031B\u0300И\u0306α\u0301\nd\u030C", "éïê\u0323ò\u031BЙά\nď"};
        for (String text : alike) {
            probe.expect(text + " looks different", Arrays.equals(composed, picture(probe, labels, text)));
        }
        probe.expect(
                "two accents look alike", !Arrays.equals(picture(probe, labels, "é"), picture(probe, labels, "è")));
        Labels blocks = Labels.load(probe.gpu, "blocks.ttf");
        probe.expect("in a font file", Arrays.equals(picture(probe, blocks, "é"), picture(probe, blocks, "e\u0301")));
    }

    private static byte[] picture(Probe probe, Labels labels, String text) {
        Framebuffer page = page(probe);
        labels.at(0.5f, 0.5f).size(0.15f).text(text).draw();
        return page.readBytes(0);
    }

    private static void fontFile(Probe probe) {
        Labels labels = Labels.load(probe.gpu, "blocks.ttf");
        Framebuffer page = page(probe);
        // At 40 pixels, a block is 20 wide and advances by 28, or 24 if kerned. The plate adds 20 on each side.
        float size = 40f / HEIGHT;
        float[] measures = {
            labels.width("AV😀", size) * WIDTH, labels.width("VA", size) * WIDTH, labels.height("A", size) * HEIGHT
        };
        probe.expect("the measures", measures, 120, 96, 62);
        labels.at(0.5f, 0.5f)
                .size(size)
                .plate(0, 0, 0, 0)
                .color(1, 0, 0)
                .text("AV😀")
                .draw();
        probe.expect("the blocks", inked(page), 124, 76, 195, 107);
        probe.expectPixel(page, 0, 143, 79, 255, 0, 0);
        probe.expectPixel(page, 0, 143, 80, 0, 0, 0);
        probe.expectPixel(page, 0, 147, 76, 0, 0, 0);
        // Outlines are rounded to 1/2048 of the size, which puts this edge at 148.008.
        probe.expectPixel(page, 0, 148, 83, 253, 0, 0);

        // At 46 pixels, the first block is 4.6 high.
        page = page(probe);
        labels.at(0.5f, 0.5f).size(46f / HEIGHT).plate(0, 0, 0, 0).text("A").draw();
        probe.expectPixel(page, 0, 160, inked(page)[3], 154);
    }

    private static void rectangles(Probe probe) {
        Rectangles hud = new Rectangles(probe.gpu);
        Framebuffer page = page(probe);
        hud.color(1, 0, 0, 0.5f).fill(0.25f, 0.5f, 0.5f, 0.25f).fill(0.1f, 0.1f, -0.05f, 0.1f);
        hud.color(0, 0, 1, 1).outline(0.25f, 0.5f, 0.5f, 0.25f, 2);
        probe.expect("the rectangle", inked(page), 80, 90, 239, 134);
        probe.expectPixel(page, 0, 81, 100, 0, 0, 255);
        probe.expectPixel(page, 0, 82, 100, 128, 0, 0);
        expectRefusal(probe, "not pixels", () -> hud.fill(10, 10, 200, 20));
    }

    private static void insets(Probe probe) {
        Framebuffer shadow = Framebuffer.describe("shadow")
                .size(4, 4)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.SHADOW)
                .build(probe.gpu);
        shadow.begin(Clear.DEPTH);
        probe.draw(probe.cover(RenderState.OPAQUE, "", ""));
        Framebuffer page = page(probe);
        new Inset(probe.gpu, shadow.depthTexture()).range(0.25f, 1).draw(0.5f, 0.5f, 0.5f);
        probe.expect("the inset's box", inked(page), 115, 45, 204, 134);
        probe.expectPixel(page, 0, 160, 90, 85, 85, 85);
        probe.expect("the comparison is lost", shadow.depthTexture().sampling().comparison() != null);

        Texture array = Texture.createArray(probe.gpu, Format.RGBA8, 1, 1, 2, Sampling.NEAREST);
        Texture volume = Texture.create3D(probe.gpu, Format.RGBA8, 1, 1, 2, Sampling.LINEAR);
        Texture cube = Texture.createCube(probe.gpu, Format.RGBA8, 1, Sampling.NEAREST);
        for (Texture texture : new Texture[] {array, volume, cube}) {
            boolean isCube = texture.target() == Gl.TEXTURE_CUBE_MAP;
            texture.update(Region.of(0, 0, 1, 1).inLayer(isCube ? 5 : 1), Probe.bytes(255, 56, 0, 255));
            new Inset(probe.gpu, texture).layer(1).linearLight().draw(0.5f, 0.5f, 0.5f);
            probe.expectPixel(page, 0, 160, 90, 255, 128, 0);
        }
    }

    private static Framebuffer page(Probe probe) {
        Framebuffer page = Framebuffer.describe("page")
                .size(WIDTH, HEIGHT)
                .color(ColorFormat.RGBA8)
                .build(probe.gpu);
        page.begin(Clear.color(0, 0, 0));
        return page;
    }

    /** The left, bottom, right and top pixels that are not black. */
    private static int[] inked(Framebuffer page) {
        byte[] pixels = page.readBytes(0);
        int[] box = {WIDTH, HEIGHT, -1, -1};
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            if (((pixels[4 * i] | pixels[4 * i + 2]) & 0xFF) > 16) {
                box[0] = Math.min(box[0], i % WIDTH);
                box[1] = Math.min(box[1], i / WIDTH);
                box[2] = Math.max(box[2], i % WIDTH);
                box[3] = Math.max(box[3], i / WIDTH);
            }
        }
        return box;
    }

    private static void expectRefusal(Probe probe, String words, Runnable mistake) {
        String message = "nothing";
        try {
            mistake.run();
        } catch (EaselException refusal) {
            message = refusal.getMessage();
        }
        probe.expect("it says " + message, message.contains(words));
    }
}
