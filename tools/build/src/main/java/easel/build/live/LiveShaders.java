package easel.build.live;

import easel.build.ShaderStep;
import easel.shaders.SceneShaders;
import easel.shaders.source.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The shader step of a running scene's builds. A file that has never compiled has no good version, so it gets a stand-in. */
final class LiveShaders implements ShaderStep {
    private final Set<Path> compiledOnce = new HashSet<>();
    private boolean builtOnce;
    private List<Path> filesRead = List.of();
    private @Nullable String fault;

    @Override
    public SceneShaders run(Compiler compiler) throws IOException {
        fault = null;
        SceneShaders shaders = compiler.compile(Map.of());
        filesRead = shaders.filesRead();
        if (!shaders.failed()) {
            compiledOnce.addAll(filesRead);
            builtOnce = true;
            return shaders;
        }
        fault = shaders.report();
        Set<Path> broken = builtOnce ? newAndBroken(shaders) : Set.of();
        for (boolean declaring : broken.isEmpty() ? List.<Boolean>of() : List.of(true, false)) {
            SceneShaders patched = compiler.compile(StandIns.of(broken, declaring));
            if (!patched.failed()) {
                filesRead.stream().filter(file -> !broken.contains(file)).forEach(compiledOnce::add);
                // A stand-in's warnings are none of the user's.
                return new SceneShaders(
                        patched.catalog(),
                        patched.sources(),
                        patched.filesRead(),
                        patched.libraryRead(),
                        patched.madeFrom(),
                        List.of());
            }
        }
        return shaders;
    }

    /** The report on the shaders as they are on disk, if they failed in the last run, with stand-ins or without. */
    @Nullable
    String takeFault() {
        String taken = fault;
        fault = null;
        return taken;
    }

    /** The shaders and includes of the last run. */
    List<Path> filesRead() {
        return filesRead;
    }

    private Set<Path> newAndBroken(SceneShaders shaders) {
        Set<String> blamed = shaders.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::path)
                .collect(Collectors.toSet());
        // A fault in an include or a vertex shader leaves the fragment shaders that go with it unusable too.
        boolean spreads = !blamed.stream().map(Path::of).allMatch(StandIns::isFragment);
        return filesRead.stream()
                .filter(file -> SceneShaders.isShader(file) && !compiledOnce.contains(file))
                .filter(file -> blamed.contains(file.toString()) || (spreads && StandIns.isFragment(file)))
                .collect(Collectors.toSet());
    }
}
