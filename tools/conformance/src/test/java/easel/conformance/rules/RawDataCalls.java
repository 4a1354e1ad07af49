package easel.conformance.rules;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.Mirror;
import easel.gl.state.Storage;
import easel.gl.state.TextureState;
import easel.rules.Kit;

/** Random raw calls on buffers, vertex arrays, textures and samplers. */
final class RawDataCalls {
    private final Stock stock;
    private final Picks picks;
    private final Gl gl;

    RawDataCalls(Stock stock) {
        this.stock = stock;
        this.picks = stock.picks;
        this.gl = stock.gl;
    }

    /** Adds the calls, each under its name. */
    void addTo(Moves moves) {
        buffers(moves);
        vertexArrays(moves);
        textures(moves);
        sampling(moves);
    }

    private void buffers(Moves moves) {
        moves.add("createBuffer", () -> stock.keep(Gl.BUFFER, gl.createBuffer()));
        moves.add("deleteBuffer", () -> gl.deleteBuffer(stock.handle(Gl.BUFFER)));
        moves.add("bindBuffer", () -> gl.bindBuffer(bufferTarget(), stock.handle(Gl.BUFFER)));
        moves.add("bindBufferBase", () -> gl.bindBufferBase(numberedTarget(), picks.count(2), stock.handle(Gl.BUFFER)));
        moves.add(
                "bindBufferRange",
                () -> gl.bindBufferRange(
                        numberedTarget(),
                        picks.count(2),
                        stock.handle(Gl.BUFFER),
                        picks.number(0, 0, 4, 256),
                        picks.number(16, 32, 64, 2048)));
        moves.add("bufferData of a size", () -> gl.bufferData(bufferTarget(), picks.number(0, 6, 24, 192), usage()));
        moves.add(
                "bufferData", () -> gl.bufferData(bufferTarget(), picks.anyArray(picks.oneOf(0, 5, 12, 48)), usage()));
        moves.add(
                "bufferSubData",
                () -> gl.bufferSubData(
                        bufferTarget(), picks.count(9), picks.anyArray(4), picks.count(2), picks.count(4)));
        moves.add("getBufferSubData", () -> {
            Object array = picks.anyArray(picks.below(7));
            gl.getBufferSubData(bufferTarget(), picks.count(9), array);
            stock.saw(array);
        });
        moves.add(
                "copyBufferSubData",
                () -> gl.copyBufferSubData(
                        bufferTarget(), bufferTarget(), picks.count(9), picks.count(17), picks.count(9)));
    }

    private void vertexArrays(Moves moves) {
        moves.add("createVertexArray", () -> stock.keep(Gl.VERTEX_ARRAY, gl.createVertexArray()));
        moves.add("deleteVertexArray", () -> gl.deleteVertexArray(stock.handle(Gl.VERTEX_ARRAY)));
        moves.add("bindVertexArray", () -> gl.bindVertexArray(stock.handle(Gl.VERTEX_ARRAY)));
        moves.add("enableVertexAttribArray", () -> gl.enableVertexAttribArray(picks.count(5)));
        moves.add("disableVertexAttribArray", () -> gl.disableVertexAttribArray(picks.count(5)));
        moves.add("vertexAttribDivisor", () -> gl.vertexAttribDivisor(picks.count(4), picks.count(3)));
        moves.add(
                "vertexAttribPointer",
                () -> gl.vertexAttribPointer(
                        picks.count(4),
                        picks.number(1, 2, 3, 4, 4),
                        attributeType(),
                        picks.flip(),
                        stride(),
                        offset()));
        moves.add(
                "vertexAttribIPointer",
                () -> gl.vertexAttribIPointer(
                        picks.count(4), picks.number(1, 2, 3, 4), attributeType(), stride(), offset()));
    }

