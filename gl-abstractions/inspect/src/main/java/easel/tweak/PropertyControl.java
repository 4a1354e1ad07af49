package easel.tweak;

import easel.ShaderProperty;
import easel.gl.GlslType;
import easel.mesh.Material;

/** A control for an annotated uniform: its value in one material, or in the pipeline itself. */
final class PropertyControl extends Control {
    private final ShaderProperty property;

    PropertyControl(Object owner, String group, ShaderProperty property) {
        super(
                owner,
                group,
                property.name(),
                kindOf(property),
                property.type().components(),
                property.min(),
                property.max());
        this.property = property;
    }

    @Override
    public double get(int part) {
        return owner instanceof Material material ? material.valueOf(property, part) : property.value(part);
    }

    @Override
    void write(double[] parts) {
        if (owner instanceof Material material) {
            property.send(parts, material.uniform(property.name()));
        } else {
            property.setValue(parts);
        }
    }

    private static Kind kindOf(ShaderProperty property) {
        GlslType type = property.type();
        return type == GlslType.BOOL
                ? Kind.BOOLEAN
                : type == GlslType.INT ? Kind.INT : property.isColor() ? Kind.COLOR : Kind.FLOAT;
    }
}
