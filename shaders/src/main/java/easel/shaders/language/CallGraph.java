package easel.shaders.language;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which function calls which. Browsers validate every function's calls, whether or not {@code main} leads to it. */
final class CallGraph {
    private static final int LONGEST_CHAIN = 256;

    private final Faults faults;
    private final List<Function> defined = new ArrayList<>();
    private final Map<Function, Integer> chainLengths = new HashMap<>();
    private Function current = new Function("", Type.VOID, List.of());

    CallGraph(Faults faults) {
        this.faults = faults;
    }

    void enter(Function function) {
        function.defined = true;
        defined.add(function);
        current = function;
    }

    void call(Function callee, int token) {
        current.calls.putIfAbsent(callee, token);
    }

    void mention(Symbol variable) {
        variable.used = true;
        current.mentions.add(variable);
    }

    int mentionCount() {
        return current.mentions.size();
    }

    /** For a statement that does nothing: browsers drop it before they count what a shader needs of the device. */
    void discountMentionsSince(int count) {
        current.mentions.subList(count, current.mentions.size()).clear();
    }

    /** Validates the calls, and marks the variables that {@code main} leads to. */
    void check(int lastToken) {
        defined.forEach(function -> chainLength(function, new ArrayList<>()));
        List<Function> mains = defined.stream()
                .filter(function -> function.name.equals("main"))
                .toList();
        if (mains.isEmpty()) {
            faults.error(lastToken, "the shader has no 'void main() { ... }'");
        } else if (faults.isEmpty()) {
            reach(mains.get(0), new HashSet<>());
        }
    }

    private int chainLength(Function function, List<Function> callers) {
        Integer known = chainLengths.get(function);
        if (known != null) {
            return known;
        }
        callers.add(function);
        int longest = 0;
        for (Map.Entry<Function, Integer> call : function.calls.entrySet()) {
            Function callee = call.getKey();
            if (!callee.defined) {
                faults.error(call.getValue(), callee + " is declared, but has no body");
            } else if (callers.contains(callee)) {
                String cycle = callers.subList(callers.indexOf(callee), callers.size()).stream()
                        .map(caller -> caller.name + " -> ")
                        .collect(Collectors.joining());
                faults.error(call.getValue(), "GLSL has no recursion: " + cycle + callee.name + ". Use a loop");
            } else {
                int length = callers.size() < LONGEST_CHAIN ? chainLength(callee, callers) : LONGEST_CHAIN;
                if (length == LONGEST_CHAIN) {
                    faults.errorOnce(call.getValue(), "calls nest more than " + LONGEST_CHAIN + " deep");
                }
                longest = Math.max(longest, length);
            }
        }
        callers.remove(callers.size() - 1);
        chainLengths.put(function, longest + 1);
        return longest + 1;
    }

    private static void reach(Function function, Set<Function> reached) {
        if (reached.add(function)) {
            function.mentions.forEach(variable -> variable.reachable = true);
            function.calls.keySet().forEach(callee -> reach(callee, reached));
        }
    }
}
