package easel.gl.checked;

import easel.gl.EaselException;
import easel.gl.ElementName;
import easel.gl.GlslType;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.ShaderCode;
import easel.gl.Spelling;
import easel.gl.state.BlockState;
import easel.gl.state.BufferBinding;
import easel.gl.state.BufferState;
import easel.gl.state.LinkedProgram;
import easel.gl.state.UniformLocation;
import easel.gl.state.UniformState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Whether uniforms exist, take the values that they are given, and are all set by the time of a draw. */
final class UniformRules {
    private UniformRules() {}

    /** Finds a uniform, or one element of an array, by name. */
    static UniformLocation locate(LinkedProgram program, String name) {
        ElementName wanted = ElementName.parse(name);
        UniformState uniform = program.uniformsByName.get(wanted.array());
        if (uniform != null && wanted.fits(uniform.arrayLength)) {
            return new UniformLocation(program, uniform, wanted.element() * uniform.type.components());
        }
        String block = program.blockOfMember.get(wanted.array());
        boolean mayHaveIt = program.knowsDeclarations
                ? program.uniformsByName.containsKey(ShaderCode.STAND_IN)
                : isMentioned(program, name);
        if (uniform == null && block == null && mayHaveIt) {
            return new UniformLocation(program, null, 0);
        }
        String advice = block != null
                ? "That is a member of block " + block + ", so write it to a UniformBuffer."
                : uniform != null ? "It has " + uniform + "." : Spelling.suggest(name, names(program));
        throw Rule.UNIFORM_UNKNOWN.broken(program + " has no uniform \"" + name + "\". " + advice);
    }

    static int blockIndex(LinkedProgram program, String name) {
        for (int i = 0; i < program.blocks.length; i++) {
            if (program.blocks[i].name.equals(name)) {
                return i;
            }
        }
        List<String> names = new ArrayList<>();
        for (BlockState block : program.blocks) {
            names.add(block.name);
        }
        throw Rule.UNIFORM_UNKNOWN.broken(
                program + " has no uniform block \"" + name + "\". " + Spelling.suggest(name, names));
    }

    /** A setter's type and length suit the uniform. Any kind of number can set a bool, and an int sets a sampler. */
    static void requireFit(
            UniformLocation location,
            UniformState uniform,
            GlslType given,
            boolean asFloats,
            int length,
            int available) {
        GlslType type = uniform.type;
        boolean setter =
                !given.isSampler() && given.scalar() != Scalar.BOOL && asFloats == (given.scalar() == Scalar.FLOAT);
        boolean asBoolean = type.scalar() == Scalar.BOOL && given.columns() == 1 && given.rows() == type.rows();
        if (!setter || !(given == type || asBoolean || (type.isSampler() && given == GlslType.INT))) {
            throw Rule.UNIFORM_TYPE.broken(
                    location.owner + " declares " + uniform + ", and it was set as " + given + ".");
        }
        int room = uniform.floats.length + uniform.ints.length - location.start;
        if (length < 1 || length > available || length % type.components() != 0 || length > room) {
            throw Rule.UNIFORM_LENGTH.broken(location.owner + " declares " + uniform + ", and " + location.label
                    + " was given " + Math.min(length, available) + " numbers, with room for " + room + ".");
        }
    }

    static EaselException notANumber(UniformLocation location, UniformState uniform) {
        return Rule.NOT_A_NUMBER.broken(uniform + " of " + location.owner + " was given NaN.");
    }

    static void adviseIfZero(UniformLocation location, UniformState uniform, Hints hints) {
        for (float value : uniform.floats) {
            if (value != 0) {
                return;
            }
        }
        if (uniform.type == GlslType.MAT4 && uniform.arrayLength == 0 && hints.wants(Rule.ZERO_MATRIX)) {
            hints.give(Rule.ZERO_MATRIX, uniform + " of " + location.owner + " was set to all zeros.");
        }
    }

    /** Every uniform that the program uses has been given a value. An array counts as set once any element is. */
    static void requireAllSet(LinkedProgram program) {
        Set<String> set = new HashSet<>();
        int unsetSamplers = 0;
        for (UniformState uniform : program.uniforms) {
            if (uniform.written) {
                set.add(withoutIndices(uniform.name));
            } else if (uniform.type.isSampler()) {
                unsetSamplers += uniform.activeElements;
            }
        }
        // Raw GL often leaves a single sampler on unit 0, and is right to.
        boolean samplersCount = program.program.explicitBindings || unsetSamplers > 1;
        StringBuilder unset = new StringBuilder();
        for (UniformState uniform : program.uniforms) {
            if (uniform.activeElements > 0
                    && (samplersCount || !uniform.type.isSampler())
                    && set.add(withoutIndices(uniform.name))
                    && isRead(program, uniform.name)) {
                unset.append(unset.length() == 0 ? "" : ", ").append(uniform);
            }
        }
        if (unset.length() > 0) {
            throw Rule.UNIFORM_NEVER_SET.broken(program + " draws with no value for " + unset + ".");
        }
    }

    /** Every block that the program uses has enough data behind it. */
    static void validateBlocks(CheckedBuffers gl, LinkedProgram program) {
        for (BlockState block : program.blocks) {
            if (block.active) {
                BufferBinding binding = gl.mirror.blockBindings[block.binding];
                boolean unset = program.program.explicitBindings && !block.bindingSet;
                BufferState buffer = unset ? null : binding.buffer;
                if (buffer != null) {
                    CheckedCalls.requireOpen(buffer);
                    gl.requireSingleUse(buffer);
                }
                if (buffer == null || binding.reach() < block.size) {
                    throw Rule.BLOCK_UNBACKED.broken("block " + block.name + " of " + program + " needs " + block.size
                            + " bytes, and "
                            + (buffer != null
                                    ? buffer + " gives it " + binding.reach() + "."
                                    : unset
                                            ? "was given no buffer."
                                            : "binding point " + block.binding + " has no buffer."));
                }
            }
        }
    }

    /** Browsers keep every member of a struct that is used, whether or not the shaders pick that member out. */
    private static boolean isRead(LinkedProgram program, String name) {
        int dot = name.lastIndexOf('.');
        List<String> tokens = SourceScanner.tokens(dot < 0 ? "" : program.vertexSource + program.fragmentSource);
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i - 1).equals(".") && tokens.get(i).equals(name.substring(dot + 1))) {
                return true;
            }
        }
        return dot < 0;
    }

    /** Without declarations, a name that the source mentions is taken for a uniform that the compiler dropped. */
    private static boolean isMentioned(LinkedProgram program, String name) {
        for (String part : SourceScanner.tokens(withoutIndices(name))) {
            if (SourceScanner.isWord(part)
                    && !SourceScanner.mentions(program.vertexSource + "\n" + program.fragmentSource, part)) {
                return false;
            }
        }
        return true;
    }

    private static List<String> names(LinkedProgram program) {
        List<String> names = new ArrayList<>();
        for (UniformState uniform : program.uniforms) {
            names.add(uniform.name);
        }
        return names;
    }

    private static String withoutIndices(String name) {
        int open = name.indexOf('[');
        int close = name.indexOf(']');
        return open < 0 || close < open ? name : name.substring(0, open) + withoutIndices(name.substring(close + 1));
    }
}
