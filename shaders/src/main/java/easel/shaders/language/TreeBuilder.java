package easel.shaders.language;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects the statements of a stage as the parsers find them. */
final class TreeBuilder {
    /** The function that each call leads to, by the token of its name. */
    final Map<Integer, Function> callees = new HashMap<>();

    final Map<Function, ShaderTree.Definition> definitions = new HashMap<>();
    private final Deque<List<Statement>> open = new ArrayDeque<>();

    /** Starts with the list of global declarations open. */
    TreeBuilder() {
        open();
    }

    void open() {
        open.push(new ArrayList<>());
    }

    void add(Statement statement) {
        open.element().add(statement);
    }

    List<Statement> close() {
        return open.pop();
    }

    /** Closes the open list as a function's body. */
    void define(Function function, int nameToken, List<Symbol> parameters) {
        definitions.put(function, new ShaderTree.Definition(function.name, nameToken, parameters, close()));
    }
}
