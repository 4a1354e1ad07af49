package easel.shaders.language;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What to write in GLSL ES 3.00 for the words that tutorials in other dialects use. */
public final class Habits {
    /** What to do instead of a geometry shader. */
    public static final String GEOMETRY =
            "WebGL2 has only vertex and fragment shaders. Instead of a geometry shader, draw one instance for each"
                    + " primitive and build its corners in the vertex shader from gl_VertexID; for a cube map, draw each"
                    + " face in a pass of its own";

    private static final List<Habit> HABITS = List.of(
            new Habit(
                    "(?:texture(?:[123]D|Cube)|shadow2D)(Proj)?(Lod|Grad)?(?:EXT|ARB)?",
                    "Write texture$1$2(...) instead"),
            new Habit("gl_FragColor", "Declare 'out vec4 fragColor;' above main, and write to fragColor"),
            new Habit(
                    "gl_FragData",
                    "Declare each output, as in 'layout(location = 1) out vec4 normal;', and write to it"),
            new Habit("gl_FragDepthEXT", "Write gl_FragDepth"),
            new Habit("gl_(Vertex|Instance)Index", "Write gl_$1ID"),
            new Habit(
                    "gl_(Position|PointSize|VertexID|InstanceID)",
                    "Only a vertex shader has it. Pass it on as an 'out'"),
            new Habit(
                    "gl_(FragCoord|FrontFacing|PointCoord|FragDepth)|dFd[xy]|fwidth", "Only a fragment shader has it"),
            new Habit(
                    "gl_(Vertex|Normal|Color|MultiTexCoord\\d|TexCoord|\\w+Matrix)|ftransform",
                    "It belongs to fixed-function OpenGL. Declare an 'in' or a 'uniform' of your own"),
            new Habit(
                    "EmitVertex|EndPrimitive|gl_in|gl_Layer|triangles|triangle_strip|points|lines|max_vertices",
                    GEOMETRY),
            new Habit("binding", "Remove it, and bind by name from Java, as in pipeline.setTexture(\"name\", texture)"),
            new Habit("shared|packed|std430", "WebGL2 has only one block layout. Write std140, or nothing"),
            new Habit("buffer", "WebGL2 has no storage buffers. Use a uniform block, or texelFetch from a texture"),
            new Habit("textureGather", "Call texelFetch or textureOffset for each of the four texels"),
            new Habit("fma", "Write a * b + c"),
            new Habit("bitfieldExtract", "Write (value >> offset) & ((1 << bits) - 1)"),
            new Habit("saturate", "Write clamp(x, 0.0, 1.0)"),
            new Habit("lerp", "Write mix"),
            new Habit("atan2", "Write atan(y, x)"),
            new Habit("(?:float|[dhf]vec)([234])", "Write vec$1"),
            new Habit("double|half|fixed", "Write float"),
            new Habit("unsigned", "Write uint"),
            new Habit("([iu]?)sampler(?:1D|2DRect|Buffer)", "Use a $1sampler2D"),
            new Habit("[iu]?sampler2DMS", "Resolve the multisampled framebuffer into a texture, and use a sampler2D"),
            new Habit(
                    "[iu]?image\\w+|readonly|writeonly", "WebGL2 has no image load and store. Draw into a framebuffer"),
            new Habit(
                    "i(Time|Resolution|Mouse|Channel\\d)",
                    "Shadertoy declares it for you. Here, declare it as a uniform"));

    private Habits() {}

    private record Habit(Pattern word, String advice) {
        Habit(String word, String advice) {
            this(Pattern.compile(word), advice);
        }
    }

    /** A sentence to add to a message about this word, or {@code otherwise}. */
    static String advice(String word, String otherwise) {
        for (Habit habit : HABITS) {
            Matcher matcher = habit.word.matcher(word);
            if (matcher.matches()) {
                StringBuilder advice = new StringBuilder(". ");
                matcher.appendReplacement(advice, habit.advice);
                return advice.toString();
            }
        }
        return otherwise;
    }
}
