package easel.conformance.rules;

import easel.gl.DataTypes;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.gl.Variable;
import easel.gl.state.BlockState;
import easel.gl.state.LinkedProgram;
import easel.gl.state.UniformState;
import easel.rules.Kit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Prepares a valid draw with raw calls. Left to chance alone, hardly any draw would get past the rules. */
final class RawSetup {
    static final int VERTICES = 12;

    private final Stock stock;
    private final Picks picks;
    private final Gl gl;

    RawSetup(Stock stock) {
        this.stock = stock;
        this.picks = stock.picks;
        this.gl = stock.gl;
    }

    void newProgram() {
        int program = stock.keep(Gl.PROGRAM, gl.createProgram());
        attach(program, Gl.VERTEX_SHADER, stock.vertexSource());
        attach(program, Gl.FRAGMENT_SHADER, stock.fragmentSource());
        if (picks.chance(40)) {
            gl.transformFeedbackVaryings(
                    program,
                    new String[] {"shade", "gl_Position"},
                    picks.oneOf(Gl.INTERLEAVED_ATTRIBS, Gl.SEPARATE_ATTRIBS));
        }
        gl.linkProgram(program);
    }

    void prepare() {
        LinkedProgram program = null;
        while (program == null) {
            if (picks.chance(1)) {
                newProgram();
            }
            program = stock.linked(stock.handle(Gl.PROGRAM));
        }
        int handle = program.program.handle;
        gl.useProgram(handle);
        feed(program);
        aim(program);
        int unit = picks.below(3);
        for (UniformState uniform : usedUniforms(program)) {
            int location = gl.getUniformLocation(handle, uniform.name);
            if (uniform.type.isSampler()) {
                gl.uniform1i(location, unit);
                gl.bindSampler(unit, 0);
                gl.activeTexture(Gl.TEXTURE0 + unit++);
                newTexture(uniform.type);
            } else if (uniform.floats.length > 0) {
                gl.uniformfv(location, uniform.type, picks.floats(uniform.floats.length), uniform.floats.length);
            } else {
                gl.uniformiv(
                        location,
                        uniform.type.rows() == 1 ? GlslType.INT : uniform.type,
                        picks.ints(2, 2),
                        uniform.ints.length);
            }
        }
        for (String block : blockNames(program)) {
            int binding = block.equals("Light") ? 1 : 0;
            gl.uniformBlockBinding(handle, gl.getUniformBlockIndex(handle, block), binding);
            gl.bindBufferBase(
                    Gl.UNIFORM_BUFFER, binding, newBuffer(Gl.UNIFORM_BUFFER, picks.floats(picks.oneOf(16, 80))));
        }
        if (program.captureStrides.length > 0 && picks.flip()) {
            for (int i = 0; i < program.captureStrides.length; i++) {
                gl.bindBufferBase(
                        Gl.TRANSFORM_FEEDBACK_BUFFER, i, newBuffer(Gl.TRANSFORM_FEEDBACK_BUFFER, new float[256]));
            }
            gl.beginTransformFeedback(picks.oneOf(Gl.TRIANGLES, Gl.TRIANGLES, Gl.POINTS));
        }
    }

    /** By name, since drivers list them in orders of their own. */
    static List<UniformState> usedUniforms(LinkedProgram program) {
        List<UniformState> used = new ArrayList<>(new TreeMap<>(program.uniformsByName).values());
        used.removeIf(uniform -> uniform.activeElements == 0);
        return used;
    }

    static Set<String> blockNames(LinkedProgram program) {
        Set<String> names = new TreeSet<>();
        for (BlockState block : program.blocks) {
            names.add(block.name);
        }
        return names;
    }

    private void attach(int program, int stage, String source) {
        int shader = stock.keep(Gl.SHADER, gl.createShader(stage));
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
    }

    private void feed(LinkedProgram program) {
        gl.bindVertexArray(picks.chance(10) ? 0 : stock.keep(Gl.VERTEX_ARRAY, gl.createVertexArray()));
        for (Variable input : program.inputs) {
            Scalar scalar = input.type().scalar();
            newBuffer(
                    Gl.ARRAY_BUFFER,
                    scalar == Scalar.FLOAT ? picks.corners(4 * VERTICES) : picks.ints(4 * VERTICES, 9));
            for (int column = 0; column < input.type().columns(); column++) {
                int location = input.location() + column;
                if (scalar == Scalar.FLOAT) {
                    gl.vertexAttribPointer(location, input.type().rows(), Gl.FLOAT, false, 16, 8 * column);
                } else {
                    gl.vertexAttribIPointer(
                            location, input.type().rows(), scalar == Scalar.INT ? Gl.INT : Gl.UNSIGNED_INT, 0, 0);
                }
                gl.vertexAttribDivisor(location, input.type().columns() - 1);
                gl.enableVertexAttribArray(location);
            }
        }
        newBuffer(Gl.ELEMENT_ARRAY_BUFFER, picks.array(Gl.UNSIGNED_SHORT, VERTICES, VERTICES));
    }

