package easel.web.teavm;

import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;

/** Declares the methods whose calls the plugin writes as plain JavaScript. */
final class Natives {
    private Natives() {}

    /** Adds a static method with no body. */
    static void add(ClassHolder type, MethodReference reference) {
        MethodHolder method = new MethodHolder(reference.getDescriptor());
        method.getModifiers().add(ElementModifier.STATIC);
        method.getModifiers().add(ElementModifier.NATIVE);
        type.addMethod(method);
    }
}
