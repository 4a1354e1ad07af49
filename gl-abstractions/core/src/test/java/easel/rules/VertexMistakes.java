package easel.rules;

import easel.Attribute;
import easel.IndexBuffer;
import easel.Pipeline;
import easel.Shader;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import java.nio.FloatBuffer;

/** Mistakes with buffers, attributes and the ranges of draws. */
final class VertexMistakes {
    private static final String CELLS = "in ivec2 cell; void main() { gl_Position = vec4(cell, 0, 1); }";
    private static final String INSTANCED =
            "layout(location = 1) in mat2 model; void main() { gl_Position = vec4(model); }";
    private static final String MOVE = "in vec2 position; out vec2 moved; void main() { moved = position; }";

    private VertexMistakes() {}

    static void addTo(Gallery gallery) {
        buffers(gallery);
        attributes(gallery);
        kinds(gallery);
        draws(gallery);
        captures(gallery);
    }

    private static void buffers(Gallery gallery) {
        gallery.add(Rule.BUFFER_KIND, "vertices bound as indices", "\"corners\"|ELEMENT_ARRAY_BUFFER", kit -> {
            kit.gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, kit.corners().handle()); // <-
        });
        gallery.add(Rule.BUFFER_KIND, "indices copied to vertices", "\"order\"|\"corners\"", kit -> {
            kit.gl.bindBuffer(
                    Gl.COPY_READ_BUFFER,
                    IndexBuffer.of(kit.gpu, 0, 1, 2).label("order").handle());
            kit.gl.bindBuffer(Gl.COPY_WRITE_BUFFER, kit.corners().handle());
            kit.gl.copyBufferSubData(Gl.COPY_READ_BUFFER, Gl.COPY_WRITE_BUFFER, 0, 0, 4); // <-
        });
        gallery.add(Rule.BUFFER_RANGE, "an update past the end", "\"corners\"|16 bytes|24", kit -> {
            kit.corners().update(4, new float[4], 4); // <-
        });
        gallery.add(Rule.BUFFER_RANGE, "bytes counted for elements, raw", "\"corners\"|24 elements|6", kit -> {
            kit.rawTriangle();
            kit.gl.bufferSubData(Gl.ARRAY_BUFFER, 0, Kit.CORNERS, 0, 24); // <-
        });
        gallery.add(Rule.BUFFER_RANGE, "a copy onto itself, raw", "\"corners\"|offset 0|offset 4", kit -> {
            kit.rawTriangle();
            kit.gl.copyBufferSubData(Gl.ARRAY_BUFFER, Gl.ARRAY_BUFFER, 0, 4, 8); // <-
        });
        gallery.add(Rule.ARRAY_TYPE, "an NIO buffer", "NIO", kit -> {
            kit.rawTriangle();
            kit.gl.bufferData(Gl.ARRAY_BUFFER, FloatBuffer.wrap(Kit.CORNERS), Gl.STATIC_DRAW); // <-
        });
        gallery.add(Rule.ARRAY_TYPE, "floats for indices", "\"order\"|float[]", kit -> {
            kit.buffer("order", Gl.ELEMENT_ARRAY_BUFFER, new int[3]);
            kit.gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, new float[3], Gl.STATIC_DRAW); // <-
        });
        gallery.add(Rule.ARRAY_TYPE, "floats for 8-bit texels", "\"crate\"|byte[]|float[]", kit -> {
            kit.texture(Format.RGBA8).upload(new float[64]); // <-
        });
        gallery.add(Rule.BAD_VALUE, "an index that passed through a short", "-25536|short", kit -> {
            IndexBuffer.of(kit.gpu, 0, 1, (short) 40000); // <-
        });
    }

    private static void attributes(Gallery gallery) {
        gallery.add(Rule.VERTEX_LAYOUT, "an attribute left off the list", "\"corners\"|24 bytes|16", kit -> {
            kit.input().perVertex(kit.corners(), Attribute.vec4(0)); // <-
        });
        gallery.add(Rule.VERTEX_LAYOUT, "a stride in floats, raw", "location 0|stride 5|12 bytes", kit -> {
            kit.rawTriangle();
            kit.gl.vertexAttribPointer(0, 3, Gl.FLOAT, false, 5, 0); // <-
        });
        gallery.add(Rule.VERTEX_LAYOUT, "an offset in floats, raw", "location 1|offset 3", kit -> {
            kit.rawTriangle();
            kit.gl.vertexAttribPointer(1, 2, Gl.FLOAT, false, 20, 3); // <-
        });
        gallery.add(Rule.VERTEX_LAYOUT, "a stride beyond 255, raw", "stride 256", kit -> {
            kit.rawTriangle();
            kit.gl.vertexAttribPointer(0, 2, Gl.FLOAT, false, 256, 0); // <-
        });
        gallery.add(Rule.VERTEX_LAYOUT, "a location inside a matrix", "\"triangle\"|location 2", kit -> {
            kit.input().perInstance(VertexBuffer.ofFloats(kit.gpu, 20), Attribute.mat4(1), Attribute.vec4(2)); // <-
        });
        gallery.add(
                Rule.ATTRIBUTE_NOT_FED, "locations that differ", "vec2 position|[0]|[1]|\"lit\"|\"triangle\"", kit -> {
                    VertexInput triangle = kit.input().perVertex(kit.corners(), Attribute.vec2(1));
                    kit.pipeline(Kit.PLACE, Kit.GREEN).draw(triangle); // <-
                });
        gallery.add(Rule.ATTRIBUTE_NOT_FED, "never enabled, raw", "vec2 position|enableVertexAttribArray", kit -> {
            kit.program(Kit.PLACE, Kit.GREEN);
            kit.buffer("corners", Gl.ARRAY_BUFFER, Kit.CORNERS);
            kit.gl.vertexAttribPointer(0, 2, Gl.FLOAT, false, 0, 0);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.ATTRIBUTE_NOT_FED, "enabled without a buffer, raw", "location 1|\"triangle\"", kit -> {
            kit.program(Kit.PLACE, Kit.GREEN);
            kit.rawTriangle();
            kit.gl.enableVertexAttribArray(1);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.ATTRIBUTE_NOT_FED, "an input that only some drivers drop", "vec3 normal", kit -> {
            String vertex =
                    "in vec4 at; in vec3 normal; out vec3 unread; void main() { gl_Position = at; unread = normal; }";
            kit.pipeline(vertex, Kit.GREEN).draw(kit.triangle()); // <-
        });
    }

    private static void kinds(Gallery gallery) {
        gallery.add(Rule.ATTRIBUTE_TYPE, "floats for an int input", "ivec2 cell|float", kit -> {
            kit.pipeline(CELLS, Kit.GREEN).draw(kit.triangle()); // <-
        });
        gallery.add(Rule.ATTRIBUTE_TYPE, "unsigned values for an int input, raw", "ivec2 cell|unsigned", kit -> {
            kit.program(CELLS, Kit.GREEN);
            kit.rawTriangle();
            kit.gl.vertexAttribIPointer(0, 2, Gl.UNSIGNED_INT, 0, 0);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.MATRIX_ATTRIBUTE, "a matrix in one location", "mat2 model|location 2", kit -> {
            VertexInput input = kit.triangle().perInstance(kit.corners(), Attribute.vec2(1));
            kit.pipeline(INSTANCED, Kit.GREEN).drawInstanced(input, 1); // <-
        });
        gallery.add(
                Rule.MATRIX_ATTRIBUTE, "a divisor on one column, raw", "mat2 model|location 2|per instance", kit -> {
                    kit.program(INSTANCED, Kit.GREEN);
                    kit.input()
                            .perVertex(
                                    kit.corners(),
                                    Attribute.vec2(1).at(0),
                                    Attribute.vec2(2).at(0));
                    kit.gl.vertexAttribDivisor(1, 1);
                    kit.gl.drawArraysInstanced(Gl.TRIANGLES, 0, 3, 1); // <-
                });
    }

    private static void draws(Gallery gallery) {
        gallery.add(Rule.DRAW_RANGE, "floats counted as vertices", "6 vertices|\"triangle\"|3", kit -> {
            kit.pipeline(Kit.PLACE, Kit.GREEN).draw(kit.triangle(), 0, Kit.CORNERS.length); // <-
        });
        gallery.add(Rule.DRAW_RANGE, "indices counted from 1", "\"order\"|index 3|3 vertices", kit -> {
            VertexInput input =
                    kit.triangle().indices(IndexBuffer.of(kit.gpu, 1, 2, 3).label("order"));
            kit.pipeline(Kit.PLACE, Kit.GREEN).draw(input); // <-
        });
        gallery.add(Rule.DRAW_RANGE, "too many instances", "2 instances|\"triangle\"|1", kit -> {
            VertexInput input =
                    kit.triangle().perInstance(VertexBuffer.ofFloats(kit.gpu, 4), Attribute.vec2(1), Attribute.vec2(2));
            kit.pipeline(INSTANCED, Kit.GREEN).drawInstanced(input, 2); // <-
        });
        gallery.add(Rule.DRAW_RANGE, "shorts drawn as ints, raw", "\"order\"|4 bytes|6 bytes", kit -> {
            kit.program(Kit.GREEN);
            kit.buffer("order", Gl.ELEMENT_ARRAY_BUFFER, new short[] {0, 1, 2});
            kit.gl.drawElements(Gl.TRIANGLES, 3, Gl.UNSIGNED_INT, 0); // <-
        });
        gallery.add(Rule.DRAW_RANGE, "an offset in indices, raw", "\"order\"|byte 3|multiple of 2", kit -> {
            kit.program(Kit.GREEN);
            kit.buffer("order", Gl.ELEMENT_ARRAY_BUFFER, new short[6]);
            kit.gl.drawElements(Gl.TRIANGLES, 3, Gl.UNSIGNED_SHORT, 3); // <-
        });
        gallery.add(Rule.DRAW_RANGE, "an index that no GPU takes, raw", "\"order\"|index 2147483647", kit -> {
            kit.program(Kit.GREEN);
            kit.buffer("order", Gl.ELEMENT_ARRAY_BUFFER, new int[] {0, 1, Integer.MAX_VALUE});
            kit.gl.drawElements(Gl.TRIANGLES, 3, Gl.UNSIGNED_INT, 0); // <-
        });
        gallery.add(Rule.NO_INDEX_BUFFER, "bound before the vertex array", "\"triangle\"", kit -> {
            kit.program(Kit.PLACE, Kit.GREEN);
            kit.buffer("order", Gl.ELEMENT_ARRAY_BUFFER, new short[] {0, 1, 2});
            kit.rawTriangle();
            kit.gl.drawElements(Gl.TRIANGLES, 3, Gl.UNSIGNED_SHORT, 0); // <-
        });
        gallery.add(Rule.BAD_VALUE, "a misspelled input's location, raw", "enableVertexAttribArray|-1", kit -> {
            int location = kit.gl.getAttribLocation(kit.program(Kit.PLACE, Kit.GREEN), "positon");
            kit.gl.enableVertexAttribArray(location); // <-
        });
    }

    private static void captures(Gallery gallery) {
        gallery.add(Rule.TRANSFORM_FEEDBACK, "too small a buffer", "3 vertices|\"next\"|2", kit -> {
            VertexBuffer next = VertexBuffer.ofFloats(kit.gpu, 4).label("next");
            mover(kit).capture(kit.triangle(), next); // <-
        });
        gallery.add(Rule.TRANSFORM_FEEDBACK, "nothing to capture, raw", "\"raw\"|no outputs", kit -> {
            kit.program(Kit.GREEN);
            kit.gl.beginTransformFeedback(Gl.POINTS); // <-
        });
        gallery.add(Rule.TRANSFORM_FEEDBACK, "another primitive, raw", "POINTS|beginTransformFeedback", kit -> {
            kit.program(MOVE, Kit.GREEN, "moved");
            kit.rawTriangle();
            kit.gl.bindBufferBase(
                    Gl.TRANSFORM_FEEDBACK_BUFFER, 0, kit.buffer("next", Gl.TRANSFORM_FEEDBACK_BUFFER, new float[6]));
            kit.gl.beginTransformFeedback(Gl.POINTS);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.FEEDBACK_BUFFER_IN_USE, "captured in place", "\"corners\"|\"triangle\"", kit -> {
            VertexBuffer corners = kit.corners();
            mover(kit).capture(kit.input().perVertex(corners, Attribute.vec2(0)), corners); // <-
        });
        gallery.add(Rule.FEEDBACK_BUFFER_IN_USE, "still bound from its upload, raw", "\"next\"|ARRAY_BUFFER", kit -> {
            kit.program(MOVE, Kit.GREEN, "moved");
            kit.gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, kit.buffer("next", Gl.ARRAY_BUFFER, new float[6]));
            kit.gl.beginTransformFeedback(Gl.POINTS); // <-
        });
        gallery.add(Rule.FEEDBACK_BUFFER_IN_USE, "bound twice, raw", "\"next\"|0 and 1", kit -> {
            kit.program(MOVE, Kit.GREEN, "moved");
            int next = kit.buffer("next", Gl.TRANSFORM_FEEDBACK_BUFFER, new float[6]);
            kit.gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, next);
            kit.gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 1, next);
            kit.gl.beginTransformFeedback(Gl.POINTS); // <-
        });
    }

    private static Pipeline mover(Kit kit) {
        return Pipeline.capturing(
                kit.gpu,
                Shader.vertex(kit.gpu, Kit.HEADER + MOVE),
                Shader.fragment(kit.gpu, Kit.HEADER + Kit.GREEN),
                "moved");
    }
}
