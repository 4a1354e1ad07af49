package easel.web.teavm;

import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AbstractInstructionVisitor;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.RaiseInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/**
 * Checks each use of an object in a method, and leaves it to TeaVM's optimizer to drop the checks that repeat. TeaVM's own
 * pass assigns to the checked variable, and so meets the fault that {@link TryBlocks} describes.
 */
final class NullChecks extends AbstractInstructionVisitor {
    private NullChecks() {}

    static void apply(Program program) {
        NullChecks checks = new NullChecks();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                instruction.acceptVisitor(checks);
            }
        }
    }

    @Override
    public void visit(GetFieldInstruction get) {
        if (get.getInstance() != null) {
            get.setInstance(checked(get.getInstance(), get));
        }
    }

    /** The check stands alone. As part of the assignment, JavaScript would make it before it worked out the value. */
    @Override
    public void visit(PutFieldInstruction put) {
        if (put.getInstance() != null) {
            checked(put.getInstance(), put);
        }
    }

    @Override
    public void visit(InvokeInstruction call) {
        if (call.getInstance() != null && !call.getMethod().getName().equals("<init>")) {
            call.setInstance(checked(call.getInstance(), call));
        }
    }

    @Override
    public void visit(UnwrapArrayInstruction unwrap) {
        unwrap.setArray(checked(unwrap.getArray(), unwrap));
    }

    @Override
    public void visit(CloneArrayInstruction clone) {
        clone.setArray(checked(clone.getArray(), clone));
    }

    @Override
    public void visit(RaiseInstruction raise) {
        raise.setException(checked(raise.getException(), raise));
    }

    @Override
    public void visit(MonitorEnterInstruction enter) {
        enter.setObjectRef(checked(enter.getObjectRef(), enter));
    }

    private static Variable checked(Variable object, Instruction use) {
        // The first variable is this.
        if (object.getIndex() == 0) {
            return object;
        }
        NullCheckInstruction check = new NullCheckInstruction();
        check.setValue(object);
        check.setReceiver(use.getProgram().createVariable());
        check.setLocation(use.getLocation());
        use.insertPrevious(check);
        return check.getReceiver();
    }
}
