package easel.gl;

/** Every mistake that Easel reports: its title, the rule that it breaks, and what to try. */
public enum Rule {
    // Shaders
    SHADER_COMPILE(
            "Shader does not compile",
            "Shaders are GLSL ES 3.00, which is stricter than desktop GLSL.",
            "fix the first error; later ones often follow from it."),
    PROGRAM_LINK(
            "Shaders do not link",
            "A program is one vertex shader and one fragment shader, and their common declarations must match.",
            "compare the declarations in the two stages."),
    SHADER_PAIR(
            "Undeclared shader pair",
            "Pairs and variants are declared in the fragment shader, so that the build can check them.",
            "add the line shown."),
    NO_PROGRAM(
            "No program",
            "Draws and uniform calls act on the linked program that is in use.",
            "call linkProgram, then useProgram."),

    // Uniforms
    UNIFORM_UNKNOWN(
            "Unknown uniform",
            "GL ignores a value that is sent to a name that it does not know.",
            "spell the name as the shader does."),
    UNIFORM_TYPE(
            "Wrong uniform type",
            "GL does not convert the value. It rejects it, and keeps the old one.",
            "use the setter for the declared type. In Java, 1 is an int and 1f is a float."),
    UNIFORM_LENGTH(
            "Wrong number of values",
            "A uniform takes whole elements, and no more than it has.",
            "compare the Java array's length with the declaration."),
    UNIFORM_PROGRAM(
            "Uniform of another program",
            "A location belongs to one program, which must be in use when it is set.",
            "call useProgram first."),
    UNIFORM_NEVER_SET(
            "Uniform never set",
            "An unset uniform is zero, which collapses geometry or turns it black.",
            "set it before the draw. A number may be zero. A sampler needs a texture, even in a branch that never runs."),
    NOT_A_NUMBER(
            "Not a number",
            "NaN spreads through every calculation, and nothing is drawn.",
            "look for 0/0, a normalized zero vector, or a lookAt along its up vector. JOML's add and sub change the vector that they are called on."),
    BLOCK_UNBACKED(
            "Uniform block without data",
            "Every declared block, read or not, needs a buffer of at least its size, padding included. WebGL2 skips the draw.",
            "make a UniformBuffer from the block's layout, and pass it to setBlock."),

    // Buffers and vertices
    BUFFER_KIND(
            "Wrong kind of buffer",
            "In WebGL2 a buffer holds either indices or other data, as its first binding decided.",
            "keep indices in a buffer of their own."),
    BUFFER_RANGE(
            "Outside the buffer",
            "A range must lie within its buffer or array, and a copy must not overlap itself.",
            "count offsets on the GPU in bytes, or make the buffer larger."),
    ARRAY_TYPE(
            "Wrong kind of array",
            "Data is a byte[], short[], int[] or float[] that suits its GL type.",
            "pass a plain array of that kind."),
    VERTEX_LAYOUT(
            "Bad vertex layout",
            "Strides and offsets are bytes, in multiples of the component size. A stride is at most 255, and data holds whole vertices.",
            "list all of a vertex's attributes in a VertexInput, which works out the rest."),
    ATTRIBUTE_NOT_FED(
            "Shader input not fed",
            "Each input of a vertex shader needs an enabled attribute at its location, and each enabled attribute needs a buffer.",
            "make the locations match the shader's layout(location = N)."),
    ATTRIBUTE_TYPE(
            "Wrong attribute type",
            "Float, int and uint inputs each need their own kind of attribute. WebGL2 skips the draw.",
            "use Attribute.integers (vertexAttribIPointer) for just the integer inputs, with a signed type for int and an unsigned one for uint."),
    MATRIX_ATTRIBUTE(
            "Split matrix attribute",
            "A matrix input takes one location for each column, and all must advance together.",
            "use Attribute.mat4, or give every column the same divisor."),
    DRAW_RANGE(
            "Draw out of range",
            "A draw must stay within its buffers. Drivers differ in what they read beyond them.",
            "count vertices or indices, not floats or bytes, and number vertices from 0."),
    NO_INDEX_BUFFER(
            "No index buffer",
            "The index buffer's binding belongs to the vertex array.",
            "bind the vertex array first, then ELEMENT_ARRAY_BUFFER, and leave that bound."),

