package easel.build.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import easel.build.BuildException;
import easel.web.WebBackend;
import easel.web.teavm.JavaTarget;
import easel.web.teavm.PublishedTarget;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.debugging.information.DebugInformation;
import org.teavm.debugging.information.DebugInformationBuilder;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM in this process, and joins its output with the page shell. */
final class ScriptCompiler {
    private static final ReadWriteLock TURNS = new ReentrantReadWriteLock();

    /**
     * The first compilation runs alone, and each one that ends lets one more run at a time. TeaVM and its plugins keep
     * descriptors of methods in static fields, and two threads that work out one's hash code at once leave a wrong one.
     */
    private static final Semaphore STARTS = new Semaphore(1);

    private ScriptCompiler() {}

    /** Leaves the script in an empty folder, with its source map if it is for development. */
    static void compile(ScriptRecipe recipe, Path folder, ParsedLibrary library, @Nullable CompilerMemory memory)
            throws IOException {
        try (SceneClasses classes = SceneClasses.of(recipe.classPath())) {
            ReferenceCache references = new ReferenceCache();
            DebugInformationBuilder lines =
                    recipe.flavor().isReadable() ? new DebugInformationBuilder(references) : null;
            Lock turn = usesResourceBundle(recipe) ? TURNS.writeLock() : TURNS.readLock();
            STARTS.acquireUninterruptibly();
            turn.lock();
            try {
                runTeaVm(recipe, classes, new PageClasses(classes, library), folder, references, lines, memory);
            } finally {
                turn.unlock();
                STARTS.release(2);
            }
            Path script = folder.resolve(Script.FILE);
            // TeaVM's output comes first, and on its own lines, so that the positions in its tables stay true.
            StringBuilder text = new StringBuilder("(() => {\"use strict\"; const java = {}; (exports => {")
                    .append(Files.readString(script))
                    .append("\n})(java);\n");
            String ending = "})();\n";
            if (lines != null) {
                DebugInformation debug = lines.getDebugInformation();
                try (Writer map = Files.newBufferedWriter(folder.resolve(Script.SOURCE_MAP))) {
                    debug.writeAsSourceMaps(map, Script.SOURCES, Script.FILE);
                }
                text.append(SceneLineTable.declaration(debug, classes));
                ending += "//# sourceMappingURL=" + Script.SOURCE_MAP + "\n";
            }
            text.append(shell(recipe.shellFiles(), recipe.flavor()));
            if (!recipe.panelFiles().isEmpty()) {
                String panel = "(() => {\"use strict\";" + shell(recipe.panelFiles(), recipe.flavor()) + "})();\n";
                if (recipe.flavor() == Flavor.PUBLISHED) {
                    Files.writeString(folder.resolve(Script.PANEL), panel);
                } else {
                    text.append(panel);
                }
            }
            Files.writeString(script, text.append(ending));
        }
    }

    /** TeaVM compiles this one class with the help of static fields, which two compilations cannot share. */
    private static boolean usesResourceBundle(ScriptRecipe recipe) throws IOException {
        return recipe.scene() != null && recipe.scene().mentions("java/util/ResourceBundle");
    }

    private static String shell(List<String> names, Flavor flavor) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String name : names) {
            String code = Resources.toString(Resources.getResource(WebBackend.class, name), UTF_8);
            text.append(flavor == Flavor.PUBLISHED ? Minifier.shell(code) : code);
        }
        return text.toString();
    }

    private static void runTeaVm(
            ScriptRecipe recipe,
            SceneClasses classes,
            PageClasses source,
            Path folder,
            ReferenceCache references,
            @Nullable DebugInformationBuilder debug,
            @Nullable CompilerMemory memory) {
        boolean published = recipe.flavor() == Flavor.PUBLISHED;
        JavaTarget target = published ? new PublishedTarget(classes::isOwn) : new JavaTarget(classes::isOwn);
        target.setModuleType(JSModuleType.COMMON_JS);
        target.setObfuscated(!recipe.flavor().isReadable());
        target.setDebugEmitter(debug);
        ResourceProvider resources = new ClasspathResourceProvider(classes);
        TeaVM vm = new TeaVMBuilder(target)
                .setReferenceCache(references)
                .setClassLoader(classes)
                .setResourceProvider(resources)
                .setClassSource(source)
                .setObfuscated(!recipe.flavor().isReadable())
                .setStrict(true)
                .build();
        if (target instanceof PublishedTarget optimizing) {
            optimizing.serve(vm);
        }
        Properties properties = new Properties();
        properties.putAll(recipe.properties());
        vm.setProperties(properties);
        // ADVANCED inlines, and so loses the scene's frames. FULL makes a larger script.
        vm.setOptimizationLevel(published ? TeaVMOptimizationLevel.ADVANCED : TeaVMOptimizationLevel.SIMPLE);
        if (memory != null) {
            memory.lendTo(vm, target, classes);
        }
        vm.installPlugins();
        vm.add(source);
        vm.add(new RefusedCalls(classes));
        vm.setEntryPoint(recipe.entryClass());
        vm.build(folder.toFile(), Script.FILE);
        List<Problem> problems = vm.getProblemProvider().getSevereProblems();
        if (!problems.isEmpty()) {
            throw new BuildException(new CompileProblems(vm.getDependencyInfo().getCallGraph(), classes, recipe.scene())
                    .describe(problems));
        }
        if (memory != null) {
            memory.commit(vm, classes);
        }
    }
}
