package easel.rules;

import easel.gl.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The broken scenes. The first for each rule is its example in docs/rules.md. */
public final class Gallery {
    private final List<Mistake> mistakes = new ArrayList<>();

    private Gallery() {}

    public static List<Mistake> all() {
        Gallery gallery = new Gallery();
        ShaderMistakes.addTo(gallery);
        VertexMistakes.addTo(gallery);
        TextureMistakes.addTo(gallery);
        FramebufferMistakes.addTo(gallery);
        StateMistakes.addTo(gallery);
        ObjectMistakes.addTo(gallery);
        return gallery.mistakes;
    }

    void add(Rule rule, String title, String names, Consumer<Kit> draw) {
        mistakes.add(new Mistake(rule, title, names, draw));
    }
}
