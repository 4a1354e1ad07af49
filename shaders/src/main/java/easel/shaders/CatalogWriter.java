package easel.shaders;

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

    /** Adds one variant of one stage; {@code vertices} are those that a fragment stage pairs with. */
    void add(ShaderCode code, List<String> defines, List<String> vertices) {
        list(defines, this::text);
        list(vertices, this::text);
        text(code.name());
        number(code.stage());
        text(code.source());
        list(code.uniforms(), this::variable);
        list(code.blocks(), this::block);
        list(code.inputs(), this::variable);
        list(code.outputs(), this::variable);
        list(code.used(), this::text);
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
        int rest = value;
        while (rest > 0x7f) {
            bytes.write(rest | 0x80);
            rest >>>= 7;
        }
        bytes.write(rest);
    }
}