    private void textures(Moves moves) {
        moves.add("createTexture", () -> gl.bindTexture(textureTarget(), stock.keep(Gl.TEXTURE, gl.createTexture())));
        moves.add("deleteTexture", () -> gl.deleteTexture(stock.handle(Gl.TEXTURE)));
        moves.add(
                "activeTexture",
                () -> gl.activeTexture(picks.constant(Gl.TEXTURE0 + picks.below(4), Gl.TEXTURE0 + picks.below(33))));
        moves.add("bindTexture", () -> gl.bindTexture(textureTarget(), stock.handle(Gl.TEXTURE)));
        moves.add("generateMipmap", () -> gl.generateMipmap(textureTarget()));
        moves.add("texStorage", () -> {
            int target = textureTarget();
            int size = size();
            if (picks.flip()) {
                gl.bindTexture(target, stock.keep(Gl.TEXTURE, gl.createTexture()));
            }
            int format = picks.constant(picks.any(Format.values()).internalFormat());
            if ((target == Gl.TEXTURE_3D || target == Gl.TEXTURE_2D_ARRAY) == picks.chance(95)) {
                gl.texStorage3D(target, picks.number(1, 2, 5), format, size, size(), picks.number(1, 2, 4));
            } else {
                gl.texStorage2D(target, picks.number(1, 2, 5), format, size, picks.near(size));
            }
        });
        moves.add("texImage", () -> {
            Format format = picks.flip() ? Format.RGBA8 : picks.any(Format.values());
            int size = size();
            int type = uploadType(format);
            Object pixels = picks.flip() ? null : picks.pixels(format.channels(), type, (double) size * size);
            gl.texImage2D(
                    imageTarget(picks),
                    level(),
                    picks.constant(format.internalFormat()),
                    size,
                    picks.near(size),
                    picks.constant(format.channels()),
                    type,
                    pixels);
        });
        moves.add("texSubImage", () -> texSubImage());
    }

    private void sampling(Moves moves) {
        moves.add("texParameteri", () -> {
            int name = parameter();
            gl.texParameteri(textureTarget(), name, valueFor(name));
        });
        moves.add("texParameterf", () -> {
            int name = parameter();
            gl.texParameterf(textureTarget(), name, picks.flip() ? valueFor(name) : 4 * picks.value());
        });
        moves.add("createSampler", () -> gl.bindSampler(picks.count(4), stock.keep(Gl.SAMPLER, gl.createSampler())));
        moves.add("deleteSampler", () -> gl.deleteSampler(stock.handle(Gl.SAMPLER)));
        moves.add("bindSampler", () -> gl.bindSampler(picks.count(4), stock.handle(Gl.SAMPLER)));
        moves.add("samplerParameteri", () -> {
            int name = parameter();
            gl.samplerParameteri(stock.handle(Gl.SAMPLER), name, valueFor(name));
        });
        moves.add(
                "samplerParameterf",
                () -> gl.samplerParameterf(stock.handle(Gl.SAMPLER), parameter(), 4 * picks.value()));
    }

    static int imageTarget(Picks picks) {
        return picks.constant(Gl.TEXTURE_2D, Gl.TEXTURE_2D, Gl.TEXTURE_CUBE_MAP_POSITIVE_X + picks.below(6));
    }

    private void texSubImage() {
        int target = textureTarget();
        int slot = Mirror.textureSlot(GlTools.of(gl).mirror().activeUnit, target);
        TextureState bound = slot < 0 ? null : GlTools.of(gl).mirror().textures[slot];
        Storage base = bound == null ? null : bound.image(0, 0);
        Format format = base == null ? Format.RGBA8 : base.format();
        int channels = picks.constant(format.channels());
        int type = uploadType(format);
        int width = picks.count(4);
        int height = picks.count(4);
        int depth = picks.number(0, 1, 1, 2);
        if (target == Gl.TEXTURE_3D || target == Gl.TEXTURE_2D_ARRAY) {
            Object pixels = picks.pixels(channels, type, (double) width * height * depth);
            gl.texSubImage3D(
                    target,
                    level(),
                    picks.count(3),
                    picks.count(3),
                    picks.count(2),
                    width,
                    height,
                    depth,
                    channels,
                    type,
                    pixels);
        } else {
            Object pixels = picks.pixels(channels, type, (double) width * height);
            int image = target == Gl.TEXTURE_2D ? target : imageTarget(picks);
            gl.texSubImage2D(image, level(), picks.count(3), picks.count(3), width, height, channels, type, pixels);
        }
    }

