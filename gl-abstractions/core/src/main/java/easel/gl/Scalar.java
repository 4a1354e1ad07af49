package easel.gl;

/** The kinds of number that a shader sees. GL never converts one to another by itself. */
public enum Scalar {
    FLOAT("float"),
    INT("signed integer"),
    UINT("unsigned integer"),
    BOOL("boolean");

    private final String description;

    Scalar(String description) {
        this.description = description;
    }

    @Override
    public String toString() {
        return description;
    }
}
