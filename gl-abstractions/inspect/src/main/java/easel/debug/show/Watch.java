package easel.debug.show;

import easel.gl.GlslType;
import easel.shaders.run.RunnableShader;
import easel.shaders.run.SourceLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A variable at one line of a shader. What is shown is the value that the line gave it the last time that it ran.
 *
 * @param sites more than one for a line such as {@code if (a) x = 1.0; else x = 2.0;}
 */
record Watch(boolean inVertexShader, List<Site> sites) {
    /** The last thing that a line gives a value to, of those whose name passes a test; null if there is none. */
    static @Nullable Watch at(RunnableShader shader, List<Site> all, SourceLine line, Predicate<String> named) {
        List<Site> sites = new ArrayList<>();
        for (Site site : all) {
            if (site.isOn(line) && named.test(site.name())) {
                sites.add(site);
            }
        }
        if (sites.isEmpty()) {
            return null;
        }
        Site last = Collections.max(sites, Comparator.comparingInt(Site::last));
        sites.removeIf(site -> !site.name().equals(last.name()) || site.type() != last.type());
        return new Watch(shader.isVertex(), sites);
    }

    String name() {
        return sites.get(0).name();
    }

    GlslType type() {
        return sites.get(0).type();
    }
}
