package easel.build.script;

import com.google.common.collect.Lists;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/**
 * Compiles the scripts that the site's editor runs. The shader build and the debugger take TeaVM far longer than a scene does,
 * so many scenes share one script. Each scene's classes are first moved to a package of their own, so no names can clash.
 */
public final class EditingScripts {
    /** A reader fetches them all, and a change to one compiles them all again. */
    private static final int MOST_SCENES = 64;

    private static final String CLASS = ".class";

    private final ScriptCache scripts;
    private final CacheFolder moved;
    private final Consumer<String> warnings;
    private final Map<BuiltScene, Place> places = new HashMap<>();

    /** A script, and the number by which it knows a scene. */
    public record Place(Script script, int number) {}

    private EditingScripts(ScriptCache scripts, Consumer<String> warnings) {
        this.scripts = scripts;
        this.warnings = warnings;
        moved = new CacheFolder(scripts.cache().resolve("moved-classes"));
    }

    /** The place of each scene. One that cannot be compiled so has none, and {@code warnings} hears why. */
    public static Map<BuiltScene, Place> of(List<BuiltScene> scenes, ScriptCache scripts, Consumer<String> warnings)
            throws IOException {
        EditingScripts all = new EditingScripts(scripts, warnings);
        List<BuiltScene> movable = new ArrayList<>();
        for (BuiltScene scene : scenes) {
            // A project's libraries and resources know its classes by their names.
            if (filesIn(scene.classes()).stream().allMatch(name -> name.endsWith(CLASS))) {
                movable.add(scene);
            } else {
                all.compile(List.of(scene));
            }
        }
        for (List<BuiltScene> some : Lists.partition(movable, MOST_SCENES)) {
            all.compile(some);
        }
        return all.places;
    }

    private void compile(List<BuiltScene> scenes) throws IOException {
        try {
            Script script = scripts.get(recipe(scenes));
            for (int i = 0; i < scenes.size(); i++) {
                places.put(scenes.get(i), new Place(script, i));
            }
        } catch (RuntimeException | StackOverflowError fault) {
            // Whatever one student's code does to a compiler, the others' scenes can still be edited.
            if (scenes.size() > 1) {
                warnings.accept("The editor's script failed for " + scenes.size()
                        + " scenes together, so they are compiled in halves: "
                        + fault.toString().lines().findFirst().orElse(""));
                compile(scenes.subList(0, scenes.size() / 2));
                compile(scenes.subList(scenes.size() / 2, scenes.size()));
            } else {
                warnings.accept(scenes.get(0).folder() + ": warning: its shaders cannot be edited on the site.\n"
                        + (fault instanceof BuildException ? fault.getMessage() : fault));
            }
        }
    }

    private ScriptRecipe recipe(List<BuiltScene> scenes) throws IOException {
        if (scenes.size() == 1) {
            return ScriptRecipe.editing(
                    List.of(scenes.get(0).className()), List.of(scenes.get(0).classes()));
        }
        List<String> classNames = new ArrayList<>();
        List<Path> folders = new ArrayList<>();
        for (BuiltScene scene : scenes) {
            String prefix = "scene" + classNames.size();
            // A shader by itself runs in a class of Easel's.
            classNames.add(scene.loneShader().isPresent() ? scene.className() : prefix + "." + scene.className());
            folders.add(move(scene.classes(), prefix + "/"));
        }
        return ScriptRecipe.editing(classNames, folders);
    }

    private Path move(Path classes, String prefix) throws IOException {
        return moved.entry(Fingerprint.of(prefix, List.of(classes)), folder -> {
            Map<String, String> names = new HashMap<>();
            for (String file : filesIn(classes)) {
                String name = file.substring(0, file.length() - CLASS.length());
                names.put(name, prefix + name);
            }
            for (Map.Entry<String, String> name : names.entrySet()) {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(Files.readAllBytes(classes.resolve(name.getKey() + CLASS)))
                        .accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, names)), 0);
                Path file = folder.resolve(name.getValue() + CLASS);
                Files.createDirectories(file.getParent());
                Files.write(file, writer.toByteArray());
            }
        });
    }

    private static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }
}
