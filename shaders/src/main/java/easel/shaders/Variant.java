package easel.shaders;

import easel.shaders.language.Stage;
import easel.shaders.language.StageCompiler;
import easel.shaders.link.Limits;
import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.preprocessor.Preprocessor;
import easel.shaders.shadertoy.Shadertoy;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Fatal;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One shader file with one set of defines. */
record Variant(SourceFile file, List<String> defines) {
    /** One of the ways in which {@link StageCompiler} validates a stage. */
    interface Compiler {
        Optional<Stage> compile(String name, int kind, Preprocessed source, Diagnostics diagnostics);
    }

    /** Puts in the includes and defines. This needs no glslang. */
    Optional<Preprocessed> assemble(ShaderLookup files, Diagnostics diagnostics) {
        try {
            return Optional.of(
                    Shadertoy.isWrittenFor(file)
                            ? Shadertoy.assemble(file, files, diagnostics)
                            : Preprocessor.assemble(file, ShaderNames.stage(file.name()), defines, files, diagnostics));
        } catch (Fatal fault) {
            fault.reportTo(diagnostics);
            return Optional.empty();
        }
    }

    Optional<Stage> compile(ShaderLookup files, Compiler compiler, Diagnostics diagnostics) {
        Optional<Preprocessed> assembled = assemble(files, diagnostics);
        Optional<Stage> stage = assembled.flatMap(
                source -> compiler.compile(files.assetName(file), ShaderNames.stage(file.name()), source, diagnostics));
        stage.ifPresent(compiled -> Limits.check(compiled, diagnostics));
        if (stage.isPresent() && Shadertoy.isWrittenFor(file)) {
            Shadertoy.checkChannels(file, assembled.orElseThrow(), stage.get(), diagnostics);
        }
        return stage;
    }

    /** Written out, with {@link #hashCode}, since the JVM takes 25 ms to make a record's own, before every first frame. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variant variant && file.equals(variant.file) && defines.equals(variant.defines);
    }

    @Override
    public int hashCode() {
        return Objects.hash(file, defines);
    }
}
