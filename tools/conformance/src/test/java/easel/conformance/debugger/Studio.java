package easel.conformance.debugger;

import easel.gl.Gl;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;

/** Raw GL for the scenes. Each object is made in the first frame that asks for it, and kept. */
final class Studio {
    static final int WIDTH = 32;
    static final int HEIGHT = 24;

    /** A slanted sheet that fills the view, so that its {@code uv} needs the perspective division. */
    static final String SHEET = """
            out vec2 uv;
            void main() {
                uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
                gl_Position = vec4(uv * 2.0 - 1.0, 0.1, 1.0) * (1.0 + 0.25 * uv.y);
            }""";

    final Gl gl;
    private final Map<String, Integer> made = new HashMap<>();
    private int program;

    Studio(Gl gl) {
        this.gl = gl;
    }

    int once(String name, IntSupplier maker) {
        if (!made.containsKey(name)) {
            made.put(name, maker.getAsInt());
        }
        return made.get(name);
    }

    /** Binds and clears a framebuffer, and turns off what a scene may have turned on. */
    void begin(int framebuffer) {
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        gl.viewport(0, 0, WIDTH, HEIGHT);
        for (int stage : new int[] {Gl.DEPTH_TEST, Gl.STENCIL_TEST, Gl.BLEND, Gl.SCISSOR_TEST, Gl.CULL_FACE}) {
            gl.disable(stage);
        }
        gl.clearColor(0, 0.2f, 0.4f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT | Gl.DEPTH_BUFFER_BIT | Gl.STENCIL_BUFFER_BIT);
        gl.bindVertexArray(once("no attributes", gl::createVertexArray));
    }

    /** Each source gets the version and the precisions as its lines 1 and 2. */
    int use(String vertex, String fragment) {
        program = once(vertex + fragment, () -> {
            int linked = gl.createProgram();
            attach(linked, Gl.VERTEX_SHADER, "test.vert", vertex);
            attach(linked, Gl.FRAGMENT_SHADER, "test.frag", fragment);
            gl.linkProgram(linked);
            return linked;
        });
        gl.useProgram(program);
        return program;
    }

    int uniform(String name) {
        return gl.getUniformLocation(program, name);
    }

    /** Draws the sheet with a fragment shader, whose line 3 declares {@code uv} and {@code color}. */
    void sheet(String fragment, Runnable setUniforms) {
        use(SHEET, "in vec2 uv; out vec4 color;\n" + fragment);
        setUniforms.run();
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
    }

    /** Binds a buffer, and fills it in every frame. */
    int buffer(String name, int target, Object contents) {
        int buffer = once(name, gl::createBuffer);
        gl.bindBuffer(target, buffer);
        gl.bufferData(target, contents, Gl.DYNAMIC_DRAW);
        return buffer;
    }

    /** A texture of the view's size, which is read without filtering. */
    int image(String name, int format) {
        return once(name, () -> {
            int texture = gl.createTexture();
            gl.bindTexture(Gl.TEXTURE_2D, texture);
            gl.texStorage2D(Gl.TEXTURE_2D, 1, format, WIDTH, HEIGHT);
            gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
            gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
            return texture;
        });
    }

    /** A framebuffer with these textures as its colors. */
    int target(String name, int... textures) {
        return once("target " + name, () -> {
            int framebuffer = gl.createFramebuffer();
            gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
            gl.objectLabel(Gl.FRAMEBUFFER, framebuffer, name);
            int[] points = new int[textures.length];
            for (int i = 0; i < points.length; i++) {
                points[i] = Gl.COLOR_ATTACHMENT0 + i;
                gl.framebufferTexture2D(Gl.FRAMEBUFFER, points[i], Gl.TEXTURE_2D, textures[i], 0);
            }
            gl.drawBuffers(points);
            return framebuffer;
        });
    }

    void bind(String sampler, int unit, int target, int texture) {
        gl.activeTexture(Gl.TEXTURE0 + unit);
        gl.bindTexture(target, texture);
        gl.uniform1i(uniform(sampler), unit);
    }

    private void attach(int linked, int stage, String name, String source) {
        int shader = gl.createShader(stage);
        gl.objectLabel(Gl.SHADER, shader, name);
        gl.shaderSource(shader, "#version 300 es\nprecision highp float; precision highp int;\n" + source);
        gl.compileShader(shader);
        gl.attachShader(linked, shader);
    }
}
