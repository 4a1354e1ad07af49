package easel.gl;

/**
 * What can be asked about any GL object, even after it is deleted. {@code toString} gives its kind and its name.
 *
 * @hidden
 */
public interface ObjectInfo {
    /** The constant that {@link Gl#objectLabel} takes for this kind of object. */
    int kind();

    /** Its label; without one, the file and line that made it, or else its handle. */
    String name();

    /** Whether it has been deleted. */
    boolean isClosed();
}
