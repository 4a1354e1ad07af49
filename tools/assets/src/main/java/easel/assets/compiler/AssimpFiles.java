package easel.assets.compiler;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** The only file system that Assimp sees: the model, and what {@link Sources} allows it to refer to, all read-only. */
final class AssimpFiles implements AutoCloseable {
    private final Sources sources;
    private final Report report;
    private final Map<String, Optional<ByteBuffer>> contents = new HashMap<>();
    private final Map<Long, ByteBuffer> openFiles = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();
    private final AIFile procedures = AIFile.calloc();
    private final AIFileIO io = AIFileIO.calloc();
    private @Nullable RuntimeException failure;

    AssimpFiles(Sources sources, ByteBuffer model, Report report) {
        this.sources = sources;
        this.report = report;
        contents.put(sources.name(), Optional.of(model));
        procedures.ReadProc((file, destination, size, count) -> read(opened(file), destination, size, count))
                .SeekProc((file, offset, origin) -> seek(opened(file), offset, origin))
                .TellProc(file -> opened(file).position())
                .FileSizeProc(file -> opened(file).limit());
        io.OpenProc((self, name, mode) -> open(decode(MemoryUtil.memByteBufferNT1(name))));
        io.CloseProc((self, file) -> {
            openFiles.remove(file);
            MemoryUtil.nmemFree(file);
        });
    }

    static String text(AIString string) {
        return decode(string.data());
    }

    /** Assimp passes on names as their files have them, and older Windows tools do not write UTF-8. */
    static String decode(ByteBuffer bytes) {
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(bytes.duplicate()).toString();
        } catch (CharacterCodingException e) {
            return Charset.forName("windows-1252").decode(bytes).toString();
        }
    }

    /** Lets Assimp open a file that exists only in memory. */
    void offer(String name, ByteBuffer bytes) {
        contents.put(name, Optional.of(bytes));
    }

    AIFileIO io() {
        return io;
    }

    /** The references that Assimp asked for in vain. It also tries names of its own making. */
    Set<String> missing() {
        return missing;
    }

    /** Throws what went wrong in a callback, from which nothing can be thrown. */
    void rethrow() {
        if (failure != null) {
            throw failure;
        }
    }

    private long open(String name) {
        String reference = References.withForwardSlashes(name);
        Optional<ByteBuffer> bytes =
                reference.isEmpty() ? Optional.empty() : contents.computeIfAbsent(reference, this::load);
        if (bytes.isEmpty()) {
            return MemoryUtil.NULL;
        }
        long file = AIFile.malloc().set(procedures).address();
        openFiles.put(file, bytes.get().slice());
        return file;
    }

    private Optional<ByteBuffer> load(String reference) {
        try {
            ByteBuffer bytes = sources.read(reference, report);
            if (bytes == null) {
                missing.add(reference);
                return Optional.empty();
            }
            return Optional.of(ModelText.plain(reference, bytes));
        } catch (BadAsset e) {
            if (AssetKind.extension(reference).equals("mtl")) {
                // The shapes are still worth having.
                report.add(Report.Kind.NOTE, "\"" + reference + "\" " + e.reason());
                return Optional.of(ModelText.plain(reference, ByteBuffer.allocateDirect(0)));
            }
            failure = new BadAsset("needs \"" + reference + "\", which " + e.reason());
        } catch (IOException e) {
            failure = new UncheckedIOException(e);
        }
        return Optional.empty();
    }

    private ByteBuffer opened(long file) {
        return openFiles.getOrDefault(file, ByteBuffer.allocate(0));
    }

    private static long read(ByteBuffer file, long destination, long size, long count) {
        long available = size <= 0 ? 0 : file.remaining() / size;
        long items = Long.compareUnsigned(count, available) < 0 ? count : available;
        if (items > 0) {
            MemoryUtil.memCopy(MemoryUtil.memAddress(file), destination, items * size);
            file.position(file.position() + (int) (items * size));
        }
        return items;
    }

    private static int seek(ByteBuffer file, long offset, int origin) {
        long target = offset
                + switch (origin) {
                    case Assimp.aiOrigin_CUR -> file.position();
                    case Assimp.aiOrigin_END -> file.limit();
                    default -> 0;
                };
        if (target < 0 || target > file.limit()) {
            return Assimp.aiReturn_FAILURE;
        }
        file.position((int) target);
        return Assimp.aiReturn_SUCCESS;
    }

    @Override
    public void close() {
        procedures.ReadProc().free();
        procedures.SeekProc().free();
        procedures.TellProc().free();
        procedures.FileSizeProc().free();
        procedures.free();
        io.OpenProc().free();
        io.CloseProc().free();
        io.free();
    }
}
