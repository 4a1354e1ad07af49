package easel.web.gl;

import easel.gl.GlDraws;

/** Draws, transform feedback and queries on WebGL2. */
abstract class WebDraws extends WebRenderState implements GlDraws {
    WebDraws(WebGl2Context gl) {
        super(gl);
    }

    @Override
    public final void drawArrays(int mode, int first, int count) {
        gl.drawArrays(mode, first, count);
    }

    @Override
    public final void drawArraysInstanced(int mode, int first, int count, int instances) {
        gl.drawArraysInstanced(mode, first, count, instances);
    }

    @Override
    public final void drawElements(int mode, int count, int type, int offset) {
        gl.drawElements(mode, count, type, offset);
    }

    @Override
    public final void drawElementsInstanced(int mode, int count, int type, int offset, int instances) {
        gl.drawElementsInstanced(mode, count, type, offset, instances);
    }

    @Override
    public final void beginTransformFeedback(int mode) {
        gl.beginTransformFeedback(mode);
    }

    @Override
    public final void endTransformFeedback() {
        gl.endTransformFeedback();
    }

    @Override
    public final int createQuery() {
        return objects.add(gl.createQuery());
    }

    @Override
    public final void deleteQuery(int query) {
        gl.deleteQuery(objects.remove(query));
    }

    @Override
    public final void beginQuery(int target, int query) {
        gl.beginQuery(target, objects.get(query));
    }

    @Override
    public final void endQuery(int target) {
        gl.endQuery(target);
    }

    @Override
    public final int getQueryObjecti(int query, int name) {
        return toUnsigned(gl.getQueryParameter(objects.get(query), name));
    }
}
