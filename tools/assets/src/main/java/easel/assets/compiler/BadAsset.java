package easel.assets.compiler;

/** A file that cannot be used. The message reads on from the file's name: "is cut short". */
final class BadAsset extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    BadAsset(String reason) {
        super(reason);
        this.reason = reason;
    }

    /** A file that ends too soon. {@code evidence} says how that shows. */
    static BadAsset truncated(String evidence) {
        return new BadAsset("is truncated: " + evidence + ". Its download or copy was probably cut short.");
    }

    /** An image file of so many bytes, which are too few for its size. */
    static BadAsset pixelsStopAfter(int bytes) {
        return truncated("its pixels stop after " + bytes + " bytes");
    }

    String reason() {
        return reason;
    }
}
