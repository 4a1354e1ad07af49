package easel.debug.pixel;

import easel.debug.DriverObjects;
import easel.debug.ImageRef;
import easel.debug.MirrorCalls;
import easel.debug.Replay;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import java.util.HashMap;
import java.util.Map;

/** A target of 2x2 pixels, on which small programs put questions to the GPU. Each pixel answers with four words. */
final class Quad {
    final Gl gl;

    private final Replay replay;
    private final ImageRef target;
    private final int framebuffer;
    private final int vertexArray;
    private final Map<String, Integer> programs = new HashMap<>();
    private final Map<String, Integer> locations = new HashMap<>();
    private int program;
    private boolean bound;

    Quad(Replay replay) {
        this.replay = replay;
        gl = replay.gl();
        target = DriverObjects.newImage(gl, Format.RGBA32UI, 2, 2);
        vertexArray = gl.createVertexArray();
        framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        target.attach(gl, Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, target.object().driverHandle);
        replay.repair();
    }

    /** Gets ready for a question. The state stays set for the next, until {@link #putAway}. */
    void use(String vertex, String fragment) {
        if (!bound) {
            MirrorCalls.sendRaster(new RasterState(), gl);
            gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
            gl.bindVertexArray(vertexArray);
            gl.activeTexture(Gl.TEXTURE0);
            bound = true;
        }
        program = programs.computeIfAbsent(fragment, unused -> DriverObjects.link(gl, vertex, fragment));
        gl.useProgram(program);
    }

    int uniform(String name) {
        return locations.computeIfAbsent(program + name, unused -> gl.getUniformLocation(program, name));
    }

    /** The words of the four pixels, row by row from the bottom left. */
    int[] answer() {
        int[] words = new int[16];
        gl.readPixels(0, 0, 2, 2, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, words);
        return words;
    }

    /** Gives the replay its state back. This must come before any other use of the replay. */
    void putAway() {
        if (bound) {
            bound = false;
            replay.repair();
        }
    }

    void free() {
        gl.useProgram(0);
        programs.values().forEach(gl::deleteProgram);
        gl.deleteFramebuffer(framebuffer);
        gl.deleteVertexArray(vertexArray);
        gl.deleteTexture(target.object().driverHandle);
    }
}
