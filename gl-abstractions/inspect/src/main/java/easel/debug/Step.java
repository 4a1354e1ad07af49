package easel.debug;

import easel.gl.Gl;
import easel.gl.Variable;
import easel.gl.state.AttributeState;
import easel.gl.state.BlockState;
import easel.gl.state.BufferState;
import easel.gl.state.FramebufferState;
import easel.gl.state.LinkedProgram;
import easel.gl.state.RasterState;
import easel.gl.state.SamplingState;
import easel.gl.state.TextureState;
import easel.gl.state.UniformState;
import easel.gl.state.VertexArrayState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call that writes pixels, with what the mirror knew when it was made. Render, sampling and attribute states are
 * copies, which neighboring steps share: never change one. GL objects are the mirror's own, for their names and
 * identity; {@link Replay#handle} gives the driver's handle for one.
 *
 * @param index its place in {@link Recording#steps}
 * @param callIndex the place of its call in {@link Recording#calls}
 * @param sceneLine the scene's line, written as in a stack trace, or null where the platform cannot tell
 * @param target the framebuffer that it writes
 * @param source the framebuffer that a blit reads; otherwise null
 * @param draw what a draw reads; null for a clear or a blit
 */
public record Step(
        int index,
        Kind kind,
        Call call,
        int callIndex,
        @Nullable String sceneLine,
        Pass pass,
        Target target,
        @Nullable Target source,
        RasterState raster,
        @Nullable Draw draw) {

    /** The buffers that a clear or a copy writes, as the bits that {@code clear} takes. */
    public int buffers() {
        int first = call.intArgument(0);
        if (call.name().startsWith("clearBuffer")) {
            return first == Gl.COLOR
                    ? Gl.COLOR_BUFFER_BIT
                    : first == Gl.DEPTH ? Gl.DEPTH_BUFFER_BIT : Gl.STENCIL_BUFFER_BIT;
        }
        return source == null ? first : call.intArgument(8);
    }

    /** The calls that write pixels. */
    public enum Kind {
        DRAW,
        CLEAR,
        BLIT
    }

    /** A run of steps in one debug group, on one framebuffer. It is named after the group, or else the framebuffer. */
    public record Pass(int index, String name) {}

    /**
     * A framebuffer and what was attached to it.
     *
     * @param attachments the images by point: the colors, {@link FramebufferState#DEPTH}, {@link FramebufferState#STENCIL}
     * @param drawBuffers bit i says that color attachment i is written
     * @param readBuffer the color attachment that a blit reads, or -1
     */
    public record Target(
            FramebufferState framebuffer,
            List<@Nullable ImageRef> attachments,
            int drawBuffers,
            int readBuffer,
            int width,
            int height) {
        /** The image at a color attachment, if steps write it; otherwise null. */
        public @Nullable ImageRef drawnColor(int point) {
            return (drawBuffers >> point & 1) == 0 ? null : attachments.get(point);
        }

        /** How many samples each pixel has; 0 unless it is multisampled. */
        public int samples() {
            int samples = 0;
            for (ImageRef image : attachments) {
                samples = image == null ? samples : image.storage().samples();
            }
            return samples;
        }

        /** The depth attachment, or null. */
        public @Nullable ImageRef depth() {
            return attachments.get(FramebufferState.DEPTH);
        }

        /** The stencil attachment, or null. */
        public @Nullable ImageRef stencil() {
            return attachments.get(FramebufferState.STENCIL);
        }
    }

    /**
     * What a draw reads.
     *
     * @param start the first vertex, or for an indexed draw the offset of the first index in bytes
     * @param indexType the type of the indices; {@code NONE} if the draw has none
     * @param program its {@code vertexSource} and {@code fragmentSource} are what the driver compiled
     * @param uniforms every uniform outside a block, those that the driver dropped included
     * @param capturedBefore during transform feedback, how many vertices earlier draws had written; otherwise -1
     */
    public record Draw(
            int mode,
            int start,
            int count,
            int instances,
            int indexType,
            LinkedProgram program,
            List<UniformValue> uniforms,
            List<BlockUse> blocks,
            List<TextureUse> textures,
            Layout layout,
            int capturedBefore,
            List<Range> captureBuffers) {
        /** How many triangles it draws, over all instances. */
        public double triangles() {
            return mode < Gl.TRIANGLES
                    ? 0
                    : (double) instances * (mode == Gl.TRIANGLES ? count / 3 : Math.max(0, count - 2));
        }
    }

    /** A uniform's value, which is in one of the two arrays. The name and type are in {@code uniform}. */
    @SuppressWarnings("ArrayRecordComponent")
    public record UniformValue(UniformState uniform, float[] floats, int[] ints) {}

    /** Some bytes of a buffer. */
    public record Range(BufferState buffer, int offset, int size) {}

    /** A uniform block that the program uses, and the bytes that it reads. */
    public record BlockUse(BlockState block, int binding, Range range) {}

    /**
     * A sampler that the program uses, and the texture that it reads.
     *
     * @param name the uniform, with its index if it is in an array
     * @param image the first face or layer of the texture's base level
     * @param levels how many levels it can read
     * @param sampling that of the sampler object on the unit, or else the texture's own
     */
    public record TextureUse(
            String name, int unit, TextureState texture, ImageRef image, int levels, SamplingState sampling) {}

    /** Where the vertices come from. */
    public record Layout(
            VertexArrayState vertexArray,
            List<Input> inputs,
            @Nullable BufferState indexBuffer) {}

    /**
     * A location that the program reads. A matrix has one for each column.
     *
     * @param bufferSize the size that its buffer had then, in bytes
     */
    public record Input(int location, Variable variable, AttributeState attribute, int bufferSize) {}
}