    // Textures
    TEXTURE_KIND(
            "Wrong kind of texture",
            "A texture's first binding decides its kind, which cannot change.",
            "use the target that it was made for."),
    TEXTURE_STORAGE(
            "Bad texture storage",
            "Storage comes before use, texStorage allocates it once, and each level is half the one before.",
            "allocate once, with the final size and levels."),
    TEXTURE_RANGE(
            "Outside the texture",
            "An update must lie within its level.",
            "compare the rectangle with the level's size."),
    PIXEL_FORMAT(
            "Wrong pixel format",
            "Each internal format takes only certain channels and types, and GL converts no others.",
            "use the format and type named above. Read floats with readFloats, and integers with readInts."),
    PIXEL_COUNT(
            "Wrong amount of pixel data",
            "An array holds width x height x channels values, with no padding.",
            "check the size and the number of channels."),
    MIPMAP_INCOMPLETE(
            "Missing mipmaps",
            "A mipmap filter, which is GL's default, needs every level. Without them the texture reads black.",
            "call generateMipmap, or set TEXTURE_MIN_FILTER to LINEAR."),
    MIPMAP_FORMAT(
            "Cannot make mipmaps",
            "GL makes mipmaps only for formats that it can both filter and draw to.",
            "use RGBA8, SRGB8_ALPHA8 or RGBA16F."),
    CUBE_FACES(
            "Cube faces differ",
            "A cube map is six squares of one size and format. Otherwise it reads black.",
            "give every face the same size and format."),
    UNFILTERABLE(
            "Format cannot be filtered",
            "Integer, 32-bit float and depth textures read black under LINEAR in many browsers.",
            "use NEAREST, a 16-bit float format, or depth comparison with a shadow sampler."),
    CLAMP_TO_BORDER(
            "No border color",
            "ES 3.0 has no CLAMP_TO_BORDER.",
            "use CLAMP_TO_EDGE, and test the coordinate's bounds in the shader."),
    SAMPLER_UNBOUND(
            "Sampler without a texture",
            "A sampler holds the number of a texture unit, not a texture's handle, and that unit needs a texture of its kind.",
            "pass a texture of that kind to setTexture. In raw GL, bind it to TEXTURE0 + n and set the sampler to n."),
    SAMPLER_CLASH(
            "Samplers share a unit",
            "Samplers of different types cannot read one unit. GL skips the draw.",
            "give each sampler its own unit, as setTexture does."),
    SAMPLER_TYPE(
            "Wrong sampler type",
            "A sampler must return the texture's kind of number, and shadow samplers go with depth comparison.",
            "change the sampler's type, or the texture's format or comparison."),

    // Framebuffers
    FRAMEBUFFER_INCOMPLETE(
            "Incomplete framebuffer",
            "Attachments need storage, of one size and sample count. No image may be attached twice, and depth and stencil must be one image.",
            "make the attachments together, as Framebuffer does."),
    NOT_RENDERABLE(
            "Format cannot be drawn to",
            "WebGL2 draws to only some formats, never to RGB16F or RGB32F, and multisamples no integer format.",
            "use RGBA8, RGBA16F or R11F_G11F_B10F for color, and a depth format for depth."),
    BACKBUFFER_FIXED(
            "The backbuffer is fixed",
            "Framebuffer 0 is the backbuffer, whose attachments belong to Easel.",
            "bind a framebuffer of your own first."),
    MISSING_ATTACHMENT(
            "Missing attachment",
            "Only what is attached can be read, and only a texture can be sampled.",
            "add that attachment, as a texture if a shader is to read it."),
    FEEDBACK_LOOP(
            "Feedback loop",
            "A texture cannot be read and written by one draw. Desktop drivers often hide this; WebGL2 skips the draw.",
            "draw this pass with a pipeline that does not sample it, or into another framebuffer."),
    OUTPUT_MISSING(
            "Missing fragment output",
            "Every attachment being drawn to needs an output. WebGL2 skips the draw.",
            "declare the output and assign to it, or turn color writes off."),
    OUTPUT_TYPE(
            "Wrong output type",
            "An output must be the same kind of number as its attachment.",
            "use vec, ivec or uvec to match the format."),
    CLEAR_TYPE(
            "Wrong clear type",
            "A clear value must be the same kind of number as its attachment.",
            "use clearBufferfv, clearBufferiv or clearBufferuiv to match the format."),
    BLIT_MISMATCH(
            "Cannot copy",
            "A blit converts and scales only plain colors, and never writes samples. GL copies nothing.",
            "copy into a target that matches, or draw the source as a texture instead."),
    MULTISAMPLED_READ(
            "Multisampled read",
            "Samples must be resolved into pixels before they are read.",
            "read through Framebuffer, which resolves first."),

