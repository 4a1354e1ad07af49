package easel.web.teavm;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;

/**
 * TeaVM takes a call on a final class to be reachable, and any other call only if an instance can reach it. So Easel's
 * classes lose that modifier, and a page holds no methods of a class that it never makes. Without this, hello-triangle's
 * script is 27% larger.
 */
final class FinalClasses implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().startsWith("easel.")) {
            type.getModifiers().remove(ElementModifier.FINAL);
        }
    }
}
