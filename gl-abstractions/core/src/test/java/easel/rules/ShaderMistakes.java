package easel.rules;

import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Shader;
import easel.UniformBuffer;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import org.joml.Matrix4f;

/** Mistakes with shaders and uniforms. */
final class ShaderMistakes {
    private static final String TINTED = Kit.shading("uniform vec4 tint;", "tint");
    private static final String WEIGHTED = Kit.shading("uniform float weights[3];", "vec4(weights[2])");
    private static final String BLOCK = Kit.shading("uniform Light { vec4 sun; float power; };", "sun * power");
    private static final String VIEWED = "uniform mat4 view; void main() { gl_Position = view[3]; }";

    private ShaderMistakes() {}

    static void addTo(Gallery gallery) {
        shaders(gallery);
        webOnly(gallery);
        names(gallery);
        values(gallery);
    }

    private static void shaders(Gallery gallery) {
        gallery.add(Rule.SHADER_COMPILE, "an int among floats", Mistake.VARIES + "fragment source:4|1 * 0.5", kit -> {
            String fragment = Kit.HEADER + "out vec4 color; void main() { color = vec4(1 * 0.5); }";
            Shader.fragment(kit.gpu, fragment); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "a desktop version line", Mistake.VARIES + "old.vert:1|300 es", kit -> {
            int shader = kit.named(Gl.SHADER, kit.gl.createShader(Gl.VERTEX_SHADER), "old.vert");
            kit.gl.shaderSource(shader, "#version 330 core\n" + Kit.COVER);
            kit.gl.compileShader(shader); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "no version line", Mistake.VARIES + "vertex source:1|300 es", kit -> {
            Shader.vertex(kit.gpu, "void main() { gl_Position = vec4(0); }"); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "no float precision", Mistake.VARIES + "fragment source:2|precision", kit -> {
            Shader.fragment(kit.gpu, "#version 300 es\n" + Kit.GREEN); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "a loop over samplers", Mistake.VARIES + "fragment source:5|maps[i]", kit -> {
            String fragment = Kit.shading("uniform sampler2D maps[2]; uniform int i;", "texture(maps[i], vec2(0))");
            Shader.fragment(kit.gpu, Kit.HEADER + fragment); // <-
        });
        gallery.add(
                Rule.PROGRAM_LINK,
                "an input that no output feeds",
                Mistake.VARIES + "vertex source|fragment source|uv",
                kit -> {
                    String fragment = Kit.HEADER + Kit.shading("in vec2 uv;", "uv.xyxy");
                    Pipeline.fromSource(kit.gpu, Kit.HEADER + Kit.COVER, fragment, RenderState.FLAT); // <-
                });
        gallery.add(
                Rule.PROGRAM_LINK, "a uniform with two precisions", Mistake.VARIES + "raw.vert|raw.frag|tint", kit -> {
                    String vertex = "uniform mediump vec4 tint; void main() { gl_Position = tint; }";
                    int program = kit.unlinked(vertex, TINTED);
                    kit.gl.linkProgram(program); // <-
                });
        gallery.add(Rule.PROGRAM_LINK, "two inputs bound to one location", Mistake.VARIES + "raw|bend", kit -> {
            int program = kit.unlinked("in vec4 place, bend; void main() { gl_Position = place + bend; }", Kit.GREEN);
            kit.gl.bindAttribLocation(program, 1, "place");
            kit.gl.bindAttribLocation(program, 1, "bend");
            kit.gl.linkProgram(program); // <-
        });
        gallery.add(Rule.PROGRAM_LINK, "no stages", "\"empty\"|vertex", kit -> {
            kit.gl.linkProgram(kit.named(Gl.PROGRAM, kit.gl.createProgram(), "empty")); // <-
        });
        gallery.add(
                Rule.SHADER_PAIR,
                "files that are not a pair",
                Mistake.REAL + "flat.frag|// vertex: other.vert",
                kit -> {
                    Pipeline.load(kit.gpu, "other.vert", "flat.frag", RenderState.FLAT); // <-
                });
        gallery.add(
                Rule.SHADER_PAIR, "a variant that is not listed", Mistake.REAL + "flat.frag|// variant: FOG", kit -> {
                    Pipeline.load(kit.gpu, "flat.vert", "flat.frag", RenderState.FLAT, "FOG"); // <-
                });
        gallery.add(Rule.NO_PROGRAM, "a draw before useProgram", "no program", kit -> {
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.NO_PROGRAM, "useProgram before linkProgram", "\"raw\"|not linked", kit -> {
            kit.gl.useProgram(kit.unlinked(Kit.COVER, Kit.GREEN)); // <-
        });
    }

    /** Shaders that desktop drivers take, and WebGL2 does not. */
    private static void webOnly(Gallery gallery) {
        gallery.add(Rule.SHADER_COMPILE, "a texel offset of 8", Mistake.VARIES + "fragment source:5|offset", kit -> {
            String fragment = Kit.shading("uniform sampler2D map;", "textureOffset(map, vec2(0), ivec2(8))");
            Shader.fragment(kit.gpu, Kit.HEADER + fragment); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "an extension after code", Mistake.VARIES + "source:4|extension", kit -> {
            Shader.fragment(kit.gpu, Kit.HEADER + "#extension all : warn\n" + Kit.GREEN); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "a packed block", Mistake.VARIES + "source:4|std140", kit -> {
            String block = "layout(packed) uniform Light { vec4 sun; };";
            Shader.fragment(kit.gpu, Kit.HEADER + Kit.shading(block, "sun")); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "a choice between arrays", Mistake.VARIES + "source:5|array", kit -> {
            String fragment =
                    Kit.shading("uniform vec4 day[2], night[2]; uniform bool dark;", "(dark ? night : day)[0]");
            Shader.fragment(kit.gpu, Kit.HEADER + fragment); // <-
        });
        gallery.add(Rule.SHADER_COMPILE, "a reserved name", Mistake.VARIES + "source:4|webgl_", kit -> {
            Shader.fragment(kit.gpu, Kit.HEADER + "uniform float webgl_time;" + Kit.GREEN); // <-
        });
        gallery.add(Rule.PROGRAM_LINK, "row_major in one stage", Mistake.VARIES + "raw.vert|raw.frag|Light", kit -> {
            int program = kit.unlinked(
                    "layout(row_major) uniform Light { vec4 sun; float power; }; void main() { gl_Position = sun; }",
                    BLOCK);
            kit.gl.linkProgram(program); // <-
        });
    }

    private static void names(Gallery gallery) {
        gallery.add(Rule.UNIFORM_UNKNOWN, "a misspelled name", "\"lit\"|\"tnit\"|\"tint\"", kit -> {
            kit.pipeline(TINTED).setVec4("tnit", 1, 1, 1, 1); // <-
        });
        gallery.add(Rule.UNIFORM_UNKNOWN, "a misspelled name, raw", "\"raw\"|\"Tint\"|\"tint\"", kit -> {
            kit.gl.getUniformLocation(kit.program(TINTED), "Tint"); // <-
        });
        gallery.add(Rule.UNIFORM_UNKNOWN, "an element past the end", "weights[3]|float weights[3]", kit -> {
            kit.pipeline(WEIGHTED).setFloat("weights[3]", 1); // <-
        });
        gallery.add(
                Rule.UNIFORM_UNKNOWN, "a block's member set as a uniform", "\"sun\"|block Light|UniformBuffer", kit -> {
                    kit.pipeline(BLOCK).setVec4("sun", 1, 1, 1, 1); // <-
                });
        gallery.add(Rule.UNIFORM_UNKNOWN, "a misspelled block", "\"Lights\"|\"Light\"", kit -> {
            kit.pipeline(BLOCK).blockLayout("Lights"); // <-
        });
        gallery.add(Rule.UNIFORM_UNKNOWN, "a misspelled member", "block Light|\"son\"|\"sun\"", kit -> {
            UniformBuffer light =
                    UniformBuffer.create(kit.gpu, kit.pipeline(BLOCK).blockLayout("Light"));
            light.setVec4("son", 1, 1, 1, 1); // <-
        });
        gallery.add(Rule.UNIFORM_PROGRAM, "set before useProgram", "tint|\"raw\"|\"lit\"", kit -> {
            int tint = kit.gl.getUniformLocation(kit.program(TINTED), "tint");
            kit.gl.useProgram(kit.pipeline(Kit.GREEN).handle());
            kit.gl.uniform4f(tint, 1, 1, 1, 1); // <-
        });
        gallery.add(Rule.UNIFORM_PROGRAM, "a location from before a relink", "tint|last link", kit -> {
            int program = kit.program(TINTED);
            int tint = kit.gl.getUniformLocation(program, "tint");
            kit.gl.linkProgram(program);
            kit.gl.uniform4f(tint, 1, 1, 1, 1); // <-
        });
        gallery.add(Rule.UNIFORM_NEVER_SET, "a forgotten color", "\"lit\"|vec4 tint", kit -> {
            kit.pipeline(TINTED).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.UNIFORM_NEVER_SET, "a forgotten texture", "\"lit\"|sampler2D albedo", kit -> {
            kit.pipeline(Kit.sampling("sampler2D", "vec2(0)")).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.UNIFORM_NEVER_SET, "a texture behind a false flag", "sampler2D map", kit -> {
            Pipeline pipeline = kit.pipeline(Kit.shading(
                    "uniform bool hasMap; uniform sampler2D map;", "hasMap ? texture(map, vec2(0)) : vec4(1)"));
            pipeline.setBool("hasMap", false);
            pipeline.drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(
                Rule.UNIFORM_NEVER_SET, "two samplers left on unit 0, raw", "sampler2D day|sampler2D night", kit -> {
                    kit.program(Kit.shading(
                            "uniform sampler2D day, night;", "texture(day, vec2(0)) + texture(night, vec2(0))"));
                    kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
                });
        gallery.add(Rule.UNIFORM_NEVER_SET, "a uniform that only some drivers drop", "float spin", kit -> {
            kit.program(
                    "uniform float spin; out float unread; void main() { unread = spin; gl_Position = vec4(0); }",
                    Kit.GREEN);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
    }

    private static void values(Gallery gallery) {
        gallery.add(Rule.UNIFORM_TYPE, "an int for a float", "\"lit\"|float gain|int", kit -> {
            kit.pipeline(Kit.shading("uniform float gain;", "vec4(gain)")).setInt("gain", 1); // <-
        });
        gallery.add(Rule.UNIFORM_TYPE, "a vec3 for a vec4, raw", "vec4 tint|vec3", kit -> {
            kit.gl.uniform3f(kit.gl.getUniformLocation(kit.program(TINTED), "tint"), 1, 1, 1); // <-
        });
        gallery.add(Rule.UNIFORM_TYPE, "a texture for a color", "vec4 tint|texture", kit -> {
            kit.pipeline(TINTED).setTexture("tint", kit.texture(Format.RGBA8)); // <-
        });
        gallery.add(Rule.UNIFORM_TYPE, "a vec3 for a block's vec4", "block Light|vec4 sun|vec3", kit -> {
            UniformBuffer light =
                    UniformBuffer.create(kit.gpu, kit.pipeline(BLOCK).blockLayout("Light"));
            light.setVec3("sun", 1, 1, 1); // <-
        });
        gallery.add(Rule.UNIFORM_LENGTH, "too many elements", "float weights[3]|5", kit -> {
            kit.pipeline(WEIGHTED).setFloats("weights", new float[5]); // <-
        });
        gallery.add(Rule.UNIFORM_LENGTH, "part of a vector, raw", "vec4 tint|3", kit -> {
            kit.gl.uniform4fv(kit.gl.getUniformLocation(kit.program(TINTED), "tint"), new float[3]); // <-
        });
        gallery.add(Rule.NOT_A_NUMBER, "a view straight down", "mat4 view|\"lit\"|NaN", kit -> {
            Matrix4f view = new Matrix4f().lookAt(0, 9, 0, 0, 0, 0, 0, 1, 0);
            kit.pipeline(VIEWED, Kit.GREEN).setMat4("view", view); // <-
        });
        gallery.add(Rule.NOT_A_NUMBER, "0/0, raw", "vec4 tint|NaN", kit -> {
            kit.gl.uniform4f(kit.gl.getUniformLocation(kit.program(TINTED), "tint"), 0f / 0f, 0, 0, 1); // <-
        });
        gallery.add(Rule.NOT_A_NUMBER, "0/0 in a block", "sun|\"Light\"|NaN", kit -> {
            UniformBuffer light =
                    UniformBuffer.create(kit.gpu, kit.pipeline(BLOCK).blockLayout("Light"));
            light.setVec4("sun", 0f / 0f, 0, 0, 1); // <-
        });
        gallery.add(Rule.BLOCK_UNBACKED, "no buffer", "block Light|\"lit\"|32 bytes", kit -> {
            kit.pipeline(BLOCK).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(
                Rule.BLOCK_UNBACKED, "the final padding left off, raw", "block Light|32 bytes|\"light\"|20", kit -> {
                    kit.program(BLOCK);
                    kit.gl.bindBufferBase(Gl.UNIFORM_BUFFER, 0, kit.buffer("light", Gl.UNIFORM_BUFFER, new float[5]));
                    kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
                });
        gallery.add(Rule.BLOCK_UNBACKED, "the wrong binding point, raw", "block Light|binding point 0", kit -> {
            kit.program(BLOCK);
            kit.gl.bindBufferBase(Gl.UNIFORM_BUFFER, 1, kit.buffer("light", Gl.UNIFORM_BUFFER, new float[8]));
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.BLOCK_UNBACKED, "a block that nothing reads, raw", "block Camera", kit -> {
            kit.program("uniform Camera { mat4 view; };" + Kit.GREEN);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.ZERO_MATRIX, "a matrix of zeros", "mat4 view|\"lit\"", kit -> {
            kit.pipeline(VIEWED, Kit.GREEN).setMat4("view", new Matrix4f().zero()); // <-
        });
        gallery.add(Rule.ZERO_MATRIX, "an array that was never filled, raw", "mat4 view|\"raw\"", kit -> {
            int view = kit.gl.getUniformLocation(kit.program(VIEWED, Kit.GREEN), "view");
            kit.gl.uniformMatrix4fv(view, new float[16]); // <-
        });
    }
}
