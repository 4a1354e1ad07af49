package easel.site;

import easel.build.BuiltScene;
import easel.build.SceneFiles;
import easel.build.publish.Page;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scene that has been built for the site.
 *
 * @param entry which scene it is
 * @param page the page that runs it, which the site shows in a frame
 * @param description its class's Javadoc
 * @param scene what it was built into
 * @param listings its Java and GLSL by file, in the order that they are shown
 * @param unsolved whether it runs as its starter does, for an exam
 */
record Demo(
        Entry entry, Page page, String description, BuiltScene scene, Map<Path, Listing> listings, boolean unsolved) {
    /** Those that it uses, and those that were left out. */
    SceneFiles files() {
        return scene.files();
    }

    String title() {
        return page.title();
    }

    String summary() {
        return entry.source().summary();
    }

    /** The page that has it beside its code. */
    String address() {
        return entry.folder() + "/" + Page.INDEX;
    }

    String runningFolder() {
        return entry.folder() + "/demo";
    }

    String running() {
        return runningFolder() + "/" + Page.INDEX;
    }

    @Nullable
    String picture() {
        return page.poster() == null ? null : runningFolder() + "/" + Page.POSTER;
    }
}
