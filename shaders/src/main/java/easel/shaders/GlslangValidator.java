package easel.shaders;

import easel.gl.Rule;
import easel.gl.ShaderCode;
import easel.gl.ShaderValidator;
import easel.shaders.language.Stage;
import easel.shaders.language.StageCompiler;
import easel.shaders.link.Declarations;
import easel.shaders.link.Limits;
import easel.shaders.link.Linker;
import easel.shaders.preprocessor.Preprocessor;
import easel.shaders.source.Diagnostic;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Fatal;
import easel.shaders.source.SourceFile;
import java.util.Optional;
import java.util.stream.Collectors;

/** Validates shader strings exactly as a browser would get them. Nothing native is loaded before the first one. */
public final class GlslangValidator implements ShaderValidator {
    @Override
    public ShaderCode compile(String name, int stage, String source) {
        return Declarations.code(stage(name, stage, source));
    }

    @Override
    public void link(ShaderCode vertex, ShaderCode fragment) {
        Stage first = stage(vertex.name(), vertex.stage(), vertex.source());
        Stage second = stage(fragment.name(), fragment.stage(), fragment.source());
        Diagnostics diagnostics = new Diagnostics();
        Limits.check(first, diagnostics);
        Limits.check(second, diagnostics);
        Linker.link(first, second, diagnostics);
        if (diagnostics.failed()) {
            throw Rule.PROGRAM_LINK.broken(
                    "\"" + vertex.name() + "\" and \"" + fragment.name() + "\"\n" + errors(diagnostics));
        }
    }

    private static Stage stage(String name, int kind, String source) {
        Diagnostics diagnostics = new Diagnostics();
        Optional<Stage> stage = Optional.empty();
        try {
            stage = StageCompiler.compile(
                    name, kind, Preprocessor.exactly(new SourceFile(name, source), kind, diagnostics), diagnostics);
        } catch (Fatal fault) {
            fault.reportTo(diagnostics);
        }
        return stage.orElseThrow(() -> Rule.SHADER_COMPILE.broken("\"" + name + "\"\n" + errors(diagnostics)));
    }

    private static String errors(Diagnostics diagnostics) {
        return diagnostics.list().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::toString)
                .collect(Collectors.joining("\n"));
    }
}