    private void aim(LinkedProgram program) {
        Variable[] outputs = program.outputs;
        gl.viewport(0, 0, Kit.SIZE, Kit.SIZE);
        if (outputs[0] != null && outputs[0].type().scalar() == Scalar.FLOAT && picks.chance(40)) {
            gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
            return;
        }
        gl.bindFramebuffer(Gl.FRAMEBUFFER, stock.keep(Gl.FRAMEBUFFER, gl.createFramebuffer()));
        int samples = picks.chance(15) ? 4 : 0;
        int[] drawn = new int[outputs.length];
        for (int i = 0; i < outputs.length; i++) {
            if (outputs[i] != null) {
                drawn[i] = Gl.COLOR_ATTACHMENT0 + i;
                newAttachment(drawn[i], picks.colorFormat(outputs[i].type().scalar(), true), samples);
            }
        }
        gl.drawBuffers(drawn);
        if (outputs[0] == null || picks.flip()) {
            Format format = picks.depthFormat();
            newAttachment(format.hasStencil() ? Gl.DEPTH_STENCIL_ATTACHMENT : Gl.DEPTH_ATTACHMENT, format, samples);
        }
    }

    private void newAttachment(int point, Format format, int samples) {
        if (samples > 0 || picks.chance(25)) {
            int renderbuffer = stock.keep(Gl.RENDERBUFFER, gl.createRenderbuffer());
            gl.bindRenderbuffer(Gl.RENDERBUFFER, renderbuffer);
            gl.renderbufferStorageMultisample(Gl.RENDERBUFFER, samples, format.internalFormat(), Kit.SIZE, Kit.SIZE);
            gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, point, Gl.RENDERBUFFER, renderbuffer);
            return;
        }
        int target = picks.oneOf(Gl.TEXTURE_2D, Gl.TEXTURE_2D, Gl.TEXTURE_CUBE_MAP, Gl.TEXTURE_2D_ARRAY);
        int level = picks.chance(20) ? 1 : 0;
        int texture = newTexture(target, format, Kit.SIZE << level, level == 1 || picks.flip());
        if (target == Gl.TEXTURE_2D_ARRAY) {
            gl.framebufferTextureLayer(Gl.FRAMEBUFFER, point, texture, level, picks.below(2));
        } else {
            gl.framebufferTexture2D(Gl.FRAMEBUFFER, point, face(target, picks.below(6)), texture, level);
        }
    }

    private void newTexture(GlslType sampler) {
        int target = sampler.textureTarget();
        Format format = sampler.isShadowSampler() ? picks.depthFormat() : picks.colorFormat(sampler.scalar(), false);
        newTexture(target, format, picks.oneOf(4, Kit.SIZE), picks.flip());
        gl.texParameteri(
                target, Gl.TEXTURE_COMPARE_MODE, sampler.isShadowSampler() ? Gl.COMPARE_REF_TO_TEXTURE : Gl.NONE);
    }

    /** A complete texture with random texels, made with texStorage or, if not {@code fixed}, with texImage2D. */
    private int newTexture(int target, Format format, int size, boolean fixed) {
        int texture = stock.keep(Gl.TEXTURE, gl.createTexture());
        gl.bindTexture(target, texture);
        gl.texParameteri(target, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
        gl.texParameteri(target, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
        int channels = format.channels();
        int type = format.type();
        Object texels = picks.array(type, 2 * size * size * DataTypes.elementsPerPixel(channels, type), 256);
        if (target == Gl.TEXTURE_2D_ARRAY || target == Gl.TEXTURE_3D) {
            gl.texStorage3D(target, 2, format.internalFormat(), size, size, 2);
            if (type != Gl.NONE) {
                gl.texSubImage3D(target, 0, 0, 0, 0, size, size, 2, channels, type, texels);
            }
            return texture;
        }
        if (fixed || type == Gl.NONE) {
            gl.texStorage2D(target, 2, format.internalFormat(), size, size);
        }
        for (int face = 0; type != Gl.NONE && face < (target == Gl.TEXTURE_2D ? 1 : 6); face++) {
            if (fixed) {
                gl.texSubImage2D(face(target, face), 0, 0, 0, size, size, channels, type, texels);
            } else {
                gl.texImage2D(face(target, face), 0, format.internalFormat(), size, size, channels, type, texels);
            }
        }
        return texture;
    }

    private int newBuffer(int target, Object contents) {
        int buffer = stock.keep(Gl.BUFFER, gl.createBuffer());
        gl.bindBuffer(target, buffer);
        gl.bufferData(target, contents, Gl.STATIC_DRAW);
        return buffer;
    }

    private static int face(int target, int face) {
        return target == Gl.TEXTURE_2D ? target : Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
    }
}
