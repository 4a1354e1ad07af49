package week01.rawtriangle;

import easel.Frame;
import easel.Gpu;
import easel.Scene;
import easel.gl.Gl;

/**
 * The triangle of hello-triangle again, in bare GL calls: this is what its classes did. GL is a state machine. Objects
 * are known by numbers, most calls act on whichever object is bound at that moment, and a draw uses all that is bound.
 * Easel checks raw calls too, so take one out and read what it says.
 */
public final class RawTriangle implements Scene {
    private static final String VERTEX_SHADER = """
            #version 300 es
            layout(location = 0) in vec2 position;
            layout(location = 1) in vec3 color;
            out vec3 blendedColor;
            void main() {
                blendedColor = color;
                gl_Position = vec4(position, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 300 es
            precision highp float;
            in vec3 blendedColor;
            out vec4 pixel;
            void main() {
                pixel = vec4(blendedColor, 1.0);
            }
            """;

    private final Gl gl;
    private final int program;
    private final int vertexArray;

    public RawTriangle(Gpu gpu) {
        gl = gpu.gl();
        gpu.multisample(4);

        // VertexBuffer.of
        float[] vertices = {
            -0.5f, -0.7f, 1.00f, 0.25f, 0.40f, // Left: x, y, then red, green, blue.
            +0.5f, -0.7f, 0.10f, 0.60f, 1.00f, // Right.
            +0.0f, +0.7f, 1.00f, 0.90f, 0.30f, // Top.
        };
        gl.bindBuffer(Gl.ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(Gl.ARRAY_BUFFER, vertices, Gl.STATIC_DRAW);

        // VertexInput.perVertex. Each pointer remembers the buffer that is bound now, and counts in bytes.
        vertexArray = gl.createVertexArray();
        gl.bindVertexArray(vertexArray);
        int stride = 5 * Float.BYTES;
        gl.vertexAttribPointer(0, 2, Gl.FLOAT, false, stride, 0);
        // exercise: Point location 1 at the three floats of each vertex's color.
        // hint: The arguments are the location, the number of floats, the type, normalized, the stride and the offset.
        // hint: The offset is counted in bytes. The color starts after x and y, and a float has 4 bytes.
        gl.vertexAttribPointer(1, 3, Gl.FLOAT, false, stride, 2 * Float.BYTES);
        // starter: gl.vertexAttribPointer(1, 1, Gl.FLOAT, false, stride, 0);
        // end exercise
        gl.enableVertexAttribArray(0);
        gl.enableVertexAttribArray(1);

        // Pipeline.load. Easel throws if compiling or linking fails; elsewhere, you must ask for the status and log.
        program = gl.createProgram();
        int vertexShader = compile(Gl.VERTEX_SHADER, VERTEX_SHADER);
        int fragmentShader = compile(Gl.FRAGMENT_SHADER, FRAGMENT_SHADER);
        gl.attachShader(program, vertexShader);
        gl.attachShader(program, fragmentShader);
        gl.linkProgram(program);
        gl.deleteShader(vertexShader);
        gl.deleteShader(fragmentShader);
    }

    @Override
    public void draw(Frame frame) {
        // Framebuffer.begin
        gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
        gl.viewport(0, 0, frame.width(), frame.height());
        gl.clearColor(0.07f, 0.08f, 0.14f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT);

        // Pipeline.draw
        gl.useProgram(program);
        gl.bindVertexArray(vertexArray);
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
    }

    private int compile(int stage, String source) {
        int shader = gl.createShader(stage);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        return shader;
    }
}
