package easel.shaders.link;

import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.ShaderCode;
import easel.gl.Variable;
import easel.shaders.language.Stage;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists a stage's declarations as GL names them: structs member by member, and arrays of them element by element. */
public final class Declarations {
    private Declarations() {}

    /** The stage as it travels to a backend. */
    public static ShaderCode code(Stage stage) {
        List<BlockLayout> blocks = new ArrayList<>();
        for (Symbol block : stage.blocks()) {
            BlockLayout layout = Std140.layout(block);
            elementNames(block.name(), block.type())
                    .forEach(name -> blocks.add(new BlockLayout(name, layout.size(), layout.members())));
        }
        boolean vertex = stage.kind() == Gl.VERTEX_SHADER;
        return new ShaderCode(
                stage.name(),
                stage.kind(),
                stage.source(),
                variables(stage.uniforms(), -1),
                List.copyOf(blocks),
                vertex ? variables(stage.inputs(), -1) : List.of(),
                vertex ? List.of() : variables(stage.outputs(), 0),
                Stream.concat(stage.uniforms().stream(), (vertex ? stage.inputs() : stage.outputs()).stream())
                        .filter(Symbol::isReachable)
                        .map(Symbol::name)
                        .toList(),
                stage.uniforms().stream()
                        .flatMap(uniform -> lowpSamplers(uniform.name(), uniform))
                        .toList());
    }

    private static Stream<String> lowpSamplers(String name, Symbol variable) {
        Type type = variable.type();
        if (!type.holds(GlslType::isSampler)) {
            return Stream.empty();
        } else if (type.basic() != null) {
            return variable.precision().equals("lowp") ? Stream.of(name) : Stream.empty();
        }
        return elementNames(name, type).stream()
                .flatMap(element ->
                        type.members().stream().flatMap(member -> lowpSamplers(element + "." + member.name(), member)));
    }

    static List<Variable> variables(List<Symbol> symbols, int defaultLocation) {
        List<Variable> variables = new ArrayList<>();
        for (Symbol symbol : symbols) {
            add(variables, symbol.name(), symbol.type(), Math.max(symbol.location(), defaultLocation));
        }
        return List.copyOf(variables);
    }

    private static void add(List<Variable> variables, String name, Type type, int location) {
        if (type.basic() != null) {
            variables.add(new Variable(name, type.basic(), type.arrayLength(), location));
            return;
        }
        for (String element : elementNames(name, type)) {
            type.members().forEach(member -> add(variables, element + "." + member.name(), member.type(), -1));
        }
    }

    static List<String> elementNames(String name, Type type) {
        return type.isArray()
                ? IntStream.range(0, type.arrayLength())
                        .mapToObj(index -> name + "[" + index + "]")
                        .toList()
                : List.of(name);
    }
}
