package easel.debug.explain;

import easel.debug.Reason;

/** What became of a draw, or what looks wrong with a frame. All of it is legal GL. */
public enum Cause implements Reason {
    DRAWN("Drawn", "", ""),
    PREPARES("Prepares other draws", "", ""),
    NO_DRAWS(
            "No draws",
            "Making a pipeline and its vertices draws nothing. Each frame has to draw them.",
            "call pipeline.draw(vertexInput) in draw(), and check any if or loop around it."),
    NO_VERTICES(
            "Too few vertices",
            "A triangle takes three vertices and a line takes two. GL ignores what is left over.",
            "count vertices, not triangles, and check that the buffers are filled."),
    NAN_POSITION(
            "Position is not a number",
            "GL drops a primitive that has a corner at NaN or infinity.",
            "look in the vertex shader for normalize of a zero vector, 0.0 / 0.0, or inverse of a flat matrix."),
    DEGENERATE(
            "Degenerate",
            "A triangle with no area covers no pixel.",
            "look for a scale of 0, a w of 0 where 1.0 is meant, repeated indices, or a flat shape seen edge-on."),
    BEHIND_CAMERA(
            "Behind the camera",
            "The camera looks along its own -z axis, and sees only what has a positive w.",
            "move the object to a negative z in view space. A view matrix moves the world, the opposite way."),
    BEFORE_NEAR_PLANE(
            "Before the near plane",
            "GL keeps only what has z / w between -1, the near plane, and 1, the far plane.",
            "move the camera back, or the near plane closer."),
    BEYOND_FAR_PLANE(
            "Beyond the far plane",
            "GL keeps only what has z / w between -1, the near plane, and 1, the far plane.",
            "move the object closer, or the far plane out."),
    OFF_SCREEN(
            "Off screen",
            "The view runs from -1 to 1 in x / w and y / w, whatever its size in pixels.",
            "check the positions, where the camera points, and the order: projection * view * model * position."),
    TOO_SMALL(
            "Too small",
            "A triangle colors only the pixels whose centers it covers.",
            "scale it up, or move the camera closer."),
    CULLED(
            "Culled",
            "A triangle's front is the side from which its corners run counterclockwise, unless frontFace says CW.",
            "swap two corners of each triangle, look from the other side, or use withCull(Cull.NONE)."),
    VIEWPORT(
            "Outside the viewport",
            "The viewport is the rectangle of pixels that -1 to 1 is mapped to.",
            "call viewport(0, 0, width, height), as Framebuffer.begin does."),
    SCISSORED(
            "Scissored",
            "While SCISSOR_TEST is on, only pixels inside the scissor rectangle change.",
            "give it in pixels from the bottom left, or disable SCISSOR_TEST afterwards."),
    RASTERIZER_OFF(
            "Rasterizer off",
            "RASTERIZER_DISCARD drops every primitive before it becomes pixels.",
            "disable it once transform feedback has ended."),
    DISCARDED(
            "Discarded",
            "A fragment that reaches discard writes nothing.",
            "check the condition before discard, and the alpha of any texture that it tests."),
    STENCIL_REJECTED(
            "Rejected by the stencil test",
            "A fragment passes if the reference compares as asked with the stored value, both under the mask.",
            "draw the mask first, with Stencil.write, and test for the same value."),
    DEPTH_REJECTED(
            "Rejected by the depth test",
            "A fragment passes if its depth, from 0 (near) to 1 (far), compares as asked with the stored depth.",
            "clear depth to 1 and test with LESS. A sky at depth 1, or a surface drawn twice, needs LESS_OR_EQUAL."),
    MASKED(
            "Masked",
            "A channel whose color mask is off keeps its value.",
            "turn the mask on again, with withColorWrite or colorMask."),
    BLENDED_AWAY(
            "Blended away",
            "Blending weighs the shader's color and the stored color by two factors. A weight of 0 adds nothing.",
            "write an alpha above 0, and check the blend factors."),
    NAN_COLOR(
            "Color is not a number",
            "NaN spreads through every sum that it enters, and most GPUs show it as black.",
            "look for normalize of a zero vector, 0.0 / 0.0, and pow or sqrt of a negative number."),
    BLACK(
            "Shaded black",
            "One factor of 0 makes a whole product black, as does a light behind the surface.",
            "output each factor by itself in turn: the texture, the normal, the light."),
    SAME_COLOR(
            "Same color",
            "A surface cannot be told from a background of its own color.",
            "clear to another color, or change the shader's."),
    EMPTY_SOURCE(
            "Samples an empty target",
            "A pass over a texture shows only what was drawn into that texture before it.",
            "begin that framebuffer and draw into it first. If you do, fix those draws."),
    NEVER_SHOWN(
            "Never shown",
            "Only the backbuffer is shown. Another framebuffer has to be sampled or copied into it.",
            "call frame.backbuffer().begin(...), and then draw there or draw with that framebuffer's colorTexture."),
    CLEARED(
            "Cleared afterwards",
            "A clear erases all that was drawn before it, and begin clears unless it is given Clear.KEEP.",
            "clear once, before the first draw."),
    COVERED(
            "Covered afterwards",
            "A later draw or copy replaces what is there, unless it blends or fails the depth test.",
            "draw backgrounds first, or behind everything else with the depth test on."),
    UNSURE(
            "Unsure",
            "No experiment settled what became of it.",
            "look at the draw with easel capture, or draw it by itself."),
    INSIDE_OUT(
            "Probably inside out",
            "A mirroring matrix, or corners listed clockwise, makes culling keep the far side of a solid.",
            "swap two corners of each triangle, or for a mirrored object use withClockwiseFront(true).");

    private final String title;
    private final String statement;
    private final String advice;

    Cause(String title, String statement, String advice) {
        this.title = title;
        this.statement = statement;
        this.advice = advice;
    }

    /** Whether it is something to fix, and not just a draw doing its job. */
    public boolean isFault() {
        return this != DRAWN && this != PREPARES;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String statement() {
        return statement;
    }

    @Override
    public String advice() {
        return advice;
    }

    /** {@code what} goes on from a subject such as "draw 3", and ends in a full stop. */
    Diagnosis because(String what) {
        return new Diagnosis(this, what);
    }
}