    // Render state
    NO_DEPTH_OR_STENCIL(
            "Test without a buffer",
            "With no buffer to test against, every fragment passes.",
            "give the framebuffer that attachment, or draw with the test off, as RenderState.FLAT does."),
    STENCIL_FACES(
            "Stencil faces differ",
            "In WebGL2, front and back faces share one stencil reference and one pair of masks.",
            "let only the comparison and the operations differ."),
    CONSTANT_BLEND(
            "Mixed constant factors",
            "WebGL2 cannot pair a CONSTANT_COLOR factor with a CONSTANT_ALPHA one.",
            "put the alpha into the constant's color, and use CONSTANT_COLOR factors only."),
    FLOAT_BLEND(
            "Blending into 32-bit floats",
            "Many browsers cannot blend into 32-bit float targets.",
            "use a 16-bit float format."),

    // Transform feedback and queries
    TRANSFORM_FEEDBACK(
            "Bad transform feedback",
            "Between begin and end, one program draws arrays of one primitive into buffers with room for them.",
            "use Pipeline.capture, with large enough buffers."),
    FEEDBACK_BUFFER_IN_USE(
            "Capture buffer in use",
            "In WebGL2, a buffer bound for transform feedback cannot be bound anywhere else.",
            "read one buffer, write another, and unbind it afterwards."),
    QUERY_ORDER(
            "Query out of order",
            "One query of each kind runs at a time, and its result arrives in a later frame.",
            "begin, draw, end, and ask in later frames whether the result is available."),

    // Cameras
    CAMERA_DIRECTION(
            "Camera has no direction",
            "The target must not be at the eye, or straight above or below it.",
            "move one of them. JOML's add and sub change the vector that they are called on."),
    CAMERA_PLANES("Bad clipping planes", "Perspective needs 0 < near < far.", "start with 0.1 and 100."),
    FIELD_OF_VIEW(
            "Bad field of view",
            "A field of view lies between 0 and 180 degrees, which is pi radians.",
            "check the unit in the method's name."),

    // Objects and calls
    USE_AFTER_CLOSE(
            "Use after close",
            "A closed object is gone, and GL may give its handle to another.",
            "close it later, or not at all: a scene's objects are freed when it ends."),
    BAD_HANDLE(
            "Bad handle",
            "A handle is the number that GL gave out for an object of that kind.",
            "check which variable is passed."),
    NOTHING_BOUND("Nothing bound", "This call acts on whatever is bound to its target.", "bind the object first."),
    WRONG_THREAD(
            "Wrong thread",
            "GL works only on the scene's own thread, and only while the scene runs.",
            "make GL calls in the scene's constructor, update or draw."),
    BAD_ENUM(
            "Wrong constant",
            "Each parameter takes only certain constants.",
            "pass one of those, and check the order of the arguments."),
    BAD_VALUE(
            "Value out of range",
            "This call accepts only certain values.",
            "check the value and the order of the arguments."),
    OVER_LIMIT(
            "Beyond this GPU",
            "Sizes and optional features differ between GPUs.",
            "ask for less, or check gl.capabilities() and gl.getInteger first."),
    DRIVER_ERROR("Driver error", "Easel should have caught this first.", "report it, with the scene."),

