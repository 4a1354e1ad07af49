package easel.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import easel.gl.Gl;

/** The few chores that tests of raw calls share. */
record RawGl(Gl gl) {
    private static final String HEADER = "#version 300 es\nprecision highp float;\n";
    private static final String COVER =
            "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";

    /** Binds a new framebuffer, and returns its texture. */
    int target(int format, int width, int height) {
        int texture = gl.createTexture();
        gl.bindTexture(Gl.TEXTURE_2D, texture);
        gl.texStorage2D(Gl.TEXTURE_2D, 1, format, width, height);
        gl.bindTexture(Gl.TEXTURE_2D, 0);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, gl.createFramebuffer());
        gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, texture, 0);
        gl.viewport(0, 0, width, height);
        return texture;
    }

    /** Uses a program for {@link #fill}. */
    int useFragment(String fragment) {
        return use(COVER, fragment);
    }

    /** Uses a program whose fragment stage writes {@code color}. */
    int use(String vertex, String fragment) {
        int program = gl.createProgram();
        attach(program, Gl.VERTEX_SHADER, HEADER + vertex);
        attach(program, Gl.FRAGMENT_SHADER, HEADER + "out vec4 color;\n" + fragment);
        gl.linkProgram(program);
        assertThat(gl.getProgrami(program, Gl.LINK_STATUS))
                .as(gl.getProgramInfoLog(program))
                .isOne();
        gl.useProgram(program);
        return program;
    }

    private void attach(int program, int stage, String source) {
        int shader = gl.createShader(stage);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        assertThat(gl.getShaderi(shader, Gl.COMPILE_STATUS))
                .as(gl.getShaderInfoLog(shader))
                .isOne();
        gl.attachShader(program, shader);
    }

    void fill() {
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
    }

    int[] pixel(int x, int y) {
        byte[] rgba = new byte[4];
        gl.readPixels(x, y, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, rgba);
        return new int[] {rgba[0] & 0xFF, rgba[1] & 0xFF, rgba[2] & 0xFF, rgba[3] & 0xFF};
    }
}
