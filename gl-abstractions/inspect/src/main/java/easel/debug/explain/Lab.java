package easel.debug.explain;

import easel.debug.Area;
import easel.debug.FloatImage;
import easel.debug.ImageRef;
import easel.debug.ProbeProgram;
import easel.debug.Replay;
import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.state.LinkedProgram;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A replay, and the equipment that experiments on it share. */
final class Lab implements AutoCloseable {
    /** Depth and stencil can only be read whole, which is slow. */
    private static final int MOST_DEPTH_READS = 16;

    final Replay replay;
    final Gl gl;
    final Scratch scratch;

    private final Map<String, ShaderText> texts = new HashMap<>();
    private final Map<Integer, Integer> grays = new HashMap<>();
    private int depthReads;

    Lab(Replay replay) {
        this.replay = replay;
        gl = replay.gl();
        scratch = new Scratch(replay);
    }

    static Step.Draw drawOf(Step step) {
        return Objects.requireNonNull(step.draw());
    }

    ProbeProgram probe(LinkedProgram program) {
        return replay.probe(program, false);
    }

    ShaderText text(String source) {
        return texts.computeIfAbsent(source, ShaderText::new);
    }

    /** Puts a texture of one gray, from 0 to 255, in the place of one that a draw samples. */
    void bindGray(Step.TextureUse replaced, int gray) {
        int target = replaced.texture().target;
        gl.activeTexture(Gl.TEXTURE0 + replaced.unit());
        gl.bindTexture(target, grays.computeIfAbsent(256 * target + gray, key -> createGray(target, (byte) gray)));
    }

    /** The depth or stencil values that are stored at some pixels of an area; null if too many were asked for. */
    Footprint.@Nullable Span stored(@Nullable ImageRef image, boolean stencil, Area area, boolean[] wanted) {
        if (image == null || ++depthReads > MOST_DEPTH_READS) {
            return null;
        }
        FloatImage values = stencil ? replay.readStencil(image, 1) : replay.read(image);
        Footprint.Span span = new Footprint.Span();
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i]) {
                span.include(values.get(area.x() + i % area.width(), area.y() + i / area.width(), 0));
            }
        }
        return span;
    }

    @Override
    public void close() {
        scratch.delete();

        grays.values().forEach(gl::deleteTexture);
        replay.repair();
    }

    private int createGray(int target, byte gray) {
        byte[] texel = {gray, gray, gray, (byte) 255};
        int texture = gl.createTexture();
        gl.bindTexture(target, texture);
        if (target == Gl.TEXTURE_2D || target == Gl.TEXTURE_CUBE_MAP) {
            gl.texStorage2D(target, 1, Gl.RGBA8, 1, 1);
            for (int face = 0; face < (target == Gl.TEXTURE_2D ? 1 : 6); face++) {
                int image = target == Gl.TEXTURE_2D ? target : Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
                gl.texSubImage2D(image, 0, 0, 0, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, texel);
            }
        } else {
            gl.texStorage3D(target, 1, Gl.RGBA8, 1, 1, 1);
            gl.texSubImage3D(target, 0, 0, 0, 0, 1, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, texel);
        }
        return texture;
    }
}
