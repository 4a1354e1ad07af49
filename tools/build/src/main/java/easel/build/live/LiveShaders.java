package easel.build.live;

import easel.build.ShaderStep;
import easel.shaders.SceneShaders;
import easel.shaders.source.Diagnostic;
import easel.shaders.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The shader step of a running scene's builds. A file that has never compiled has no good version, so it gets a stand-in. */
final class LiveShaders implements ShaderStep {
    /** What each shader and include held when it last compiled. */
    private final Map<Path, String> lastGood = new HashMap<>();

    private boolean builtOnce;
    private boolean wentBack;
    private List<Path> filesRead = List.of();
    private @Nullable String fault;

    @Override
    public SceneShaders run(Compiler compiler) throws IOException {
        fault = null;
        wentBack = false;
        SceneShaders shaders = compiler.compile(Map.of());
        filesRead = shaders.filesRead();
        if (!shaders.failed()) {
            remember(Set.of());
            builtOnce = true;
            return shaders;
        }
        fault = shaders.report();
        Set<Path> broken = builtOnce ? newAndBroken(shaders) : Set.of();
        for (boolean declaring : broken.isEmpty() ? List.<Boolean>of() : List.of(true, false)) {
            SceneShaders patched = compiler.compile(StandIns.of(broken, declaring));
            if (!patched.failed()) {
                remember(broken);
                return withoutWarnings(patched);
            }
        }
        Map<Path, String> older = new HashMap<>(StandIns.of(broken, false));
        older.putAll(lastGood);
        SceneShaders before = builtOnce ? compiler.compile(older) : shaders;
        wentBack = !before.failed();
        return wentBack ? withoutWarnings(before) : shaders;
    }

    private void remember(Set<Path> except) throws IOException {
        for (Path file : filesRead) {
            if (!except.contains(file) && Files.isRegularFile(file)) {
                lastGood.put(
                        file,
                        SourceFile.read(file.toString(), Files.newInputStream(file))
                                .text());
            }
        }
    }

    /** They are about text that is not in the user's files. */
    private static SceneShaders withoutWarnings(SceneShaders built) {
        return new SceneShaders(
                built.catalog(),
                built.sources(),
                built.filesRead(),
                built.libraryRead(),
                built.madeFrom(),
                built.texts(),
                List.of());
    }

    /** Whether the last run gave older shaders in place of broken ones. Such a build serves only to find faults in the Java. */
    boolean wentBack() {
        return wentBack;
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
                .filter(file -> SceneShaders.isShader(file) && !lastGood.containsKey(file))
                .filter(file -> blamed.contains(file.toString()) || (spreads && StandIns.isFragment(file)))
                .collect(Collectors.toSet());
    }
}
