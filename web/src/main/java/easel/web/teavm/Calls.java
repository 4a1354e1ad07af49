package easel.web.teavm;

import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Puts calls of static methods into a program. */
final class Calls {
    private Calls() {}

    /** Calls a method just before an instruction, on the same Java line. */
    static InvokeInstruction before(Instruction next, MethodReference method, Variable... arguments) {
        InvokeInstruction call = at(next, method, arguments);
        next.insertPrevious(call);
        return call;
    }

    /** The same, just after one. */
    static InvokeInstruction after(Instruction previous, MethodReference method, Variable... arguments) {
        InvokeInstruction call = at(previous, method, arguments);
        previous.insertNext(call);
        return call;
    }

    private static InvokeInstruction at(Instruction place, MethodReference method, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        call.setLocation(place.getLocation());
        if (method.getReturnType() != ValueType.VOID) {
            call.setReceiver(place.getProgram().createVariable());
        }
        return call;
    }
}