    private int uploadType(Format format) {
        return picks.chance(70)
                ? format.type()
                : picks.constant(
                        Gl.UNSIGNED_BYTE, Gl.FLOAT, Gl.HALF_FLOAT, Gl.UNSIGNED_INT, Gl.UNSIGNED_INT_2_10_10_10_REV);
    }

    private int bufferTarget() {
        return picks.constant(
                Gl.ARRAY_BUFFER,
                Gl.ARRAY_BUFFER,
                Gl.ELEMENT_ARRAY_BUFFER,
                Gl.ELEMENT_ARRAY_BUFFER,
                Gl.UNIFORM_BUFFER,
                Gl.TRANSFORM_FEEDBACK_BUFFER,
                Gl.COPY_READ_BUFFER,
                Gl.COPY_WRITE_BUFFER);
    }

    private int numberedTarget() {
        return picks.constant(Gl.UNIFORM_BUFFER, Gl.TRANSFORM_FEEDBACK_BUFFER);
    }

    private int usage() {
        return picks.constant(Gl.STREAM_DRAW + picks.below(11));
    }

    private int attributeType() {
        return picks.constant(
                Gl.FLOAT,
                Gl.FLOAT,
                Gl.BYTE + picks.below(6),
                Gl.BYTE + picks.below(6),
                Gl.HALF_FLOAT,
                Gl.INT_2_10_10_10_REV);
    }

    private int stride() {
        return picks.number(0, 0, 6, 8, 16, 16);
    }

    private int offset() {
        return picks.number(0, 0, 0, 2, 4, 64);
    }

    private int textureTarget() {
        return picks.constant(
                Gl.TEXTURE_2D, Gl.TEXTURE_2D, Gl.TEXTURE_2D, Gl.TEXTURE_CUBE_MAP, Gl.TEXTURE_2D_ARRAY, Gl.TEXTURE_3D);
    }

    private int size() {
        return picks.number(1, 2, 4, 5, 8, Kit.SIZE, Kit.SIZE);
    }

    private int level() {
        return picks.number(0, 0, 0, 1, 1, 2);
    }

    private int parameter() {
        return picks.constant(
                Gl.TEXTURE_MIN_FILTER,
                Gl.TEXTURE_MIN_FILTER,
                Gl.TEXTURE_MAG_FILTER,
                Gl.TEXTURE_WRAP_S,
                Gl.TEXTURE_WRAP_T,
                Gl.TEXTURE_WRAP_R,
                Gl.TEXTURE_MIN_LOD,
                Gl.TEXTURE_MAX_LOD,
                Gl.TEXTURE_BASE_LEVEL,
                Gl.TEXTURE_MAX_LEVEL,
                Gl.TEXTURE_COMPARE_MODE,
                Gl.TEXTURE_COMPARE_FUNC,
                Gl.TEXTURE_MAX_ANISOTROPY);
    }

    private int valueFor(int parameter) {
        return switch (parameter) {
            case Gl.TEXTURE_MIN_FILTER, Gl.TEXTURE_MAG_FILTER ->
                picks.constant(Gl.NEAREST, Gl.LINEAR, Gl.NEAREST_MIPMAP_NEAREST + picks.below(4));
            case Gl.TEXTURE_WRAP_S, Gl.TEXTURE_WRAP_T, Gl.TEXTURE_WRAP_R ->
                picks.constant(Gl.REPEAT, Gl.CLAMP_TO_EDGE, Gl.MIRRORED_REPEAT);
            case Gl.TEXTURE_COMPARE_MODE -> picks.constant(Gl.NONE, Gl.COMPARE_REF_TO_TEXTURE);
            case Gl.TEXTURE_COMPARE_FUNC -> picks.constant(Gl.NEVER + picks.below(8));
            default -> picks.count(3);
        };
    }
}
