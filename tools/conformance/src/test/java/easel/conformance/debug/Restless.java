package easel.conformance.debug;

import easel.Frame;
import easel.Gpu;
import easel.Scene;
import easel.gl.Gl;

/** Raw calls that remake, in every frame, objects that the frame before made: a link, a sampler, storage, indices. */
final class Restless implements Scene {
    private final Gl gl;
    private final int program;
    private int sampler;

    Restless(Gpu gpu) {
        gl = gpu.gl();
        program = gl.createProgram();
        attach(Gl.VERTEX_SHADER, "void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 1); }");
        attach(
                Gl.FRAGMENT_SHADER,
                "uniform highp sampler2D image; uniform float gain[2]; out vec4 color;"
                        + "void main() { color = texture(image, gl_FragCoord.xy / 64.0) * (gain[0] + gain[1]); }");
        link(0);
        gl.bindTexture(Gl.TEXTURE_2D, gl.createTexture());
        upload(0);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, new short[] {0, 1, 2}, Gl.DYNAMIC_DRAW);
    }

    @Override
    public void draw(Frame frame) {
        int index = frame.index();
        gl.clear(Gl.COLOR_BUFFER_BIT);
        gl.drawElements(Gl.TRIANGLES, 3, Gl.UNSIGNED_SHORT, 0);
        gl.deleteSampler(sampler);
        link(index + 1);
        upload(index + 1);
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, new short[] {(short) (index % 2), 2, 3}, Gl.DYNAMIC_DRAW);
        gl.drawElements(Gl.TRIANGLES, 3, Gl.UNSIGNED_SHORT, 0);
        sampler = gl.createSampler();
        gl.samplerParameteri(sampler, Gl.TEXTURE_MIN_FILTER, Gl.LINEAR);
        gl.bindSampler(0, sampler);
    }

    private void attach(int stage, String body) {
        int shader = gl.createShader(stage);
        gl.shaderSource(shader, "#version 300 es\nprecision highp float;\n" + body);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
    }

    private void link(int number) {
        gl.linkProgram(program);
        gl.useProgram(program);
        gl.uniform1f(gl.getUniformLocation(program, "gain[0]"), 0.3f);
        gl.uniform1f(gl.getUniformLocation(program, "gain[1]"), 0.1f * number);
    }

    /** RGB16F cannot be drawn to, and so cannot be copied. */
    private void upload(int number) {
        gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGB16F, 2, 1, Gl.RGB, Gl.FLOAT, new float[] {1, 0, 0, 0, 0.1f * number, 1});
    }
}
