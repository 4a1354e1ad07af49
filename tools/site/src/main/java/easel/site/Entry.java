package easel.site;

import easel.build.SceneSource;
import java.text.Normalizer;
import java.util.Locale;

/**
 * A scene that is to be on the site.
 *
 * @param source its Java
 * @param ofCourse whether it is in one of the weeks' folders, or is one of the notes' figures
 * @param group the folder that holds its own, such as {@code week03} or {@code student01}. It is empty if
 *     the user named nothing above the scene's folder, since what lies there is not for the public
 * @param slug the name of its folder on the site
 */
record Entry(SceneSource source, boolean ofCourse, String group, String slug) {
    /** What progress and faults call it. */
    String label() {
        if (isFigure()) {
            return folder();
        }
        if (group.isEmpty() || ofCourse) {
            return slug.startsWith(source.name()) ? slug : source.name();
        }
        return group + "/" + source.folder().getFileName();
    }

    /** Its folder's name, where that may be shown and says more than its class's does, such as whose it is. */
    String byline() {
        return ofCourse || group.isEmpty() || isNamedAfterFolder(source)
                ? ""
                : String.valueOf(source.folder().getFileName());
    }

    /** Whether a scene's class has the name of its folder, as those that {@code easel new} makes have. */
    static boolean isNamedAfterFolder(SceneSource scene) {
        return letters(scene.name())
                .equals(letters(String.valueOf(scene.folder().getFileName())));
    }

    private static String letters(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("[^\\p{L}\\d]", "")
                .toLowerCase(Locale.ROOT);
    }

    boolean isFigure() {
        return ofCourse && group.equals(Figures.FOLDER);
    }

    String folder() {
        return (isFigure() ? Figures.FOLDER : "samples") + "/" + slug;
    }
}
