package sirocco.ui.style;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.GunLooks;
import sirocco.core.look.GunLook;
import sirocco.core.mesh.Mesh;
import sirocco.core.overlay.Stencil;
import sirocco.core.scene.GunMeshRequest;
import sirocco.core.vocabulary.Topics;

/** The guns from the side, muzzle to the right, each cut from its mesh. All are of one height, and longer ones are wider. */
public final class GunOutlines {
    private static final int HEIGHT = 36;

    /** A gun of so many metres is so many units wide. */
    private static final float PISTOL_LENGTH = 0.2f;

    private static final float PISTOL_WIDTH = 42;

    /** Widths grow by this power of the length, so that a pistol can be made out beside a rifle. */
    private static final double GROWTH = 0.63;

    private static final int WIDEST = 124;

    private final EventBus bus;
    private final Map<Form, Stencil> cut = new HashMap<>();

    /** Comparing looks is too slow for every frame. */
    private final IdentityHashMap<Weapon, Stencil> met = new IdentityHashMap<>();

    private record Form(GunLook look, boolean tubeFed) {}

    public GunOutlines(EventBus bus) {
        this.bus = bus;
    }

    /** Cuts the outlines of a match's guns now, so that no kill has to wait for one. */
    public void prepare(Content content) {
        met.clear();
        content.weapons().forEach(this::of);
    }

    /** The outline of a weapon without attachments. It allocates only the first time. */
    public Stencil of(Weapon weapon) {
        Stencil outline = met.get(weapon);
        if (outline == null) {
            outline = cut.computeIfAbsent(
                    new Form(GunLooks.of(weapon), GunLooks.tubeFed(weapon)), form -> cutFromMesh(weapon));
            met.put(weapon, outline);
        }
        return outline;
    }

    /** A game with no figures has no meshes either, and its outlines are blank. */
    private Stencil cutFromMesh(Weapon weapon) {
        GunMeshRequest request = new GunMeshRequest(weapon);
        Mesh mesh = bus.answers(Topics.GUN_MESH) ? bus.ask(Topics.GUN_MESH, request).mesh : request.mesh;
        Vector2f[] corners = IntStream.of(mesh.indices())
                .mapToObj(vertex -> fromTheSide(mesh, vertex))
                .toArray(Vector2f[]::new);
        if (corners.length == 0) {
            return new IconBuilder(HEIGHT, HEIGHT).done();
        }
        Vector2f least = Stream.of(corners).reduce(new Vector2f(corners[0]), Vector2f::min);
        Vector2f size = Stream.of(corners)
                .reduce(new Vector2f(corners[0]), Vector2f::max)
                .sub(least)
                .max(new Vector2f(0.001f));
        float width = (float) Math.min(WIDEST, PISTOL_WIDTH * StrictMath.pow(size.x / PISTOL_LENGTH, GROWTH));
        float scale = Math.min(width / size.x, HEIGHT / size.y);
        for (Vector2f corner : corners) {
            corner.sub(least).mul(scale).add(0, (HEIGHT - scale * size.y) / 2);
        }
        IconBuilder icon = new IconBuilder((int) Math.ceil(scale * size.x), HEIGHT);
        for (int i = 0; i < corners.length; i += 3) {
            icon.polygon(
                    corners[i].x, corners[i].y, corners[i + 1].x, corners[i + 1].y, corners[i + 2].x, corners[i + 2].y);
        }
        return icon.done();
    }

    private static Vector2f fromTheSide(Mesh mesh, int vertex) {
        int at = vertex * Mesh.STRIDE + Mesh.POSITION;
        return new Vector2f(-mesh.vertices()[at + 2], -mesh.vertices()[at + 1]);
    }
}
