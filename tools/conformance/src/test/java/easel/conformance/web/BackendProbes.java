package easel.conformance.web;

import easel.assets.Image;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;
import java.util.Arrays;

/** The browser's half of {@link BackendTest}: raw calls on the adapter, with no checks above it. */
public final class BackendProbes implements BrowserProgram {
    private Browser browser;
    private Gl gl;

    @Override
    public void run(Browser browser) {
        this.browser = browser;
        try (WebBackend backend = browser.newBackend(4, 4, "own/")) {
            gl = backend.driver();
            switch (browser.arguments().get(0)) {
                case "arrays" -> arrays();
                case "buffers" -> buffers();
                case "handles" -> handles();
                case "uniforms" -> uniforms();
                case "query" -> query();
                case "joml" -> browser.reply("text", JomlTour.text());
                case "floats" -> {
                    StringBuilder text = new StringBuilder();
                    for (String bits :
                            browser.arguments().subList(1, browser.arguments().size())) {
                        text.append(Float.intBitsToFloat(Integer.parseInt(bits)))
                                .append(' ');
                    }
                    browser.reply("text", text.toString());
                }
                case "line" -> browser.reply("line", backend.sceneLine());
                case "names" -> browser.reply("names", backend.assets().names().toString());
                case "bytes" ->
                    browser.reply(
                            "bytes", backend.assets().bytes(browser.arguments().get(1)));
                case "image" -> image(backend.assets().image(browser.arguments().get(1)));
                case "constant index" -> {
                    int[] pair = new int[2];
                    pair[2] = 1;
                }
                case "bad call" -> gl.enable(12345);
                default ->
                    browser.reply(
                            "beyond", "" + new int[] {0}[browser.arguments().size()]);
            }
            backend.checkDriver();
        }
    }

    /** Three pixels a row, so that any alignment but 1 would show. */
    private void arrays() {
        byte[] bytes = new byte[6];
        attach(Gl.R8, Gl.RED, Gl.UNSIGNED_BYTE, new byte[] {1, -2, 3, -4, 5, -6});
        gl.readPixels(0, 0, 3, 2, Gl.RED, Gl.UNSIGNED_BYTE, bytes);
        browser.reply("bytes", Arrays.toString(bytes));

        float[] floats = new float[8];
        attach(Gl.R16F, Gl.RED, Gl.HALF_FLOAT, new short[] {0x3C00, (short) 0xC000, 0, 0, 0, 0});
        gl.readPixels(0, 0, 2, 1, Gl.RGBA, Gl.FLOAT, floats);
        browser.reply("halves", floats[0] + " " + floats[4]);

        int[] ints = new int[4];
        attach(Gl.R32UI, Gl.RED_INTEGER, Gl.UNSIGNED_INT, new int[] {-1, 0, 0, 0, 0, 0});
        gl.readPixels(0, 0, 1, 1, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, ints);
        int uploaded = ints[0];
        gl.clearBufferuiv(Gl.COLOR, 0, new int[] {-7, 0, 0, 0});
        gl.readPixels(0, 0, 1, 1, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, ints);
        browser.reply("unsigned", uploaded + " " + ints[0]);
    }

    private void attach(int internalFormat, int format, int type, Object pixels) {
        int texture = gl.createTexture();
        gl.bindTexture(Gl.TEXTURE_2D, texture);
        gl.texImage2D(Gl.TEXTURE_2D, 0, internalFormat, 3, 2, format, type, pixels);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, gl.createFramebuffer());
        gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, texture, 0);
    }

    private void buffers() {
        short[] values = new short[4];
        gl.bindBuffer(Gl.ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(Gl.ARRAY_BUFFER, 8, Gl.STATIC_DRAW);
        gl.bufferSubData(Gl.ARRAY_BUFFER, 2, new short[] {1, 2, 3, 4}, 1, 2);
        gl.bufferSubData(Gl.ARRAY_BUFFER, 0, new short[] {9, 9}, 0, 0);
        gl.getBufferSubData(Gl.ARRAY_BUFFER, 0, values);
        browser.reply("values", Arrays.toString(values));
    }

    private void handles() {
        int highest = 0;
        for (int i = 0; i < 20; i++) {
            int program = program("uniform vec4 tint; out vec4 color; void main() { color = tint; }");
            int location = gl.getUniformLocation(program, "tint");
            browser.reply("stable", "" + (location == gl.getUniformLocation(program, "tint")));
            browser.reply("unknown", gl.getUniformLocation(program, "x") + " " + gl.getUniformBlockIndex(program, "X"));
            gl.uniform1f(-1, 0);
            gl.deleteProgram(program);
            gl.deleteBuffer(0);
            highest = Math.max(highest, Math.max(program, location));
        }
        browser.reply("highest", "" + highest);
    }

    private void uniforms() {
        int program = program("""
                uniform highp uvec2 big; uniform mat3x2 matrix; uniform bvec2 flags; out vec4 color;
                void main() { color = vec4(big.y == 4294967295u, matrix[2][1], flags.y, 1); }""");
        gl.uniformiv(gl.getUniformLocation(program, "big"), GlslType.UVEC2, new int[] {0, -1, 5}, 2);
        gl.uniformfv(
                gl.getUniformLocation(program, "matrix"), GlslType.MAT3X2, new float[] {0, 0, 0, 0, 0, 0.2f, 9}, 6);
        gl.uniformiv(gl.getUniformLocation(program, "flags"), GlslType.BVEC2, new int[] {0, 1}, 2);
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        byte[] pixel = new byte[4];
        gl.readPixels(0, 0, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, pixel);
        browser.reply("pixel", pixel);
    }

    private void query() {
        program("out vec4 color; void main() { color = vec4(1); }");
        int query = gl.createQuery();
        gl.beginQuery(Gl.ANY_SAMPLES_PASSED, query);
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        gl.endQuery(Gl.ANY_SAMPLES_PASSED);
        for (int i = 0; i < 600 && gl.getQueryObjecti(query, Gl.QUERY_RESULT_AVAILABLE) == 0; i++) {
            browser.nextFrame();
        }
        browser.reply("passed", "" + gl.getQueryObjecti(query, Gl.QUERY_RESULT));
    }

    private void image(Image image) {
        browser.reply("size", image.width() + "x" + image.height());
        browser.reply("rgba", image.rgba());
    }

    private int program(String fragment) {
        int program = gl.createProgram();
        int[] shaders = {gl.createShader(Gl.VERTEX_SHADER), gl.createShader(Gl.FRAGMENT_SHADER)};
        gl.shaderSource(shaders[0], """
                #version 300 es
                void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }""");
        gl.shaderSource(shaders[1], "#version 300 es\nprecision highp float;\n" + fragment);
        for (int shader : shaders) {
            gl.compileShader(shader);
            gl.attachShader(program, shader);
            gl.deleteShader(shader);
        }
        gl.linkProgram(program);
        gl.useProgram(program);
        return program;
    }
}
