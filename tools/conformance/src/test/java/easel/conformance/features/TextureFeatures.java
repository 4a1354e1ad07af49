package easel.conformance.features;

import easel.ColorSpace;
import easel.Compare;
import easel.Filter;
import easel.Pipeline;
import easel.Region;
import easel.Sampling;
import easel.Texture;
import easel.Wrap;
import easel.gl.Format;
import easel.gl.Gl;
import java.util.Map;
import java.util.function.Consumer;

/** The kinds of texture, and the ways of sampling them. The files are written by {@code FeaturesTest}. */
final class TextureFeatures {
    private TextureFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("a file's bottom is at v = 0", probe -> {
            Texture texture = Texture.load(probe.gpu, "0.png", ColorSpace.LINEAR);
            probe.expect(
                    "the bottom",
                    probe.sample(texture, "sampler2D", "texelFetch(t, ivec2(0, 0), 0)"),
                    0,
                    0,
                    0.5f,
                    0.2f);
            probe.expect(
                    "the top", probe.sample(texture, "sampler2D", "texelFetch(t, ivec2(0, 1), 0)"), 0, 1, 0.5f, 0.2f);
        });
        checks.put("sRGB is decoded, and its mipmaps average light", probe -> {
            Texture texture = Texture.load(probe.gpu, "0.png", ColorSpace.SRGB);
            probe.expect(
                    "a texel", probe.sample(texture, "sampler2D", "texelFetch(t, ivec2(0, 0), 0)"), 0, 0, 0.216f, 0.2f);
            probe.expect(
                    "the last level", probe.sample(texture, "sampler2D", "textureLod(t, uv, 1.0)"), 0, 0.5f, 0.216f);
        });
        checks.put("cube map from files", TextureFeatures::cubeFromFiles);
        checks.put("array from files", probe -> {
            Texture array = Texture.loadArray(probe.gpu, ColorSpace.LINEAR, "1.png", "3.png", "5.png");
            probe.expect(
                    "the top of layer 1",
                    probe.sample(array, "sampler2DArray", "texelFetch(t, ivec3(0, 1, 1), 0)"),
                    0.6f,
                    1);
            probe.expect(
                    "a mipmap of layer 2",
                    probe.sample(array, "sampler2DArray", "textureLod(t, vec3(uv, 2), 1.0)"),
                    1,
                    0.5f);
        });
        checks.put("3D texture", probe -> {
            Texture volume = Texture.create3D(probe.gpu, Format.R8, 1, 1, 2, Sampling.LINEAR)
                    .upload(Probe.bytes(0, 204));
            probe.expect("between the layers", probe.sample(volume, "sampler3D", "texture(t, vec3(0.5))"), 0.4f);
            volume.update(Region.of(0, 0, 1, 1).inLayer(1), Probe.bytes(102));
            probe.expect("after an update", probe.sample(volume, "sampler3D", "texture(t, vec3(0.5))"), 0.2f);
        });
        checks.put("cube map from arrays, with no seams", probe -> {
            Texture cube = Texture.createCube(probe.gpu, Format.R16F, 1, Sampling.LINEAR);
            cube.update(Region.of(0, 0, 1, 1).inLayer(4), new float[] {8});
            probe.expect("+Z", probe.sample(cube, "samplerCube", "texture(t, vec3(0, 0, 1))"), 8);
            probe.expectNear(
                    "the edge of +X", 0.2f, probe.sample(cube, "samplerCube", "texture(t, vec3(1, 0, 0.999))"), 4);
        });
        checks.put("filters and wraps", TextureFeatures::filtersAndWraps);
        checks.put("mipmaps: generated, given and limited", TextureFeatures::mipmaps);
        checks.put("anisotropy", TextureFeatures::anisotropy);
        checks.put("partial update, with rows that are not aligned", probe -> {
            Texture texture = Texture.create2D(probe.gpu, Format.RGB8, 3, 3, Sampling.NEAREST);
            texture.update(Region.of(1, 1, 1, 2), Probe.bytes(51, 102, 153, 204, 255, 51));
            probe.expect(
                    "the second row",
                    probe.sample(texture, "sampler2D", "texelFetch(t, ivec2(1, 2), 0)"),
                    0.8f,
                    1,
                    0.2f);
            probe.expect(
                    "a texel beside it", probe.sample(texture, "sampler2D", "texelFetch(t, ivec2(2, 2), 0)"), 0, 0, 0);
        });
        checks.put("depth comparison", probe -> {
            Texture depth = Texture.create2D(probe.gpu, Format.DEPTH_COMPONENT32F, 1, 1, Sampling.SHADOW)
                    .upload(new float[] {0.5f});
            String both = "texture(t, vec3(uv, 0.4)), texture(t, vec3(uv, 0.6)), 0, 0";
            probe.expect("nearer and farther", probe.sample(depth, "sampler2DShadow", both), 1, 0);
            probe.expect(
                    "the reverse",
                    probe.sample(
                            depth.sampling(Sampling.SHADOW.withComparison(Compare.GREATER)), "sampler2DShadow", both),
                    0,
                    1);
        });
        checks.put("each sampler gets a unit", TextureFeatures::units);
        checks.put("raw texImage2D, with a sampler object", TextureFeatures::rawTexture);
    }

    private static void cubeFromFiles(Probe probe) {
        Texture cube =
                Texture.loadCube(probe.gpu, ColorSpace.LINEAR, "0.png", "1.png", "2.png", "3.png", "4.png", "5.png");
        String[] directions = {"1, 0, 0", "-1, 0, 0", "0, 1, 0", "0, -1, 0", "0, 0, 1", "0, 0, -1"};
        for (int face = 0; face < 6; face++) {
            probe.expect(
                    "face " + face,
                    probe.sample(cube, "samplerCube", "textureLod(t, vec3(" + directions[face] + "), 0.0)"),
                    face / 5f);
        }
        probe.expect(
                "the upper half of +Z",
                probe.sample(cube, "samplerCube", "textureLod(t, vec3(0, 0.5, 1), 0.0)"),
                0.8f,
                1);
    }

    private static void filtersAndWraps(Probe probe) {
        Texture ramp =
                Texture.create2D(probe.gpu, Format.R8, 2, 1, Sampling.NEAREST).upload(Probe.bytes(0, 255));
        String readings =
                "texture(t, vec2(0.375, 0.5)).r, texture(t, vec2(1.25, 0.5)).r, texture(t, vec2(1.75, 0.5)).r, 0";
        probe.expect("nearest, clamped", probe.sample(ramp, "sampler2D", readings), 0, 1, 1);
        probe.expect(
                "linear, repeated",
                probe.sample(ramp.sampling(Sampling.LINEAR.withWrap(Wrap.REPEAT)), "sampler2D", readings),
                0.25f,
                0,
                1);
        probe.expect(
                "mirrored",
                probe.sample(ramp.sampling(Sampling.NEAREST.withWrap(Wrap.MIRROR)), "sampler2D", readings),
                0,
                1,
                0);
    }

    private static void mipmaps(Probe probe) {
        Texture texture =
                Texture.create2D(probe.gpu, Format.R8, 2, 2, Sampling.TRILINEAR).upload(Probe.bytes(0, 204, 204, 0));
        String levels =
                "textureLod(t, vec2(0.25), 0.0).r, textureLod(t, vec2(0.25), 0.25).r, textureLod(t, vec2(0.25), 1.0).r, 0";
        probe.expect("generated", probe.sample(texture, "sampler2D", "textureLod(t, vec2(0.25), 1.0)"), 0.4f);
        texture.update(Region.of(0, 0, 1, 1).inLevel(1), Probe.bytes(255));
        // Drivers may sharpen the blend between levels.
        probe.expectNear("blended levels", 0.15f, probe.sample(texture, "sampler2D", levels), 0, 0.25f, 1);
        probe.expect(
                "the nearest level",
                probe.sample(texture.sampling(Sampling.TRILINEAR.withMipmaps(Filter.NEAREST)), "sampler2D", levels),
                0,
                0,
                1);
        probe.expect("the second level alone", probe.sample(texture.levelRange(1, 1), "sampler2D", levels), 1, 1, 1);
    }

    /** Stripes along a long, thin footprint: a square one blurs them to gray, and an anisotropic one keeps them. */
    private static void anisotropy(Probe probe) {
        byte[] stripes = new byte[64 * 64];
        for (int i = 0; i < stripes.length; i++) {
            stripes[i] = (byte) (i / 8 % 2 == 0 ? 255 : 0);
        }
        Texture texture = Texture.create2D(probe.gpu, Format.R8, 64, 64, Sampling.TRILINEAR)
                .upload(stripes);
        Pipeline slanted = probe.shade(
                "uniform sampler2D t;",
                "texture(t, (gl_FragCoord.xy - 0.5) * vec2(2, 16) / 64.0 + vec2(4.0 / 64.0, 0.5))");
        slanted.setTexture("t", texture);
        probe.expect("without anisotropy", probe.evaluate(slanted), 0.5f);
        texture.sampling(Sampling.TRILINEAR.withAnisotropy(16));
        probe.expectNear(
                "with it",
                0.1f,
                probe.evaluate(slanted),
                probe.gl.capabilities().maxAnisotropy() >= 8 ? 1 : 0.5f);
    }

    private static void units(Probe probe) {
        Pipeline pipeline = probe.shade(
                "uniform sampler2D pair[2]; uniform samplerCube cube;",
                "vec4(texture(pair[0], uv).r, texture(pair[1], uv).r, texture(cube, vec3(1, 0, 0)).r, 1)");
        pipeline.setTexture(
                "cube",
                Texture.createCube(probe.gpu, Format.R8, 1, Sampling.NEAREST)
                        .update(Region.of(0, 0, 1, 1), Probe.bytes(153)));
        pipeline.setTexture(
                "pair[1]",
                Texture.create2D(probe.gpu, Format.R8, 1, 1, Sampling.NEAREST).upload(Probe.bytes(102)));
        pipeline.setTexture(
                "pair[0]",
                Texture.create2D(probe.gpu, Format.R8, 1, 1, Sampling.NEAREST).upload(Probe.bytes(51)));
        probe.expect("the three textures", probe.evaluate(pipeline), 0.2f, 0.4f, 0.6f);
    }

    private static void rawTexture(Probe probe) {
        Gl gl = probe.gl;
        gl.activeTexture(Gl.TEXTURE0 + 3);
        gl.bindTexture(Gl.TEXTURE_2D, gl.createTexture());
        gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGB, 2, 1, Gl.RGB, Gl.UNSIGNED_BYTE, Probe.bytes(0, 0, 0, 204, 0, 0));
        gl.generateMipmap(Gl.TEXTURE_2D);
        Pipeline pipeline = probe.shade("uniform sampler2D t;", "texture(t, vec2(0.375, 0.5))");
        pipeline.setInt("t", 3);
        probe.expect("its own filter", probe.evaluate(pipeline), 0.2f);
        int sampler = gl.createSampler();
        gl.samplerParameteri(sampler, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
        gl.bindSampler(3, sampler);
        probe.expect("the sampler object's", probe.evaluate(pipeline), 0);
    }
}
