package easel.web.jdk.nio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** For a bad index, TeaVM's byte buffer throws other classes than the JVM does, or lets the browser fail. */
@SuppressWarnings("NullAway.Init") // The field is the buffer's own.
abstract class ByteBufferJsImplPatch {
    private Int8Array data;

    public abstract int position();

    public abstract int limit();

    private native float originalGetFloat(int index);

    private native double originalGetDouble(int index);

    private native ByteBuffer originalPutFloat(int index, float value);

    private native ByteBuffer originalPutDouble(int index, double value);

    private native ByteBuffer originalPutLong(int index, long value);

    public float getFloat(int index) {
        return originalGetFloat(checked(index, Float.BYTES));
    }

    public double getDouble(int index) {
        return originalGetDouble(checked(index, Double.BYTES));
    }

    public ByteBuffer putFloat(int index, float value) {
        return originalPutFloat(checked(index, Float.BYTES), value);
    }

    public ByteBuffer putDouble(int index, double value) {
        return originalPutDouble(checked(index, Double.BYTES), value);
    }

    public ByteBuffer putLong(int index, long value) {
        return originalPutLong(checked(index, Long.BYTES), value);
    }

    /** TeaVM adds the position to the offset of a duplicate. */
    int arrayOffsetImpl() {
        arrayImpl();
        return data.getByteOffset();
    }

    abstract byte[] arrayImpl();

    /** The byte order in which a view from here can be a typed array. There is none at an odd address. */
    @Nullable
    ByteOrder typedArrayOrder(int elementBytes) {
        return (data.getByteOffset() + position()) % elementBytes == 0 ? ByteOrder.nativeOrder() : null;
    }

    private int checked(int index, int bytes) {
        if (index < 0 || index > limit() - bytes) {
            throw new IndexOutOfBoundsException(
                    bytes + " bytes from index " + index + " out of bounds for length " + limit());
        }
        return index;
    }
}
