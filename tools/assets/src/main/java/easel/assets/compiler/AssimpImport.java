package easel.assets.compiler;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AILogStream;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** One model as Assimp reads it, cut into triangles, in native memory until closed. */
final class AssimpImport implements AutoCloseable {
    private static final int STEPS = Assimp.aiProcess_Triangulate | Assimp.aiProcess_GenUVCoords;
    private static final int MOST_COMPLAINTS = 3;

    /** About what a triangle takes in a file, to weigh a step that works on triangles. */
    private static final int BYTES_PER_TRIANGLE = 30;

    private final AssimpFiles files;
    private final AILogStream log = AILogStream.calloc();
    private final List<String> complaints = new ArrayList<>();
    private final AIScene scene;
    private List<String> blendImages = List.of();
    private final @Nullable GltfScene gltf;

    /** A failure leaks the little that was allocated, since the importer's process ends after any. */
    AssimpImport(Sources sources, Report report) throws IOException {
        String extension = AssetKind.extension(sources.name());
        ByteBuffer bytes = ModelText.plain(sources.name(), sources.read(report));
        ModelHeaders.check(extension, bytes, report);
        GltfFile.Prepared prepared = GltfFile.isNamed(extension) ? GltfFile.prepare(bytes, sources, report) : null;
        gltf = prepared == null ? null : prepared.scene();
        files = new AssimpFiles(sources, prepared == null ? bytes : prepared.json(), report);
        if (prepared != null) {
            prepared.buffers().forEach(files::offer);
        }
        Assimp.aiAttachLogStream(
                log.callback((message, user) -> listen(AssimpFiles.decode(MemoryUtil.memByteBufferNT1(message)))));
        AIScene read = succeeded(Assimp.aiImportFileEx(sources.name(), 0, files.io()), sources);
        long triangles = countTriangles(read);
        Limits.checkTriangles(triangles);
        report.step("preparing " + Limits.grouped(triangles) + " triangles", triangles * BYTES_PER_TRIANGLE);
        int steps = GltfFile.isNamed(extension) ? STEPS : STEPS | Assimp.aiProcess_TransformUVCoords;
        scene = succeeded(Assimp.aiApplyPostProcessing(read, steps), sources);
        if (extension.equals("blend")) {
            blendImages = BlendFile.externalImages(bytes);
        }
        String library = files.missing().stream()
                .filter(name -> AssetKind.extension(name).equals("mtl"))
                .findFirst()
                .orElse(null);
        if (library != null) {
            report.add(
                    Report.Kind.NOTE,
                    "\"" + library + "\" " + sources.find(library).remark());
        } else {
            complaints.forEach(complaint -> report.add(Report.Kind.NOTE, "Assimp says: " + complaint));
        }
    }

    AIScene scene() {
        return scene;
    }

    /** What a glTF 2 file says that Assimp does not pass on. Null for any other file. */
    @Nullable
    GltfScene gltf() {
        return gltf;
    }

    /** The image files that a .blend names, whether or not Assimp could tell what uses them. */
    List<String> blendImages() {
        return blendImages;
    }

    /** The structs in one of Assimp's arrays of pointers. */
    static <T> List<T> all(@Nullable PointerBuffer pointers, LongFunction<T> struct) {
        List<T> all = new ArrayList<>();
        for (int i = 0; pointers != null && i < pointers.limit(); i++) {
            if (pointers.get(i) == MemoryUtil.NULL) {
                throw new BadAsset("is damaged: Assimp could read only a part of it.");
            }
            all.add(struct.apply(pointers.get(i)));
        }
        return all;
    }

    private void listen(String message) {
        if (message.startsWith("Error") && complaints.size() < MOST_COMPLAINTS) {
            complaints.add(sentence(message.replaceFirst("^Error, T\\d+: ", "")));
        }
    }

    private AIScene succeeded(@Nullable AIScene result, Sources sources) {
        files.rethrow();
        if (result != null && result.mRootNode() != null) {
            return result;
        }
        long error = Assimp.naiGetErrorString();
        String said = sentence(AssimpFiles.decode(MemoryUtil.memByteBufferNT1(error)));
        if (said.startsWith("No suitable reader")) {
            throw new BadAsset("is damaged, or not a model in a supported format. Easel reads glTF, GLB, OBJ, FBX,"
                    + " Collada, PLY, STL and the other formats of Assimp.");
        }
        String lacked = files.missing().stream()
                .findFirst()
                .map(name -> " It also asked for \"" + name + "\", which "
                        + sources.find(name).remark())
                .orElse("");
        String reason = said.equals(".") && !complaints.isEmpty() ? complaints.get(0) : said;
        throw new BadAsset(
                "is damaged or truncated, or of a version that is not supported. Assimp says: " + reason + lacked);
    }

    /** One short line, whatever bytes of a damaged file Assimp quotes. */
    private static String sentence(String message) {
        String line = message.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        line = line.substring(0, Math.min(line.length(), 300));
        return line.endsWith(".") ? line : line + ".";
    }

    /** Also checks the faces' indices, which Assimp's own steps and meshoptimizer follow blindly. */
    private static long countTriangles(AIScene scene) {
        long triangles = 0;
        for (AIMesh mesh : all(scene.mMeshes(), AIMesh::create)) {
            long faces = MemoryUtil.memGetAddress(mesh.address() + AIMesh.MFACES);
            for (int i = 0; faces != MemoryUtil.NULL && i < mesh.mNumFaces(); i++) {
                long face = faces + (long) i * AIFace.SIZEOF;
                int corners = AIFace.nmNumIndices(face);
                for (int corner = 0; corner < corners; corner++) {
                    if (Integer.compareUnsigned(index(face, corner), mesh.mNumVertices()) >= 0) {
                        throw new BadAsset("is damaged: a face uses vertex " + index(face, corner)
                                + " of a mesh that has " + mesh.mNumVertices() + ".");
                    }
                }
                triangles += Math.max(0, corners - 2);
            }
        }
        return triangles;
    }

    /** One index of a face, read without making an object for each of millions of faces. */
    static int index(long face, int corner) {
        return MemoryUtil.memGetInt(MemoryUtil.memGetAddress(face + AIFace.MINDICES) + (long) Integer.BYTES * corner);
    }

    @Override
    public void close() {
        Assimp.aiReleaseImport(scene);
        Assimp.aiDetachLogStream(log);
        Objects.requireNonNull(log.callback()).free();
        log.free();
        files.close();
    }
}
