package easel.build.script;

import easel.web.teavm.ClassLibrary;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;

/** The classes of one compilation: the scene's are parsed now, and the others probably have been. */
final class PageClasses extends AbstractDependencyListener implements ClassHolderSource {
    private final SceneClasses files;
    private final ClassLibrary own;
    private final ClassHolderSource library;
    private boolean analyzed;

    PageClasses(SceneClasses files, ParsedLibrary parsed) {
        this.files = files;
        own = ClassLibrary.forCompiling(files, files::isOwn);
        // A project's library may bring its own replacements for the class library.
        library = files.hasLibraries() ? own : parsed.classes();
    }

    @Override
    public @Nullable ClassHolder get(String name) {
        // Once it knows what is reachable, TeaVM reads every class that a signature names, and throws their code away.
        // That would be nearly all of JOML.
        if (analyzed && name.startsWith("org.joml.")) {
            return own.withoutCode(name);
        }
        return (files.isOwn(name) ? own : library).get(name);
    }

    @Override
    public void complete() {
        analyzed = true;
    }
}
