package easel.web.jdk.nio;

/** TeaVM moves a mark to 0 where the JVM discards it. */
abstract class BufferPatch {
    private int mark;

    private native BufferPatch originalPosition(int position);

    public BufferPatch position(int position) {
        int kept = mark > position ? -1 : mark;
        originalPosition(position);
        mark = kept;
        return this;
    }
}
