package easel.gl.state;

import easel.gl.Gl;

/** A query. */
public final class QueryState extends GlObject {
    /** What it measures; 0 until it is first begun. */
    public int target;

    public boolean running;
    public int endedInFrame;
    /** Whether the driver has said that the last result has arrived. */
    public boolean available;

    public QueryState() {
        super(Gl.QUERY);
    }
}
