package easel.web.teavm;

import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** A part of the inspector or of the class library that a published page does without. The methods that lead there are emptied. */
public enum Omission implements ClassHolderTransformer {
    /** For shaders with no annotated sampler. */
    DEFAULT_TEXTURES("easel.ShaderProperties.defaultTexture easel.tweak.Walk.addTexture"),
    /** For shaders with no annotated uniform. */
    PROPERTIES("easel.ShaderProperties.declare easel.tweak.Walk.addPipelines easel.tweak.Walk.addProperties"),
    /** For a scene with no file of saved values. */
    SAVED_VALUES("easel.tweak.Inspector.readFile easel.tweak.Tweaks.load easel.tweak.Tweaks.findProblems"),
    /** For a scene with no tweaks. */
    PANEL("easel.web.InspectorPanel.show"),
    /** For a scene with no tweaks and no camera, which has only its clock to take to a new context. */
    INSPECTOR("easel.web.WebBackend.setupStarts easel.web.WebBackend.setupEnded easel.web.PageScene.carryState"),
    /** For a scene with no maps or sets of its own. Easel's have few keys, and no order that shows. */
    BUCKET_TREES("java.util.HashMap.plantTree");

    private final String methods;

    Omission(String methods) {
        this.methods = methods;
    }

    /** The compiler property whose presence asks for this. */
    public String property() {
        return "easel.omit." + name();
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (String name : List.of(methods.split(" "))) {
            if (name.substring(0, name.lastIndexOf('.')).equals(type.getName())) {
                MethodHolder method = type.getMethods().stream()
                        .filter(candidate -> name.endsWith("." + candidate.getName()))
                        .findFirst()
                        .orElseThrow(() -> new IllegalStateException(name + " is no longer there to be emptied"));
                empty(method, ProgramEmitter.create(method, context.getHierarchy()));
            }
        }
    }

    private static void empty(MethodHolder method, ProgramEmitter body) {
        ValueType result = method.getResultType();
        if (result == ValueType.VOID) {
            body.exit();
        } else if (result instanceof ValueType.Array array) {
            body.constructArray(array.getItemType(), 0).returnValue();
        } else if (result.isObject(String.class)) {
            body.constant("").returnValue();
        } else {
            body.constantNull(result).returnValue();
        }
    }
}
