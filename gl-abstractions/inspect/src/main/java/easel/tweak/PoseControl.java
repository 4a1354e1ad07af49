package easel.tweak;

import easel.camera.Camera;

/** Where a camera is. No view shows it, but it is carried into a new scene like any other control. */
final class PoseControl extends Control {
    final Camera camera;

    PoseControl(Camera camera, String name) {
        super(camera, "", name, Kind.FLOAT, camera.pose().length, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        this.camera = camera;
    }

    @Override
    public double get(int part) {
        return camera.pose()[part];
    }

    @Override
    void write(double[] parts) {
        camera.restorePose(parts);
    }
}