    // Assets
    ASSET_MISSING(
            "Missing asset",
            "A scene gets the files that its code names, from its folder or from samples/assets.",
            "check the name, letter case included, and that a string in the code gives it."),
    ASSET_UNREADABLE(
            "Unreadable asset", "A file must be whole, and of a kind that Easel reads.", "save or download it again."),
    MODEL_NAME(
            "Unknown name in a model",
            "Nodes, clips, cameras and morph targets have the names that their file gives them.",
            "list most of them with \"easel inspect FILE\", and the nodes with model.data().nodes()."),
    MODEL_MISMATCH(
            "Two models mixed up",
            "Parts, nodes, clips and poses belong to the model that they came from.",
            "take them all from one model, and load it once."),

    // Hints: legal but suspect, so they are said once and never thrown
    OBJECT_GROWTH(
            "Objects pile up",
            "The garbage collector does not free GL objects.",
            "make them once in the constructor, or close them."),
    BLEND_WRITES_DEPTH(
            "Blending writes depth",
            "See-through pixels then hide whatever is drawn behind them later.",
            "use RenderState.TRANSPARENT, and draw from far to near."),
    IDLE_TEST(
            "Test has no effect",
            "With no buffer to test against, every fragment passes.",
            "give the framebuffer that attachment, or disable the test."),
    OUTPUT_UNLISTED(
            "Output goes nowhere",
            "Until drawBuffers lists more, only color attachment 0 is drawn to.",
            "call drawBuffers with every attachment, as Framebuffer does."),
    DEPTH_PRECISION(
            "Little depth precision",
            "Most of the depth range is spent just beyond the near plane, so distant surfaces flicker.",
            "move the near plane out."),
    DEPTH_NOT_CLEARED(
            "Depth not cleared",
            "Last frame's depth hides this frame's surfaces.",
            "start the frame with backbuffer().begin(Clear.color(...)), or clear DEPTH_BUFFER_BIT too."),
    CLEAR_MASKED(
            "Masked clear", "A clear obeys the write masks.", "turn the mask on first, as Framebuffer.begin does."),
    STALE_VIEWPORT(
            "Stale viewport",
            "Binding a framebuffer does not change the viewport.",
            "call viewport after bindFramebuffer, as Framebuffer.begin does."),
    ZERO_MATRIX(
            "Zero matrix",
            "It collapses every vertex to one point.",
            "start from the identity, as new Matrix4f() does."),
    LOWP_SAMPLER(
            "Floats read at low precision",
            "A sampler is lowp unless it says otherwise, so a phone may give it only 8 bits, from -2 to 2.",
            "declare it highp, as in: uniform highp sampler2D image;"),
    BLANK_FRAME(
            "Blank frame",
            "A scene's first frames should show more than one flat color.",
            "fix the first cause above, or if the frame is meant to be blank, call gpu.silence(Rule.BLANK_FRAME)."),
    MISSING_LETTER(
            "Letter not in the font",
            "A font has only some of Unicode's characters.",
            "write it in one of the scene's strings, and give Labels.load a font file that has it."),
    WRONG_PICTURE(
            "Wrong picture",
            "Legal GL can still draw the wrong thing.",
            "fix the mistake above, or if it is meant, call gpu.silence(Rule.WRONG_PICTURE)."),
    BEYOND_GUARANTEE(
            "May not run everywhere",
            "Most devices allow this, but WebGL2 does not promise it.",
            "stay within the guarantee, so that the scene runs on every device.");

    private final String title;
    private final String statement;
    private final String advice;

    Rule(String title, String statement, String advice) {
        this.title = title;
        this.statement = statement;
        this.advice = advice;
    }

    /** The stable name that messages end with, such as {@code feedback-loop}. */
    public String id() {
        char[] id = name().toCharArray();
        for (int i = 0; i < id.length; i++) {
            id[i] = id[i] == '_' ? '-' : Spelling.lowerCase(id[i]);
        }
        return new String(id);
    }

    /** Whether this is advice about legal GL, which a scene can silence. Hints come last in the list. */
    public boolean isHint() {
        return compareTo(OBJECT_GROWTH) >= 0;
    }

    /** The mistake in a few words. */
    public String title() {
        return title;
    }

    /** The rule itself. */
    public String statement() {
        return statement;
    }

    /** What to try. */
    public String advice() {
        return advice;
    }

    /** An exception for this mistake. {@code what} says what happened, with names and values. */
    public EaselException broken(String what) {
        return new EaselException(this, what);
    }
}
