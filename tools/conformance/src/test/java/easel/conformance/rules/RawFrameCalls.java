package easel.conformance.rules;

import easel.gl.Format;
import easel.gl.Gl;
import easel.rules.Kit;

/** Random raw calls on framebuffers and render state, and random raw draws. */
final class RawFrameCalls {
    private final Stock stock;
    private final Picks picks;
    private final Gl gl;

    RawFrameCalls(Stock stock) {
        this.stock = stock;
        this.picks = stock.picks;
        this.gl = stock.gl;
    }

    /** Adds the calls, each under its name. */
    void addTo(Moves moves) {
        attachments(moves);
        pixels(moves);
        state(moves);
    }

    private void attachments(Moves moves) {
        moves.add(
                "createFramebuffer",
                () -> gl.bindFramebuffer(target(), stock.keep(Gl.FRAMEBUFFER, gl.createFramebuffer())));
        moves.add("deleteFramebuffer", () -> gl.deleteFramebuffer(stock.handle(Gl.FRAMEBUFFER)));
        moves.add("bindFramebuffer", () -> gl.bindFramebuffer(target(), stock.handle(Gl.FRAMEBUFFER)));
        moves.add(
                "framebufferTexture2D",
                () -> gl.framebufferTexture2D(
                        target(),
                        point(),
                        RawDataCalls.imageTarget(picks),
                        stock.handle(Gl.TEXTURE),
                        picks.number(0, 0, 0, 1, 2)));
        moves.add(
                "framebufferTextureLayer",
                () -> gl.framebufferTextureLayer(
                        target(), point(), stock.handle(Gl.TEXTURE), picks.number(0, 0, 1), picks.count(3)));
        moves.add(
                "framebufferRenderbuffer",
                () -> gl.framebufferRenderbuffer(
                        target(), point(), picks.constant(Gl.RENDERBUFFER), stock.handle(Gl.RENDERBUFFER)));
        moves.add("checkFramebufferStatus", () -> gl.checkFramebufferStatus(target()));
        moves.add("drawBuffers", () -> {
            int[] drawn = new int[picks.oneOf(0, 1, 1, 2, 3, 5)];
            for (int i = 0; i < drawn.length; i++) {
                drawn[i] = picks.constant(Gl.NONE, Gl.COLOR_ATTACHMENT0 + i, Gl.COLOR_ATTACHMENT0 + i);
            }
            gl.drawBuffers(drawn);
        });
        moves.add("readBuffer", () -> gl.readBuffer(picks.constant(Gl.NONE, Gl.COLOR_ATTACHMENT0 + picks.below(3))));
        moves.add("createRenderbuffer", () -> stock.keep(Gl.RENDERBUFFER, gl.createRenderbuffer()));
        moves.add("deleteRenderbuffer", () -> gl.deleteRenderbuffer(stock.handle(Gl.RENDERBUFFER)));
        moves.add(
                "bindRenderbuffer",
                () -> gl.bindRenderbuffer(picks.constant(Gl.RENDERBUFFER), stock.handle(Gl.RENDERBUFFER)));
        moves.add(
                "renderbufferStorageMultisample",
                () -> gl.renderbufferStorageMultisample(
                        Gl.RENDERBUFFER,
                        picks.number(0, 0, 0, 1, 2, 4),
                        picks.constant(picks.any(Format.values()).internalFormat()),
                        picks.number(Kit.SIZE),
                        picks.number(Kit.SIZE)));
    }

    private void pixels(Moves moves) {
        moves.add("clear", () -> gl.clear(mask()));
        moves.add(
                "clearBufferfv",
                () -> gl.clearBufferfv(
                        picks.constant(Gl.COLOR, Gl.DEPTH), picks.number(0, 0, 1), picks.floats(picks.near(4))));
        moves.add(
                "clearBufferiv",
                () -> gl.clearBufferiv(
                        picks.constant(Gl.COLOR, Gl.STENCIL), picks.number(0, 0, 1), picks.ints(picks.near(4), 100)));
        moves.add(
                "clearBufferuiv",
                () -> gl.clearBufferuiv(
                        picks.constant(Gl.COLOR), picks.number(0, 0, 2), picks.ints(picks.near(4), 100)));
        moves.add("blitFramebuffer", () -> blit());
        moves.add("bind and blit", () -> {
            gl.bindFramebuffer(
                    picks.oneOf(Gl.READ_FRAMEBUFFER, Gl.DRAW_FRAMEBUFFER),
                    picks.flip() ? 0 : stock.handle(Gl.FRAMEBUFFER));
            blit();
        });
        moves.add("readPixels", () -> {
            int type = picks.constant(Gl.UNSIGNED_BYTE, Gl.UNSIGNED_BYTE, Gl.FLOAT, Gl.INT, Gl.UNSIGNED_INT);
            int channels = picks.constant(type == Gl.INT || type == Gl.UNSIGNED_INT ? Gl.RGBA_INTEGER : Gl.RGBA);
            int width = picks.count(6);
            int height = picks.count(6);
            Object pixels = picks.pixels(channels, type, (double) width * height);
            gl.readPixels(coordinate(), coordinate(), width, height, channels, type, pixels);
            stock.saw(pixels);
        });
        moves.add(
                "beginTransformFeedback",
                () -> gl.beginTransformFeedback(picks.constant(Gl.POINTS, Gl.LINES, Gl.TRIANGLES)));
        moves.add("endTransformFeedback", () -> gl.endTransformFeedback());
    }

