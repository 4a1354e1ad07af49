package easel;

import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.Seldom;

/** What a framebuffer needs when it has several color attachments, or none, or ones that hold integers. */
final class ColorAttachments {
    final boolean holdIntegers;

    private final Scalar[] scalars;
    private final int[] drawBuffers;
    private final int[] integerColor = new int[4];

    /** Takes the first {@code count} targets. */
    ColorAttachments(RenderTarget[] targets, int count) {
        scalars = new Scalar[count];
        drawBuffers = new int[Math.max(1, count)];
        boolean integers = false;
        for (int i = 0; i < count; i++) {
            scalars[i] = targets[i].format.scalar();
            integers |= scalars[i] != Scalar.FLOAT;
        }
        holdIntegers = integers;
    }

    void select(Gl gl, int only) {
        for (int i = 0; i < scalars.length; i++) {
            drawBuffers[i] = only < 0 || i == only ? Gl.COLOR_ATTACHMENT0 + i : Gl.NONE;
        }
        // One color attachment is what GL starts with.
        if (scalars.length != 1) {
            gl.drawBuffers(drawBuffers);
        }
    }

    /** {@code glClear} writes only floats, so each attachment gets the {@code glClearBuffer} of its kind. */
    @Seldom
    void clearEach(Gl gl, float[] color) {
        gl.colorMask(true, true, true, true);
        for (int channel = 0; channel < 4; channel++) {
            integerColor[channel] = (int) color[channel];
        }
        for (int i = 0; i < scalars.length; i++) {
            if (scalars[i] == Scalar.FLOAT) {
                gl.clearBufferfv(Gl.COLOR, i, color);
            } else if (scalars[i] == Scalar.INT) {
                gl.clearBufferiv(Gl.COLOR, i, integerColor);
            } else {
                gl.clearBufferuiv(Gl.COLOR, i, integerColor);
            }
        }
    }
}
