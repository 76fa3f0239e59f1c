package sirocco.render.shadow;

import static org.lwjgl.opengl.GL41C.*;

import org.joml.Matrix4f;
import sirocco.core.scene.FixturePhases;
import sirocco.render.geometry.Movers;
import sirocco.render.geometry.Scenery;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;

/** Draws the depth of things into the shadow map that is bound. */
final class Casters {
    private final Scenery scenery;
    private final Movers movers;
    private final Program still;
    private final Program moving;
    private FixturePhases fixtures = new FixturePhases();

    Casters(Gpu gpu, Scenery scenery, Movers movers) {
        this.scenery = scenery;
        this.movers = movers;
        still = gpu.program("shadow/caster.vert.glsl", "shadow/caster.frag.glsl", "MOVING 0");
        moving = gpu.program("shadow/caster.vert.glsl", "shadow/caster.frag.glsl", "MOVING 1");
    }

    /** What is nearer to the sun than a map's range is flattened onto its near plane, and still casts. */
    void begin(FixturePhases shown) {
        fixtures = shown;
        Depth.TEST_AND_WRITE.apply();
        glEnable(GL_DEPTH_CLAMP);
    }

    int edition() {
        return scenery.edition(fixtures);
    }

    void end() {
        glDisable(GL_DEPTH_CLAMP);
    }

    /** Draws one of several parts of the street, in the wind or at rest. */
    void drawStreet(Cascade cascade, boolean windy, int part, int parts) {
        still.use().set("toClip", cascade.toClip()).set("wind", windy ? 1f : 0f);
        scenery.drawStanding(cascade, fixtures, part, parts);
    }

    void drawMovers(Cascade cascade, Movers.Layer layer) {
        moving.use().set("toClip", cascade.toClip());
        movers.draw(layer, cascade);
    }

    void rehearse() {
        Matrix4f toClip = new Matrix4f().scaling(0.25f);
        still.use().set("toClip", toClip);
        scenery.rehearse();
        moving.use().set("toClip", toClip);
        movers.rehearse();
    }
}
