package easel.shaders;

import easel.assets.PropertyCode;
import easel.assets.ShaderCatalog;
import easel.gl.BlockLayout;
import easel.gl.ShaderCode;
import easel.gl.Variable;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.Consumer;

/** Writes what {@link ShaderCatalog} reads. */
final class CatalogWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private int numbers;

    /** Adds one variant of one stage; {@code vertices} are those that a fragment stage pairs with. */
    void add(String name, ShaderCode code, List<String> defines, List<String> vertices, List<PropertyCode> properties) {
        list(defines, this::text);
        list(vertices, this::text);
        text(name);
        number(code.stage());
        text(code.source());
        list(code.uniforms(), this::variable);
        list(code.blocks(), this::block);
        list(code.inputs(), this::variable);
        list(code.outputs(), this::variable);
        list(code.used(), this::text);
        list(code.lowpSamplers(), this::text);
        // With the count of their numbers first, they read as a text, which a page that has none can skip.
        CatalogWriter inner = new CatalogWriter();
        inner.list(properties, inner::property);
        number(inner.numbers);
        bytes.write(inner.toBytes(), 0, inner.bytes.size());
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }

    private void variable(Variable variable) {
        text(variable.name());
        number(variable.type().glConstant());
        number(variable.arrayLength());
        number(variable.location() + 1);
    }

    private void property(PropertyCode property) {
        text(property.name());
        number(property.type().glConstant());
        number(property.value().length);
        for (double component : property.value()) {
            floatBits((float) component);
        }
        floatBits(property.min());
        floatBits(property.max());
        number(property.color() ? 1 : 0);
        text(property.texture());
    }

    private void floatBits(float value) {
        number(Float.floatToIntBits(value) >>> 16);
        number(Float.floatToIntBits(value) & 0xFFFF);
    }

    private void block(BlockLayout block) {
        text(block.name());
        number(block.size());
        list(block.members(), member -> {
            text(member.name());
            number(member.type().glConstant());
            number(member.arrayLength());
            number(member.offset());
            number(member.rowMajor() ? 1 : 0);
        });
    }

    private <T> void list(List<T> items, Consumer<T> writer) {
        number(items.size());
        items.forEach(writer);
    }

    private void text(String text) {
        number(text.length());
        text.chars().forEach(this::number);
    }

    private void number(int value) {
        numbers++;
        int rest = value;
        while (rest > 0x7f) {
            bytes.write(rest | 0x80);
            rest >>>= 7;
        }
        bytes.write(rest);
    }
}
