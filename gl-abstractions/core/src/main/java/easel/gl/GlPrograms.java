package easel.gl;

/** The part of {@link Gl} for building programs and asking what is in them. */
public interface GlPrograms {
    /** Makes an empty {@code VERTEX_SHADER} or {@code FRAGMENT_SHADER}. */
    int createShader(int stage);

    /** Frees a shader. Programs that were linked from it keep working. */
    void deleteShader(int shader);

    /** Sets a shader's GLSL ES 3.00 text. */
    void shaderSource(int shader, String source);

    /** Sets a shader's text from code that is already validated, along with its name and what it declares. */
    default void shaderSource(int shader, ShaderCode code) {
        shaderSource(shader, code.source());
    }

    /** Compiles a shader. A scene's {@code Gl} throws if that fails. */
    void compileShader(int shader);

    /** {@code glGetShaderiv}, for {@code COMPILE_STATUS}: 1 or 0. */
    int getShaderi(int shader, int name);

    /** What the compiler had to say. */
    String getShaderInfoLog(int shader);

    /** Makes an empty program. */
    int createProgram();

    /** Frees a program. */
    void deleteProgram(int program);

    /** Adds a stage to a program. */
    void attachShader(int program, int shader);

    /** Asks the next link to put a vertex input that has no {@code layout(location)} at this location. */
    void bindAttribLocation(int program, int location, String name);

    /** Asks the next link to capture these vertex outputs, as {@code INTERLEAVED_ATTRIBS} or {@code SEPARATE_ATTRIBS}. */
    void transformFeedbackVaryings(int program, String[] names, int mode);

    /** Joins the stages. A scene's {@code Gl} throws if that fails. */
    void linkProgram(int program);

    /** Chooses the program that draws run and that uniform calls change. */
    void useProgram(int program);

    /**
     * {@code glGetProgramiv}, for {@code LINK_STATUS}, {@code ACTIVE_UNIFORMS}, {@code ACTIVE_ATTRIBUTES},
     * {@code ACTIVE_UNIFORM_BLOCKS} or {@code TRANSFORM_FEEDBACK_VARYINGS}.
     */
    int getProgrami(int program, int name);

    /** What the linker had to say. */
    String getProgramInfoLog(int program);

    /** One of the vertex inputs that the program uses. */
    ActiveInfo getActiveAttrib(int program, int index);

    /** Where a vertex input was put, or -1 if the program does not use it. */
    int getAttribLocation(int program, String name);

    /** One of the uniforms that the program uses, members of blocks included. */
    ActiveInfo getActiveUniform(int program, int index);

    /** {@code glGetActiveUniformsiv} for one uniform, such as its {@code UNIFORM_OFFSET}; booleans are 1 or 0. */
    int getActiveUniformi(int program, int index, int name);

    /** The name of a uniform block. */
    String getActiveUniformBlockName(int program, int blockIndex);

    /** {@code glGetActiveUniformBlockiv}, for {@code UNIFORM_BLOCK_DATA_SIZE}. */
    int getActiveUniformBlocki(int program, int blockIndex, int name);

    /** One of the vertex outputs that the program captures. */
    ActiveInfo getTransformFeedbackVarying(int program, int index);
}
