package easel.text;

import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.Sampling;
import easel.Texture;
import easel.gl.Gl;

/**
 * Shows a texture as a small picture over the frame, such as a shadow map or one step of an effect. Depth and other
 * single channels are gray, and a cube map is unrolled into a panorama. Positions and sizes are those of {@link Labels}.
 */
public final class Inset {
    private static final String VERTEX = """
            #version 300 es
            out vec2 uv;
            void main() {
                uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
                gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT = Placement.OUTSIDE_GLSL + """
            uniform highp SAMPLER image;
            uniform vec2 size;
            uniform vec2 range;
            uniform float layer;
            uniform bool gray;
            uniform bool encode;
            in vec2 uv;
            out vec4 pixel;
            vec3 direction(vec2 p) {
                vec2 angle = (p - 0.5) * vec2(6.2831853, 3.1415927);
                return vec3(sin(angle.x) * cos(angle.y), sin(angle.y), -cos(angle.x) * cos(angle.y));
            }
            void main() {
                vec3 color = vec3(0.0);
                for (int i = 0; i < 4; i++) {
                    vec2 p = uv + (vec2(i & 1, i >> 1) * 0.4871 - 0.2437) / size;
                    color += clamp((textureLod(image, POINT, 0.0).rgb - range.x) / (range.y - range.x), 0.0, 1.0) / 4.0;
                }
                color = pow(gray ? color.rrr : color, vec3(encode ? 1.0 / 2.2 : 1.0));
                float past = outside((uv - 0.5) * size, size, 0.04 * size.y);
                pixel = vec4(mix(color, vec3(0.9), clamp(past + 1.5, 0.0, 1.0)), 1.0) * clamp(0.5 - past, 0.0, 1.0);
            }
            """;

    private final Texture texture;
    private final Placement frame;
    private final Pipeline pipeline;

    /** An inset of a texture of any kind, in any format but an integer one. */
    public Inset(Gpu gpu, Texture texture) {
        this.texture = texture;
        frame = new Placement(gpu);
        String lookup = switch (texture.target()) {
            case Gl.TEXTURE_CUBE_MAP -> "samplerCube\n#define POINT direction(p)\n";
            case Gl.TEXTURE_2D_ARRAY -> "sampler2DArray\n#define POINT vec3(p, layer)\n";
            case Gl.TEXTURE_3D -> "sampler3D\n#define POINT vec3(p, (layer + 0.5) / float(textureSize(image, 0).z))\n";
            default -> "sampler2D\n#define POINT p\n";
        };
        String fragment = "#version 300 es\nprecision highp float;\n#define SAMPLER " + lookup + FRAGMENT;
        pipeline = Pipeline.fromSource(gpu, VERTEX, fragment, Placement.OVER).label("inset of " + texture.label());
        pipeline.setTexture("image", texture);
        pipeline.setBool("gray", texture.format().hasDepth() || texture.format().channels() == Gl.RED);
        pipeline.setBool("encode", false);
        range(0, 1).layer(0);
    }

    /** Sets the values that show as black and as white. They are 0 and 1 unless set. */
    public Inset range(float black, float white) {
        pipeline.setVec2("range", black, white);
        return this;
    }

    /** Chooses the layer of an array or a 3D texture. */
    public Inset layer(int layer) {
        pipeline.setFloat("layer", layer);
        return this;
    }

    /** Says that the texture holds linear light, which is then encoded for the screen. Otherwise it is shown as data. */
    public Inset linearLight() {
        pipeline.setBool("encode", true);
        return this;
    }

    /** Draws it centered on a position, as high as a fraction of the frame, and as wide as the texture's shape asks. */
    public void draw(float x, float y, float size) {
        float aspect = texture.target() == Gl.TEXTURE_CUBE_MAP ? 2 : (float) texture.width() / texture.height();
        int height = (int) (frame.pixels(Placement.requireSize("an inset's size", size)) + 0.97f);
        int width = (int) (height * aspect + 0.97f);
        pipeline.setVec2("size", width, height);

        // A texture that compares depths would give only the comparison's result.
        Sampling own = texture.sampling();
        if (own.comparison() != null) {
            texture.sampling(Sampling.NEAREST);
        }
        frame.enter(
                frame.fit(x * frame.width() - width / 2f, width, frame.width()),
                frame.fit(y * frame.height() - height / 2f, height, frame.height()),
                width,
                height);
        pipeline.drawVertices(Primitive.TRIANGLES, 3);
        frame.leave();
        if (own.comparison() != null) {
            texture.sampling(own);
        }
    }
}
