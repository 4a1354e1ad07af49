package easel.rules;

import easel.ColorFormat;
import easel.ColorSpace;
import easel.Pipeline;
import easel.Primitive;
import easel.Region;
import easel.RenderState;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;

/** Mistakes with textures and samplers. */
final class TextureMistakes {
    private static final String TEXTURED = Kit.sampling("sampler2D", "vec2(0)");

    private TextureMistakes() {}

    static void addTo(Gallery gallery) {
        storage(gallery);
        filters(gallery);
        samplers(gallery);
    }

    private static void storage(Gallery gallery) {
        gallery.add(Rule.TEXTURE_KIND, "a 2D texture bound as a cube", "\"crate\"|TEXTURE_2D|TEXTURE_CUBE_MAP", kit -> {
            kit.gl.bindTexture(Gl.TEXTURE_CUBE_MAP, kit.texture(Format.RGBA8).handle()); // <-
        });
        gallery.add(Rule.TEXTURE_KIND, "depth in a 3D texture", "TEXTURE_3D|TEXTURE_2D_ARRAY", kit -> {
            Texture.create3D(kit.gpu, Format.DEPTH_COMPONENT24, 4, 4, 4, Sampling.NEAREST); // <-
        });
        gallery.add(Rule.TEXTURE_STORAGE, "allocated twice", "\"crate\"|texSubImage", kit -> {
            kit.rawTexture("crate", Gl.RGBA8, 4);
            kit.gl.texStorage2D(Gl.TEXTURE_2D, 1, Gl.RGBA8, 8, 8); // <-
        });
        gallery.add(Rule.TEXTURE_STORAGE, "too many levels", "\"crate\"|5 levels|4x4", kit -> {
            kit.emptyTexture("crate", Gl.TEXTURE_2D);
            kit.gl.texStorage2D(Gl.TEXTURE_2D, 5, Gl.RGBA8, 4, 4); // <-
        });
        gallery.add(Rule.TEXTURE_STORAGE, "a level that is not halved", "level 1|\"crate\"|4x4", kit -> {
            kit.emptyTexture("crate", Gl.TEXTURE_2D);
            kit.gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.R8, 4, 4, Gl.RED, Gl.UNSIGNED_BYTE, null);
            kit.gl.texImage2D(Gl.TEXTURE_2D, 1, Gl.R8, 4, 4, Gl.RED, Gl.UNSIGNED_BYTE, null); // <-
        });
        gallery.add(Rule.TEXTURE_STORAGE, "mipmaps of nothing", "\"crate\"|base level", kit -> {
            kit.emptyTexture("crate", Gl.TEXTURE_2D);
            kit.gl.generateMipmap(Gl.TEXTURE_2D); // <-
        });
        gallery.add(Rule.TEXTURE_STORAGE, "a level that was not made", "\"crate\"|level 1", kit -> {
            kit.texture(Format.R8).update(Region.of(0, 0, 1, 1).inLevel(1), new byte[1]); // <-
        });
        gallery.add(Rule.TEXTURE_RANGE, "an update over the edge", "\"crate\"|2x2|(3, 0|4x4", kit -> {
            kit.texture(Format.R8).update(Region.of(3, 0, 2, 2), new byte[4]); // <-
        });
        gallery.add(Rule.TEXTURE_RANGE, "an update over the edge, raw", "\"crate\"|8x1|4x4", kit -> {
            kit.rawTexture("crate", Gl.R8, 4);
            kit.gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, 0, 8, 1, Gl.RED, Gl.UNSIGNED_BYTE, new byte[8]); // <-
        });
        gallery.add(Rule.PIXEL_FORMAT, "RGB pixels for RGBA8", "\"crate\"|RGB and UNSIGNED_BYTE|RGBA8", kit -> {
            kit.rawTexture("crate", Gl.RGBA8, 1);
            kit.gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, 0, 1, 1, Gl.RGB, Gl.UNSIGNED_BYTE, new byte[3]); // <-
        });
        gallery.add(Rule.PIXEL_FORMAT, "floats read as bytes", "\"offscreen\"|RGBA16F|FLOAT", kit -> {
            kit.target(ColorFormat.RGBA16F).readBytes(0); // <-
        });
        gallery.add(Rule.PIXEL_COUNT, "three channels for four", "\"crate\"|64|48", kit -> {
            kit.texture(Format.RGBA8).upload(new byte[48]); // <-
        });
        gallery.add(Rule.PIXEL_COUNT, "too short an array, raw", "\"crate\"|27|3x3|9", kit -> {
            kit.emptyTexture("crate", Gl.TEXTURE_2D);
            kit.gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGB8, 3, 3, Gl.RGB, Gl.UNSIGNED_BYTE, new byte[9]); // <-
        });
        gallery.add(Rule.CUBE_FACES, "one file of another size", "\"small.png\"|2x2|4x4", kit -> {
            String big = "big.png";
            Texture.loadCube(kit.gpu, ColorSpace.SRGB, "small.png", big, big, big, big, big); // <-
        });
        gallery.add(Rule.CUBE_FACES, "five faces, raw", "\"sky\"|TEXTURE_CUBE_MAP_NEGATIVE_Z|missing", kit -> {
            kit.emptyTexture("sky", Gl.TEXTURE_CUBE_MAP);
            for (int face = Gl.TEXTURE_CUBE_MAP_POSITIVE_X; face < Gl.TEXTURE_CUBE_MAP_NEGATIVE_Z; face++) {
                kit.gl.texImage2D(face, 0, Gl.RGBA8, 4, 4, Gl.RGBA, Gl.UNSIGNED_BYTE, null);
            }
            kit.program(Kit.sampling("samplerCube", "vec3(1)"));
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
    }

    private static void filters(Gallery gallery) {
        gallery.add(Rule.MIPMAP_INCOMPLETE, "the default filter without mipmaps", "\"crate\"|level 1|missing", kit -> {
            kit.emptyTexture("crate", Gl.TEXTURE_2D);
            kit.gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGBA8, 4, 4, Gl.RGBA, Gl.UNSIGNED_BYTE, new byte[64]);
            kit.program(TEXTURED);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.MIPMAP_INCOMPLETE, "a mipmap filter given later", "\"crate\"|without mipmaps", kit -> {
            kit.texture(Format.RGBA8).sampling(Sampling.TRILINEAR); // <-
        });
        gallery.add(Rule.MIPMAP_FORMAT, "sRGB without alpha", "\"crate\"|SRGB8", kit -> {
            kit.texture(Format.SRGB8).generateMipmaps(); // <-
        });
        gallery.add(Rule.MIPMAP_FORMAT, "three float channels, raw", "\"sky\"|RGB16F", kit -> {
            kit.rawTexture("sky", Gl.RGB16F, 4);
            kit.gl.generateMipmap(Gl.TEXTURE_2D); // <-
        });
        gallery.add(Rule.UNFILTERABLE, "LINEAR on 32-bit floats", "RGBA32F|LINEAR", kit -> {
            Texture.create2D(kit.gpu, Format.RGBA32F, 4, 4, Sampling.LINEAR); // <-
        });
        gallery.add(
                Rule.UNFILTERABLE,
                "the default filters on depth, raw",
                "\"shadow map\"|DEPTH_COMPONENT24|LINEAR",
                kit -> {
                    kit.rawTexture("shadow map", Gl.DEPTH_COMPONENT24, 4);
                    kit.program(TEXTURED);
                    kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
                });
        gallery.add(Rule.UNFILTERABLE, "anisotropy on integers", "\"crate\"|R8UI|anisotropy", kit -> {
            Pipeline lit = kit.pipeline(Kit.sampling("usampler2D", "vec2(0)"));
            lit.setTexture("albedo", kit.texture(Format.R8UI).sampling(Sampling.NEAREST.withAnisotropy(4)));
            lit.drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.CLAMP_TO_BORDER, "a desktop wrap mode", "\"shadow map\"|CLAMP_TO_BORDER", kit -> {
            kit.rawTexture("shadow map", Gl.DEPTH_COMPONENT24, 4);
            kit.gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_WRAP_S, 0x812D); // <-
        });
    }

    private static void samplers(Gallery gallery) {
        gallery.add(
                Rule.LOWP_SAMPLER,
                "floats that a highp sampler read first",
                Mistake.REAL + "maps.glow|\"crate\"|RGBA16F",
                kit -> {
                    Texture floats = kit.texture(Format.RGBA16F);
                    Pipeline fine = kit.pipeline(TEXTURED);
                    fine.setTexture("albedo", floats);
                    Pipeline coarse = Pipeline.load(kit.gpu, "flat.vert", "lowp.frag", RenderState.FLAT);
                    coarse.setTexture("maps.glow", kit.texture(Format.RGBA8));
                    coarse.drawVertices(Primitive.TRIANGLES, 3);
                    fine.drawVertices(Primitive.TRIANGLES, 3);
                    coarse.setTexture("maps.glow", floats);
                    coarse.drawVertices(Primitive.TRIANGLES, 3); // <-
                });
        gallery.add(
                Rule.SAMPLER_UNBOUND,
                "a handle as the unit",
                "sampler2D albedo|\"raw\"|handle of texture \"crate\"",
                kit -> {
                    int crate = kit.rawTexture("crate", Gl.RGBA8, 4);
                    kit.gl.uniform1i(kit.gl.getUniformLocation(kit.program(TEXTURED), "albedo"), crate);
                    kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
                });
        gallery.add(Rule.SAMPLER_UNBOUND, "TEXTURE0 as the unit", "sampler2D albedo|TEXTURE0|0 to 31", kit -> {
            kit.gl.uniform1i(kit.gl.getUniformLocation(kit.program(TEXTURED), "albedo"), Gl.TEXTURE0); // <-
        });
        gallery.add(
                Rule.SAMPLER_UNBOUND,
                "a 2D texture for a cube sampler",
                "samplerCube albedo|TEXTURE_CUBE_MAP|\"crate\"",
                kit -> {
                    Pipeline sky = kit.pipeline(Kit.sampling("samplerCube", "vec3(1)"));
                    sky.setTexture("albedo", kit.texture(Format.RGBA8));
                    sky.drawVertices(Primitive.TRIANGLES, 3); // <-
                });
        gallery.add(Rule.SAMPLER_CLASH, "2D and cube on one unit", "sampler2D albedo|samplerCube sky|unit 0", kit -> {
            String both = "uniform sampler2D albedo; uniform samplerCube sky;";
            int program = kit.program(Kit.shading(both, "texture(albedo, vec2(0)) + texture(sky, vec3(1))"));
            kit.gl.uniform1i(kit.gl.getUniformLocation(program, "albedo"), 0);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.SAMPLER_TYPE, "integers through a float sampler", "sampler2D albedo|\"crate\"|R32UI", kit -> {
            Pipeline lit = kit.pipeline(TEXTURED);
            lit.setTexture("albedo", kit.texture(Format.R32UI));
            lit.drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(
                Rule.SAMPLER_TYPE,
                "a shadow sampler without comparison, raw",
                "sampler2DShadow albedo|without depth comparison",
                kit -> {
                    kit.rawTexture("shadow map", Gl.DEPTH_COMPONENT24, 4);
                    kit.program(Kit.sampling("sampler2DShadow", "vec3(0)"));
                    kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
                });
        gallery.add(Rule.BEYOND_GUARANTEE, "a very wide texture", "4096|2048", kit -> {
            Texture.create2D(kit.gpu, Format.R8, 4096, 1, Sampling.NEAREST); // <-
        });
        gallery.add(Rule.OVER_LIMIT, "too much memory", "\"volume\"|2048 MB", kit -> {
            kit.emptyTexture("volume", Gl.TEXTURE_2D_ARRAY);
            kit.gl.texStorage3D(Gl.TEXTURE_2D_ARRAY, 1, Gl.RGBA32F, 2048, 2048, 32); // <-
        });
        gallery.add(Rule.OVER_LIMIT, "wider than any GPU allows", Mistake.VARIES + "100000|MAX_TEXTURE_SIZE", kit -> {
            Texture.create2D(kit.gpu, Format.R8, 100_000, 1, Sampling.NEAREST); // <-
        });
    }
}
