package easel.web.teavm;

import easel.web.Search;
import java.util.Objects;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Makes {@code contains} and {@code remove} ask the object that is sought whether it equals each element, as the JDK's
 * do. TeaVM's ask the element, which brings into a page the {@code equals} of every class that is in any list.
 */
final class ListSearches implements ClassHolderTransformer {
    private static final Set<String> SEARCHES = Set.of("contains", "remove");
    private static final MethodReference EQUALS =
            new MethodReference(Objects.class, "equals", Object.class, Object.class, boolean.class);
    private static final MethodReference MATCHES =
            new MethodReference(Search.class, "matches", Object.class, Object.class, boolean.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals("java.util.AbstractCollection")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (SEARCHES.contains(method.getName())) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        if (instruction instanceof InvokeInstruction call
                                && call.getMethod().equals(EQUALS)) {
                            call.setMethod(MATCHES);
                        }
                    }
                }
            }
        }
    }
}
