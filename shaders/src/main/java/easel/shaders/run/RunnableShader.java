package easel.shaders.run;

import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.shaders.language.ShaderTree;
import easel.shaders.language.Symbol;
import easel.shaders.link.Std140;
import easel.shaders.preprocessor.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** One stage, read once and ready to be run many times by an {@link Interpreter}. */
public final class RunnableShader {
    /** The layout of each uniform block, by the block's name. */
    final Map<String, BlockLayout> layouts = new HashMap<>();
    /** The block of each member that is used without an instance name. */
    final Map<Symbol, String> blockOfMember = new HashMap<>();

    private final String name;
    private final int stage;
    private final Source source;
    private final ShaderTree tree;
    private final Set<String> words = new HashSet<>();

    /** Reads the text that a driver has compiled, with its includes in place. */
    public RunnableShader(String name, int stage, String text) {
        this.name = name;
        this.stage = stage;
        source = new Source(name, stage, text);
        tree = ShaderTree.read(stage, source.preprocessed, Evaluator.ofConstants(source));
        for (Symbol block : tree.blocks()) {
            layouts.put(block.name(), Std140.layout(block));
            block.type().members().forEach(member -> blockOfMember.put(member, block.name()));
        }
        for (Token token : source.preprocessed.tokens()) {
            words.add(token.text());
        }
    }

    /** What messages call it, usually its file. */
    public String name() {
        return name;
    }

    /** Whether it is a vertex shader, and no fragment shader. */
    public boolean isVertex() {
        return stage == Gl.VERTEX_SHADER;
    }

    /** Its text. */
    public Source source() {
        return source;
    }

    /** Its declarations and statements. */
    public ShaderTree tree() {
        return tree;
    }

    /** Whether its code has a word anywhere, such as {@code discard}. */
    public boolean mentions(String word) {
        return words.contains(word);
    }
}
