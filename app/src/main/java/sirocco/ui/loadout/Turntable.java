package sirocco.ui.loadout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Attachment;
import sirocco.core.content.Weapon;
import sirocco.core.look.Camouflage;
import sirocco.core.look.CamouflageChoices;
import sirocco.core.mesh.Mesh;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.ModelView;
import sirocco.ui.style.UiColours;

/** Shows a gun turning. Its mesh is made in the background, and until then the one before it stays. */
public final class Turntable {
    private static final int KEPT_MESHES = 8;
    private static final float RADIANS_PER_SECOND = 0.55f;

    /** The share by which it is slower side on, where there is most to see, and faster end on. */
    private static final float LINGER = 0.65f;

    private static final float RADIANS_PER_UNIT_DRAGGED = 0.012f;
    private static final float SIDE_ON = (float) -Math.PI / 2;
    private static final float TILT = 0.14f;
    private static final float FIELD_OF_VIEW = 0.22f;

    /** The room around a gun, as a factor. Its near end looks larger as it turns. */
    private static final float MARGIN = 1.14f;

    /** A pistol is shown larger than a rifle is, but not as long as one. */
    private static final float LEAST_METRES_ACROSS = 0.45f;

    private static final float FOLLOW_SECONDS = 0.12f;

    /** A weapon with what is fitted to it. */
    public record FittedGun(Weapon weapon, List<Attachment> attachments) {}

    private record Exhibit(Mesh mesh, Vector3f middle, Vector3f size) {}

    private final GunSupply supply;
    private final Supplier<CamouflageChoices> worn;
    private final Map<FittedGun, Exhibit> made = new LinkedHashMap<>(KEPT_MESHES, 1, true);
    private final Vector3f middle = new Vector3f();
    private final Vector3f size = new Vector3f();
    private @Nullable CompletableFuture<Map.Entry<FittedGun, Exhibit>> job;
    private @Nullable FittedGun wanted;
    private @Nullable Exhibit shown;
    private float turn = SIDE_ON;
    private boolean held;

    /** Whether the mesh of the wanted gun has yet to be made. */
    private boolean missing;

    public Turntable(GunSupply supply, Supplier<CamouflageChoices> worn) {
        this.worn = worn;
        this.supply = supply;
    }

    /** Empties it and turns it side on, as the loadout screen opens. */
    public void reset() {
        wanted = null;
        shown = null;
        turn = SIDE_ON;
    }

    /** Turns it by hand, which stops its own turning for this frame. */
    public void drag(float units) {
        turn += units * RADIANS_PER_UNIT_DRAGGED;
        held = true;
    }

    public void update(float dt) {
        if (!held) {
            turn += dt * RADIANS_PER_SECOND * (1 + LINGER * (float) Math.cos(2 * turn));
        }
        held = false;
        takeAndOrder();
        if (shown != null) {
            float step = 1 - (float) Math.exp(-dt / FOLLOW_SECONDS);
            middle.lerp(shown.middle, step);
            size.lerp(shown.size, step);
        }
    }

    /** Shows a gun in the camouflage that the player has on it. */
    void draw(Canvas canvas, FittedGun gun, float x, float y, float width, float height) {
        draw(canvas, gun, worn.get().on(gun.weapon.id()), x, y, width, height);
    }

    public void draw(
            Canvas canvas,
            FittedGun gun,
            @Nullable Camouflage camouflage,
            float x,
            float y,
            float width,
            float height) {
        want(gun);
        canvas.shape(x + width / 2, y + height / 2, 0.7f * width, 0.45f * height, Canvas.faded(UiColours.TEXT, 0.07f))
                .round(height)
                .blur(0.6f * height);
        if (shown != null) {
            float across = Math.max(size.z, LEAST_METRES_ACROSS);
            float up = MARGIN * Math.max(across * height / width, size.y + TILT * size.z / 2);
            ModelView model = canvas.model(shown.mesh, x, y, width, height);
            model.camouflage = camouflage;
            model.fieldOfView = FIELD_OF_VIEW;
            model.toView
                    .translation(0, 0, -up / 2 / (float) Math.tan(FIELD_OF_VIEW / 2))
                    .rotateX(TILT)
                    .rotateY(turn)
                    .translate(-middle.x, -middle.y, -middle.z);
        }
    }

    @SuppressWarnings(
            "ReferenceEquality") // Each sheet keeps its own, and comparing weapons is too slow for every frame.
    private void want(FittedGun gun) {
        if (gun != wanted) {
            wanted = gun;
            show(made.get(gun));
        }
    }

    /** Guns that the player has already passed are never ordered. */
    private void takeAndOrder() {
        if (job != null && job.isDone()) {
            Map.Entry<FittedGun, Exhibit> done = job.join();
            job = null;
            made.put(done.getKey(), done.getValue());
            if (made.size() > KEPT_MESHES) {
                made.remove(made.keySet().iterator().next());
            }
            show(wanted == null ? null : made.get(wanted));
        }
        FittedGun gun = wanted;
        if (job == null && gun != null && missing) {
            job = CompletableFuture.supplyAsync(() -> Map.entry(gun, make(gun)), supply.background());
        }
    }

    private void show(@Nullable Exhibit exhibit) {
        missing = exhibit == null;
        if (exhibit != null) {
            if (shown == null) {
                middle.set(exhibit.middle);
                size.set(exhibit.size);
            }
            shown = exhibit;
        }
    }

    private Exhibit make(FittedGun gun) {
        Mesh mesh = supply.maker().apply(gun.weapon, gun.attachments);
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        Vector3f point = new Vector3f();
        for (int index : mesh.indices()) {
            int at = index * Mesh.STRIDE + Mesh.POSITION;
            point.set(mesh.vertices()[at], mesh.vertices()[at + 1], mesh.vertices()[at + 2]);
            least.min(point);
            most.max(point);
        }
        return new Exhibit(mesh, new Vector3f(least).lerp(most, 0.5f), most.sub(least));
    }
}
