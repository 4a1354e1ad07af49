package easel.desktop.player;

import easel.common.ChildJvm;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.PlatformException;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import easel.desktop.Window;
import easel.desktop.overlay.Overlay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Shows the scenes of an unpacked jar, each in a process of its own, which has the settings that LWJGL needs. */
public final class Player {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    private Player() {}

    /** Shows the scenes of these names, or with no names all, one after the other. Gives the exit status. */
    public static int showAll(Path folder, List<String> wanted) throws IOException, InterruptedException {
        List<String> names =
                PackedScene.allIn(folder).stream().map(PackedScene::name).toList();
        if (!names.containsAll(wanted)) {
            System.err.println("Give no name to see all the scenes, or any of these: " + String.join(" ", names));
            return 2;
        }
        if (wanted.isEmpty() && names.size() > 1) {
            System.err.println("The scenes are: " + String.join(" ", names)
                    + "\nClose a window to see the next. To see only one, add its name to the command.");
        }
        int status = 0;
        for (int number = 0; number < names.size(); number++) {
            if (wanted.isEmpty() || wanted.contains(names.get(number))) {
                ProcessBuilder java = ChildJvm.of(Player.class).inheritIO();
                java.command().addAll(List.of(folder.toString(), Integer.toString(number)));
                status |= java.start().waitFor() == 0 ? 0 : 1;
            }
        }
        return status;
    }

    /** Takes the folder, and the number of the scene to show. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        int status = show(PackedScene.allIn(folder).get(Integer.parseInt(arguments[1])), folder);
        GlContext.beforeExit();
        System.exit(status);
    }

    private static int show(PackedScene scene, Path folder) throws IOException {
        Map<String, Path> manifest = new TreeMap<>();
        scene.manifest().forEach((name, file) -> manifest.put(name, folder.resolve(file)));
        try (Window window = Window.open(WIDTH, HEIGHT)) {
            Overlay overlay = new Overlay(window, folder, System.err::println);
            window.filterInput(overlay);
            window.add(overlay);
            window.run(
                    scene.name(),
                    new DesktopBackend(window.context(), manifest, System.err::println),
                    SceneLoader.load(folder.resolve(scene.classes()), scene.className()),
                    Long.MAX_VALUE);
            return 0;
        } catch (PlatformException fault) {
            System.err.println(fault.getMessage());
        } catch (RuntimeException | Error thrown) {
            System.err.println(SceneTraces.report(thrown));
        }
        return 1;
    }
}