    private void state(Moves moves) {
        moves.add("enable", () -> gl.enable(stage()));
        moves.add("enable a test", () -> gl.enable(picks.oneOf(Gl.BLEND, Gl.DEPTH_TEST, Gl.STENCIL_TEST)));
        moves.add("disable", () -> gl.disable(stage()));
        moves.add("viewport", () -> gl.viewport(coordinate(), coordinate(), picks.count(20), picks.count(20)));
        moves.add("scissor", () -> gl.scissor(coordinate(), coordinate(), picks.count(20), picks.count(20)));
        moves.add("cullFace", () -> gl.cullFace(face()));
        moves.add("frontFace", () -> gl.frontFace(picks.constant(Gl.CW, Gl.CCW)));
        moves.add("depthFunc", () -> gl.depthFunc(comparison()));
        moves.add("depthMask", () -> gl.depthMask(picks.flip()));
        moves.add("depthRangef", () -> gl.depthRangef(picks.value(), picks.value()));
        moves.add("polygonOffset", () -> gl.polygonOffset(picks.value(), picks.value()));
        moves.add("colorMask", () -> gl.colorMask(picks.flip(), picks.flip(), picks.flip(), picks.flip()));
        moves.add("mask all colors", () -> gl.colorMask(false, false, false, false));
        moves.add("blendFuncSeparate", () -> gl.blendFuncSeparate(factor(), factor(), factor(), factor()));
        moves.add("blendEquationSeparate", () -> gl.blendEquationSeparate(equation(), equation()));
        moves.add("blendColor", () -> gl.blendColor(picks.value(), picks.value(), 0, 1));
        moves.add(
                "stencilFuncSeparate",
                () -> gl.stencilFuncSeparate(face(), comparison(), picks.count(2), picks.number(-1, 255, 1)));
        moves.add("stencilOpSeparate", () -> gl.stencilOpSeparate(face(), operation(), operation(), operation()));
        moves.add("stencilMaskSeparate", () -> gl.stencilMaskSeparate(face(), picks.number(-1, 255, 0)));
        moves.add("clearColor", () -> gl.clearColor(picks.value(), picks.value(), picks.value(), picks.value()));
        moves.add("clearDepthf", () -> gl.clearDepthf(picks.value()));
        moves.add("clearStencil", () -> gl.clearStencil(picks.count(3)));
    }

    void draw() {
        int mode = picks.chance(70) ? Gl.TRIANGLES : picks.constant(picks.below(7));
        int count = picks.number(3, 3, 6, 6, 7, 12);
        // Billions of instances are legal, and would only take hours.
        int instances = Math.min(256, picks.number(1, 2, 3, 13));
        int type = picks.constant(
                Gl.UNSIGNED_SHORT, Gl.UNSIGNED_SHORT, Gl.UNSIGNED_SHORT, Gl.UNSIGNED_BYTE, Gl.UNSIGNED_INT);
        switch (picks.below(4)) {
            case 0 -> gl.drawArrays(mode, picks.number(0, 0, 3), count);
            case 1 -> gl.drawArraysInstanced(mode, picks.number(0, 0, 3), count, instances);
            case 2 -> gl.drawElements(mode, count, type, picks.number(0, 0, 4));
            default -> gl.drawElementsInstanced(mode, count, type, picks.number(0, 0, 4), instances);
        }
    }

    private void blit() {
        int[] from = {0, 0, Kit.SIZE, Kit.SIZE};
        int[] to = from.clone();
        while (picks.flip()) {
            int corner = picks.below(4);
            from[corner] = coordinate();
            to[corner] = picks.flip() ? from[corner] : coordinate();
        }
        gl.blitFramebuffer(
                from[0],
                from[1],
                from[2],
                from[3],
                to[0],
                to[1],
                to[2],
                to[3],
                mask(),
                picks.constant(Gl.NEAREST, Gl.NEAREST, Gl.LINEAR));
    }

    private int target() {
        return picks.constant(Gl.FRAMEBUFFER, Gl.FRAMEBUFFER, Gl.DRAW_FRAMEBUFFER, Gl.READ_FRAMEBUFFER);
    }

    private int point() {
        return picks.constant(
                Gl.COLOR_ATTACHMENT0,
                Gl.COLOR_ATTACHMENT0,
                Gl.COLOR_ATTACHMENT1 + picks.below(3),
                Gl.DEPTH_ATTACHMENT,
                Gl.STENCIL_ATTACHMENT,
                Gl.DEPTH_STENCIL_ATTACHMENT);
    }

    private int mask() {
        return picks.constant((picks.chance(70) ? Gl.COLOR_BUFFER_BIT : 0)
                | (picks.chance(30) ? Gl.DEPTH_BUFFER_BIT : 0)
                | (picks.chance(20) ? Gl.STENCIL_BUFFER_BIT : 0));
    }

    private int coordinate() {
        return picks.number(0, 0, 2, -2, 14, 20);
    }

    private int stage() {
        return picks.constant(Sequences.STAGES);
    }

    private int face() {
        return picks.constant(Gl.FRONT, Gl.BACK, Gl.FRONT_AND_BACK, Gl.FRONT_AND_BACK);
    }

    private int comparison() {
        return picks.constant(Gl.NEVER + picks.below(8));
    }

    private int factor() {
        return picks.constant(picks.below(2), Gl.SRC_COLOR + picks.below(9), Gl.CONSTANT_COLOR + picks.below(4));
    }

    private int equation() {
        return picks.constant(Gl.FUNC_ADD, Gl.FUNC_ADD + picks.below(6));
    }

    private int operation() {
        return picks.constant(Gl.KEEP + picks.below(4), Gl.ZERO, Gl.INVERT, Gl.INCR_WRAP);
    }
}
