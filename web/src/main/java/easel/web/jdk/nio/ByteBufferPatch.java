package easel.web.jdk.nio;

import java.nio.ByteBuffer;
import java.util.Objects;

/** Adds a method that TeaVM lacks. */
abstract class ByteBufferPatch {
    public abstract int limit();

    public abstract ByteBuffer duplicate();

    public ByteBuffer slice(int index, int length) {
        Objects.checkFromIndexSize(index, length, limit());
        return duplicate().position(index).limit(index + length).slice();
    }
}
