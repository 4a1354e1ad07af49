package week06.asteroids;

import easel.Gpu;
import easel.RenderState;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** The stars, the planet and the dust between the rocks. */
final class Backdrop {
    private final StarsBindings stars;
    private final PlanetBindings planet;
    private final DustBindings dust;
    private final Mesh globe;
    private final Mesh sheet;

    Backdrop(Gpu gpu, float planetRadius, Vector3fc toSun) {
        stars = StarsBindings.load(gpu, RenderState.FLAT);
        planet = PlanetBindings.load(gpu, RenderState.OPAQUE);
        planet.setToSun(toSun);
        globe = Mesh.upload(gpu, Shapes.sphere(planetRadius, 96));
        dust = DustBindings.load(gpu, RenderState.TRANSPARENT);
        dust.setToSun(toSun);
        dust.setPlanet(0, 0, 0, planetRadius);
        sheet = Mesh.upload(gpu, Shapes.plane(68, 4));
    }

    void draw(Camera camera, Matrix4fc tilt) {
        stars.setViewProjection(camera.viewProjection());
        stars.drawFullScreen();

        planet.setModel(tilt);
        planet.setViewProjection(camera.viewProjection());
        planet.setEye(camera.position());
        planet.draw(globe);

        dust.setModel(tilt);
        dust.setViewProjection(camera.viewProjection());
        dust.draw(sheet);
    }
}
