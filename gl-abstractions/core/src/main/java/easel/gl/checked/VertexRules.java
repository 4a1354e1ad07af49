package easel.gl.checked;

import easel.gl.EaselException;
import easel.gl.GlNames;
import easel.gl.Rule;
import easel.gl.Variable;
import easel.gl.state.AttributeState;
import easel.gl.state.BufferState;
import easel.gl.state.IndexCopy;
import easel.gl.state.LinkedProgram;
import easel.gl.state.VertexArrayState;

/** Whether a vertex array feeds a program's inputs, and how many vertices and instances it can feed. */
final class VertexRules {
    /** Browsers guarantee indices below 2^24, and real ones go well past this. */
    private static final int MOST_VERTICES = 1 << 28;

    private static final int GUARANTEED_VERTICES = 1 << 24;

    private VertexRules() {}

    /** Validates the bound vertex array, and works out the limits that the checks below use. */
    static void validate(CheckedBuffers gl, LinkedProgram program) {
        VertexArrayState vertices = gl.mirror.vertexArray;
        for (int location = 0; location < vertices.locationsUsed; location++) {
            AttributeState attribute = vertices.attributes[location];
            if (attribute.enabled) {
                if (attribute.buffer == null) {
                    throw Rule.ATTRIBUTE_NOT_FED.broken(
                            "location " + location + " of " + vertices + " is enabled, but has no buffer.");
                }
                CheckedCalls.requireOpen(attribute.buffer);
                gl.requireSingleUse(attribute.buffer);
            }
        }
        int vertexLimit = MOST_VERTICES;
        int instanceLimit = Integer.MAX_VALUE;
        for (Variable input : program.inputs) {
            for (int column = 0; column < input.type().columns(); column++) {
                AttributeState attribute = requireFed(program, input, vertices, input.location() + column);
                if (attribute.divisor == 0) {
                    vertexLimit = Math.min(vertexLimit, attribute.capacity());
                } else {
                    instanceLimit = (int) Math.min(instanceLimit, (double) attribute.capacity() * attribute.divisor);
                }
            }
        }
        vertices.vertexLimit = vertexLimit;
        vertices.instanceLimit = instanceLimit;
        vertices.safeCount = -1;
        vertices.validInputKinds = program.inputKinds;
        vertices.validColumns = program.furtherColumns;
    }

    static void requireVertices(VertexArrayState vertices, int first, int count, int instances) {
        if (count > 0 && count > vertices.vertexLimit - first) {
            throw Rule.DRAW_RANGE.broken(count + " vertices are drawn from vertex " + first + ", and " + vertices
                    + " holds " + vertices.vertexLimit + ".");
        }
        requireInstances(vertices, instances);
    }

    static void requireIndices(
            VertexArrayState vertices, int width, int offset, int count, int instances, Hints hints) {
        BufferState buffer = vertices.indexBuffer;
        IndexCopy indices = buffer == null ? null : buffer.indices;
        if (buffer == null || indices == null) {
            throw Rule.NO_INDEX_BUFFER.broken("an indexed draw uses " + vertices + ", which has no index buffer.");
        }
        CheckedCalls.requireOpen(buffer);
        boolean misaligned = (offset & (width - 1)) != 0;
        if (misaligned || offset + (double) count * width > buffer.size) {
            throw Rule.DRAW_RANGE.broken(
                    count + " indices of " + width + " bytes are drawn from byte " + offset + " of " + buffer
                            + (misaligned
                                    ? ". The offset must be a multiple of " + width + "."
                                    : ", which has " + buffer.size + " bytes."));
        }
        if (indices.largest(width) >= Math.min(vertices.vertexLimit, GUARANTEED_VERTICES)) {
            int largest = indices.largest(width, offset, count);
            if (largest >= vertices.vertexLimit) {
                throw Rule.DRAW_RANGE.broken(buffer + " has the index " + largest + ", and " + vertices + " holds "
                        + vertices.vertexLimit + " vertices.");
            }
            if (largest >= GUARANTEED_VERTICES && hints.wants(Rule.BEYOND_GUARANTEE)) {
                hints.give(
                        Rule.BEYOND_GUARANTEE,
                        buffer + " has the index " + largest + ", and only 24 bits are guaranteed.");
            }
        }
        requireInstances(vertices, instances);
    }

    private static void requireInstances(VertexArrayState vertices, int instances) {
        if (instances > vertices.instanceLimit) {
            throw Rule.DRAW_RANGE.broken(
                    instances + " instances are drawn, and " + vertices + " holds " + vertices.instanceLimit + ".");
        }
    }

    private static AttributeState requireFed(
            LinkedProgram program, Variable input, VertexArrayState vertices, int location) {
        AttributeState attribute = vertices.attributes[location];
        if (location > input.location()
                && (!attribute.enabled || attribute.divisor != vertices.attributes[input.location()].divisor)) {
            throw broken(
                    Rule.MATRIX_ATTRIBUTE,
                    program,
                    input,
                    vertices,
                    "has a column at location " + location + " that is not fed like its first");
        }
        if (!attribute.enabled) {
            throw broken(
                    Rule.ATTRIBUTE_NOT_FED,
                    program,
                    input,
                    vertices,
                    attribute.buffer == null
                            ? "finds nothing at location " + location
                            : "needs enableVertexAttribArray(" + location + ")");
        }
        if (attribute.scalar != input.type().scalar()) {
            throw broken(Rule.ATTRIBUTE_TYPE, program, input, vertices, "is fed " + attribute.scalar + " values");
        }
        return attribute;
    }

    /** Says what is wrong with an input, and shows both layouts. */
    private static EaselException broken(
            Rule rule, LinkedProgram program, Variable input, VertexArrayState vertices, String fault) {
        StringBuilder text = new StringBuilder(
                "input " + input.type() + " " + input.name() + " " + fault + ".\n  " + program + " reads:");
        for (Variable each : program.inputs) {
            text.append(" [" + each.location() + "] " + each.type() + " " + each.name());
        }
        text.append("\n  " + vertices + " gives:");
        int before = text.length();
        for (int location = 0; location < vertices.locationsUsed; location++) {
            AttributeState attribute = vertices.attributes[location];
            if (attribute.enabled) {
                text.append(" [" + location + "] " + attribute.size + " x " + GlNames.of(attribute.type)
                        + (attribute.divisor > 0 ? " per instance" : ""));
            }
        }
        return rule.broken(text.length() == before ? text + " nothing" : text.toString());
    }
}
