package easel.shaders.language;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One overload of a function that the shader declares. */
final class Function {
    final String name;
    final Type result;
    final List<Symbol> parameters;
    final List<Type> parameterTypes;
    /** The functions that it calls, each with the token of the first call. */
    final Map<Function, Integer> calls = new LinkedHashMap<>();

    final List<Symbol> mentions = new ArrayList<>();
    boolean defined;

    Function(String name, Type result, List<Symbol> parameters) {
        this.name = name;
        this.result = result;
        this.parameters = parameters;
        this.parameterTypes = parameters.stream().map(Symbol::type).toList();
    }

    static String signature(String name, List<Type> types) {
        return types.stream().map(Type::toString).collect(Collectors.joining(", ", name + "(", ")"));
    }

    @Override
    public String toString() {
        return signature(name, parameterTypes);
    }
}
