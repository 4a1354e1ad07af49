package easel.shaders;

import easel.shaders.preprocessor.Includes;
import easel.shaders.source.SourceFile;
import java.util.List;
import java.util.Optional;

/** Finds the files that shaders lead to: on disk in a build, and among the published texts in a page. */
interface ShaderLookup extends Includes {
    /** What a scene calls a file. */
    String assetName(SourceFile file);

    /** A shader's names in the catalog. */
    List<String> namesOf(SourceFile file);

    /** The vertex shader that has a fragment shader's name and folder. */
    Optional<SourceFile> vertexBeside(SourceFile fragment);

    /** A file of the library that a shader needs, whatever lies beside that shader. */
    SourceFile inLibrary(SourceFile shader, String name);

    /** Whether a shader can name a file of any kind by this name. */
    boolean exists(String name, SourceFile shader);
}
