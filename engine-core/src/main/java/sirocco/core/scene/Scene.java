package sirocco.core.scene;

/** Everything that moves in a frame. The street, the sky and the lamps are the renderer's own. */
public final class Scene {
    public final Camera camera = new Camera();
    public final Pool<Draw> draws = new Pool<>(Draw::new);
    public final Pool<Light> lights = new Pool<>(Light::new);
    public final Effects effects = new Effects();
    public final FixturePhases fixtures = new FixturePhases();

    /** Adds a draw with every other field at its default. */
    public Draw draw(int mesh, int key) {
        Draw draw = draws.add();
        draw.reset(mesh, key);
        return draw;
    }

    public void clear() {
        draws.clear();
        lights.clear();
        effects.clear();
        fixtures.clear();
    }
}
