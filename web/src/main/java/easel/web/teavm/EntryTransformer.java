package easel.web.teavm;

import easel.web.EditingPage;
import easel.web.Entry;
import java.util.Properties;
import java.util.stream.IntStream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ChooseEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Makes each method of {@link Entry} a call to a constructor, so that a page needs no reflection or generated file. */
final class EntryTransformer implements ClassHolderTransformer {
    private final Properties properties;

    EntryTransformer(Properties properties) {
        this.properties = properties;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(Entry.class.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            String className = properties.getProperty("easel." + method.getName());
            if (className != null && method.getModifiers().remove(ElementModifier.NATIVE)) {
                ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
                ValueEmitter[] arguments = IntStream.range(0, method.parameterCount())
                        .mapToObj(i -> body.var(i + 1, method.parameterType(i)))
                        .toArray(ValueEmitter[]::new);
                construct(body, className.split(",", -1), arguments);
            }
        }
    }

    /** Of several classes, the page chooses one. */
    private static void construct(ProgramEmitter body, String[] classNames, ValueEmitter[] arguments) {
        if (classNames.length > 1) {
            ChooseEmitter choice = body.choice(body.invoke(EditingPage.class, "chosenScene", int.class));
            for (int i = 1; i < classNames.length; i++) {
                String className = classNames[i];
                choice.option(i, () -> body.construct(className, arguments).returnValue());
            }
            choice.otherwise(() -> {});
        }
        body.construct(classNames[0], arguments).returnValue();
    }
}
