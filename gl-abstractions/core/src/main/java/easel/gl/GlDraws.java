package easel.gl;

/** The part of {@link Gl} for drawing, and for capturing and measuring what is drawn. */
public interface GlDraws {
    /** Draws {@code count} vertices in order, starting at vertex {@code first}. */
    void drawArrays(int mode, int first, int count);

    /** {@link #drawArrays}, once for each instance. */
    void drawArraysInstanced(int mode, int first, int count, int instances);

    /** Draws {@code count} indices, starting {@code offset} bytes in. The type's top value restarts the primitive. */
    void drawElements(int mode, int count, int type, int offset);

    /** {@link #drawElements}, once for each instance. */
    void drawElementsInstanced(int mode, int count, int type, int offset, int instances);

    /** Starts writing the program's captured outputs to the bound transform-feedback buffers. */
    void beginTransformFeedback(int mode);

    /** Stops capturing. */
    void endTransformFeedback();

    /** {@code glGenQueries}, for one query. */
    int createQuery();

    /** Frees a query, ending it if it is running. */
    void deleteQuery(int query);

    /** Starts a measurement such as {@code ANY_SAMPLES_PASSED}. {@code TIME_ELAPSED} is an optional capability. */
    void beginQuery(int target, int query);

    /** Ends a measurement. Its result arrives in a later frame, never in this one. */
    void endQuery(int target);

    /** {@code glGetQueryObjectuiv}: {@code QUERY_RESULT_AVAILABLE} (1 or 0), then the unsigned {@code QUERY_RESULT}. */
    int getQueryObjecti(int query, int name);
}
