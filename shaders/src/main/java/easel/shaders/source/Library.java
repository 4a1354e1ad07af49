package easel.shaders.source;

import java.util.List;

/** The GLSL files that come with Easel. */
public final class Library {
    /** Their names. */
    public static final List<String> FILES = List.of(
            "color.glsl",
            "constants.glsl",
            "fullscreen.vert",
            "lighting.glsl",
            "morphing.glsl",
            "noise.glsl",
            "shadertoy.vert",
            "skinning.glsl",
            "tonemap.glsl");

    private Library() {}
}
