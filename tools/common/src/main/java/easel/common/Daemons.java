package easel.common;

/** Threads that do not keep the JVM running. */
public final class Daemons {
    private Daemons() {}

    /** Starts one. */
    public static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
