package easel.conformance.features;

import easel.Clear;
import easel.Framebuffer;
import easel.Region;
import easel.RenderState;
import easel.Sampling;
import easel.Texture;
import easel.gl.DataTypes;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;

/** Every format: uploaded, sampled and, where WebGL2 allows it, drawn to and read back. */
final class FormatFeatures {
    private FormatFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("every format is uploaded and sampled", probe -> {
            for (Format format : Format.values()) {
                upload(probe, format);
            }
        });
        checks.put("every renderable color format is drawn to", probe -> {
            for (Format format : Format.values()) {
                if (format.isRenderable() && !format.hasDepth()) {
                    drawColor(probe, format);
                }
            }
        });
        checks.put("every depth format is drawn to, with no color", probe -> {
            for (Format format : Format.values()) {
                if (format.hasDepth()) {
                    Framebuffer target = Framebuffer.describe("depth")
                            .size(2, 2)
                            .depthTexture(format, Sampling.NEAREST)
                            .build(probe.gpu);
                    target.begin(Clear.DEPTH);
                    probe.paint(RenderState.OPAQUE, -0.5f, 0, 0, 0, 0);
                    probe.expect(
                            format.name(), probe.sample(target.depthTexture(), "sampler2D", "texture(t, uv)"), 0.25f);
                }
            }
        });
    }

    private static void upload(Probe probe, Format format) {
        Texture texture = Texture.create2D(probe.gpu, format, 2, 1, Sampling.NEAREST);
        Region second = Region.of(1, 0, 1, 1);
        int channels = DataTypes.elementsPerPixel(format.channels(), Gl.BYTE);
        boolean integer = format.scalar() != Scalar.FLOAT;
        int first = format.scalar() == Scalar.INT ? -100 : 100;
        float expected = first;
        if (format.type() == Gl.NONE) {
            expected = 1;
        } else if (format.isFloat() || format == Format.DEPTH_COMPONENT32F) {
            expected = format.hasDepth() ? 0.5f : 12;
            texture.update(second, Arrays.copyOf(new float[] {expected}, channels));
        } else if (format == Format.RGB10_A2
                || format == Format.DEPTH24_STENCIL8
                || format == Format.DEPTH_COMPONENT24) {
            expected = 0.25f;
            texture.update(second, new int[] {format.hasDepth() ? 1 << 30 : 256});
        } else if (DataTypes.bytes(format.type()) == 4) {
            texture.update(second, Arrays.copyOf(new int[] {first}, channels));
        } else if (format.type() == Gl.SHORT || format.type() == Gl.UNSIGNED_SHORT) {
            expected = integer ? first : 0.25f;
            texture.update(second, Arrays.copyOf(new short[] {(short) (integer ? first : 1 << 14)}, channels));
        } else {
            expected = integer ? first : format.type() == Gl.BYTE ? -1 : 1;
            texture.update(
                    second,
                    Arrays.copyOf(Probe.bytes(integer ? first : format.type() == Gl.BYTE ? -127 : 255), channels));
        }
        float[] texels = probe.sample(
                texture,
                prefix(format) + "sampler2D",
                "texelFetch(t, ivec2(0), 0).r, texelFetch(t, ivec2(1, 0), 0).r, 0, 0");
        probe.expect("an untouched and an uploaded texel of " + format, texels, format.hasDepth() ? 1 : 0, expected);
    }

    private static void drawColor(Probe probe, Format format) {
        Texture texture = Texture.create2D(probe.gpu, format, 1, 1, Sampling.NEAREST);
        Framebuffer target =
                Framebuffer.describe(format.name()).color(texture, 0, 0).build(probe.gpu);
        String type = prefix(format) + "vec4";
        int value = format.scalar() == Scalar.INT ? -12 : format.scalar() == Scalar.UINT || format.isFloat() ? 12 : 1;
        target.begin(Clear.color(0, 0, 0));
        probe.draw(probe.cover(RenderState.FLAT, "out " + type + " color;", "color = " + type + "(" + value + ");"));
        if (format.scalar() != Scalar.FLOAT) {
            probe.expect(format.name(), target.readInts(0), value);
            target.begin(Clear.color(7, 0, 0));
            probe.expect("cleared " + format, target.readInts(0), 7);
        } else if (format.isFloat()) {
            probe.expect(format.name(), target.readFloats(0), value);
        } else {
            probe.expectPixel(target, 0, 0, 0, 255);
        }
    }

    private static String prefix(Format format) {
        return format.scalar() == Scalar.INT ? "i" : format.scalar() == Scalar.UINT ? "u" : "";
    }
}
