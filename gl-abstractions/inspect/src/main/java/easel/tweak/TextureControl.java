package easel.tweak;

import easel.ShaderProperty;
import easel.Texture;
import easel.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A control for an annotated sampler. It names the scene's texture, and can put a plain one in its place. */
final class TextureControl extends Control {
    private final ShaderProperty property;
    private final String[] choices;
    private Texture own;
    private @Nullable Texture plain;
    private int chosen;

    private TextureControl(Object owner, String group, ShaderProperty property, Texture own, String[] choices) {
        super(owner, group, property.name(), Kind.CHOICE, 1, 0, choices.length - 1);
        this.property = property;
        this.own = own;
        this.choices = choices;
    }

    /** The first choice is the texture that the sampler has now. */
    static TextureControl of(Object owner, String group, ShaderProperty property, Texture own) {
        List<String> choices = new ArrayList<>();
        for (String name : new String[] {own.label(), "white", "black", "gray", "normal"}) {
            if (!choices.contains(name)) {
                choices.add(name);
            }
        }
        return new TextureControl(owner, group, property, own, choices.toArray(new String[0]));
    }

    static @Nullable Texture textureOf(Object owner, ShaderProperty property) {
        return owner instanceof Material material ? material.textureOf(property) : property.texture();
    }

    @Override
    public String[] choices() {
        return choices;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public double get(int part) {
        return textureOf(owner, property) == plain ? chosen : 0;
    }

    @Override
    void write(double[] parts) {
        Texture present = textureOf(owner, property);
        // The scene may have set another since.
        if (present != null && get(0) == 0) {
            own = present;
        }
        chosen = (int) parts[0];
        plain = chosen == 0 ? null : property.textureNamed(choices[chosen]);
        Texture texture = plain == null ? own : plain;
        if (owner instanceof Material material) {
            material.setTexture(property.name(), texture);
        } else {
            property.setTexture(texture);
        }
    }
}
