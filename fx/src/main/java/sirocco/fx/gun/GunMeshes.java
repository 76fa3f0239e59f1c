package sirocco.fx.gun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.GunLooks;
import sirocco.core.look.GunBone;
import sirocco.core.look.GunLook;
import sirocco.core.look.GunPaint;
import sirocco.core.look.Works;
import sirocco.core.mesh.Mesh;
import sirocco.core.scene.Draw;
import sirocco.core.scene.GunMeshRequest;
import sirocco.core.scene.Scene;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.sculpt.SculptDetail;

/** Every gun that has been met, with its meshes and those of the attachments at each detail that has been asked for. */
public final class GunMeshes {
    /** An attachment's draw has the key of its gun's, with so many low bits of that kept, and its own place after them. */
    private static final int KEPT_BITS = 16;

    private static final int PLACES = 4;

    /** Once a match's own looks come to so many vertices, over all details, any more are drawn as their models. */
    private static final int MOST_NEW_VERTICES = 2_000_000;

    private final Meshes meshes;
    private final Map<GunLook, GunModel> models = new LinkedHashMap<>();

    /** The match's models, by the id of the weapon. */
    private final List<GunModel> inMatch = new ArrayList<>();

    private int[] ids = {};

    /** The handles of the attachments by {@link Accessory}; an attachment that is too small for a detail has none. */
    private final Map<SculptDetail, Map<Accessory, Integer>> accessories = new EnumMap<>(SculptDetail.class);

    /** The same for what only the bearer sees of an optic: a scope from behind, or another sight's clear lenses. */
    private final Map<SculptDetail, Map<Accessory, Integer>> lookedThrough = new EnumMap<>(SculptDetail.class);

    public GunMeshes(Meshes meshes) {
        this.meshes = meshes;
        Stream.of(Weapon.Model.values()).forEach(model -> modelOf(GunLooks.of(model)));
    }

    /** Makes the looks that a match's data adds. Those of earlier matches are kept, since meshes are never freed. */
    public void begin(Content content) {
        ids = content.weapons().stream().mapToInt(Weapon::id).toArray();
        inMatch.clear();
        int vertices = 0;
        for (Weapon weapon : content.weapons()) {
            GunLook usual = GunLooks.of(weapon.model());
            GunModel model = modelOf(vertices < MOST_NEW_VERTICES ? GunLooks.of(weapon) : usual);
            vertices += model.look.equals(usual) || inMatch.contains(model) ? 0 : model.vertices;
            inMatch.add(model);
        }
    }

    /** The plain rifle, which stands in until a player's gun is known. */
    public FittedGun usual() {
        return modelOf(GunLooks.of(Weapon.Model.RIFLE)).with(List.of(), false);
    }

    /** A gun of the match that was begun last. */
    public FittedGun gun(Content content, int gun) {
        Weapon weapon = content.weapon(gun);
        return inMatch.get(Arrays.binarySearch(ids, weapon.id()))
                .with(content.attachmentsOn(gun), GunLooks.tubeFed(weapon));
    }

    public void answer(GunMeshRequest request) {
        GunLook look = GunLooks.of(request.weapon);
        request.mesh = Objects.requireNonNullElseGet(models.get(look), () -> new GunModel(look, 0))
                .with(List.of(), GunLooks.tubeFed(request.weapon))
                .whole(SculptDetail.COARSE);
    }

    /** A weapon with some attachments as one rigid mesh in its own space. It needs no renderer, and any thread may ask. */
    public static Mesh atRest(Weapon weapon, List<Attachment> attachments, SculptDetail detail) {
        return new GunModel(GunLooks.of(weapon), 0)
                .with(attachments, GunLooks.tubeFed(weapon))
                .whole(detail);
    }

    /** One of the kit's parts by itself, in metres. */
    public static Mesh kitPart(String name, SculptDetail detail) {
        GunBuilder bench = new GunBuilder(detail);
        new PartMaker(bench, GunPaint.BLACK).make("kit." + name, GunBone.BODY);
        return bench.build(GunWear.LIGHT);
    }

    /** Makes every gun and attachment at a detail, unless that has been done. */
    public void prepare(SculptDetail detail) {
        if (accessories.containsKey(detail)) {
            return;
        }
        Map<Accessory, Integer> plain = new EnumMap<>(Accessory.class);
        Map<Accessory, Integer> ownView = new EnumMap<>(Accessory.class);
        for (Accessory accessory : Accessory.values()) {
            Mesh mesh = accessory.mesh(detail);
            if (mesh.triangleCount() > 0) {
                plain.put(accessory, meshes.add(mesh));
            }
            GunLooks.kit()
                    .window(accessory)
                    .filter(window -> detail != SculptDetail.FAR)
                    .map(window -> window.magnifies() ? Accessory.lookedThrough(mesh, window) : Accessory.lenses(mesh))
                    .ifPresent(seen -> ownView.put(accessory, meshes.add(seen)));
        }
        accessories.put(detail, plain);
        lookedThrough.put(detail, ownView);
        models.values().forEach(model -> upload(model, detail));
    }

    /** Adds a gun's own mesh to a scene, at rest and at a detail that has been prepared. */
    public Draw draw(FittedGun gun, SculptDetail detail, int key, Scene scene) {
        Draw draw = scene.draw(Objects.requireNonNull(gun.model.handles.get(detail)), key);
        draw.bones = gun.atRest();
        return draw;
    }

    /** Adds a gadget to a scene, unless it is too small for the detail. */
    public @Nullable Draw draw(Gadget gadget, SculptDetail detail, int key, Scene scene) {
        Integer mesh = Objects.requireNonNull(accessories.get(detail)).get(gadget.accessory);
        return mesh == null ? null : scene.draw(mesh, key);
    }

    /** Adds the attachments of a gun whose draw has been placed and posed. */
    public void attach(FittedGun gun, SculptDetail detail, Draw host, Scene scene) {
        int hostKey = Drawn.kindOf(host.key) << KEPT_BITS | (host.key & ((1 << KEPT_BITS) - 1));
        for (int i = 0; i < gun.mounted.size(); i++) {
            FittedGun.Mounted part = gun.mounted.get(i);
            Integer mesh = Objects.requireNonNull(accessories.get(detail)).get(part.accessory());
            if (mesh != null) {
                Draw draw = scene.draw(mesh, Drawn.ATTACHMENT.key(PLACES * hostKey + i));
                mount(gun, part, host, draw);
                draw.bones = host.bones;
                draw.inHand = host.inHand;
                draw.shadowOnly = host.shadowOnly;
            }
        }
    }

    /** Adds the lenses of the sight on a gun in hand, as clear glass. The sight must be one that does not magnify. */
    public void glaze(FittedGun gun, SculptDetail detail, Draw host, Scene scene) {
        FittedGun.Mounted sight = gun.mounted.get(0);
        Integer mesh = Objects.requireNonNull(lookedThrough.get(detail)).get(sight.accessory());
        Draw draw = scene.draw(Objects.requireNonNull(mesh), Drawn.LENS.key(0));
        mount(gun, sight, host, draw);
        draw.inHand = true;
        draw.glass = true;
    }

    private static void mount(FittedGun gun, FittedGun.Mounted part, Draw host, Draw draw) {
        draw.transform.set(host.transform);
        if (part.optic() && gun.model.mechanism.feed() == Works.Feed.BELT) {
            draw.transform.mulAffine(host.bones.get(GunBone.COVER.ordinal()));
        }
        draw.transform.mulAffine(part.place());
    }

    /** Turns a gun's draw into its scope as the eye behind it sees that, which leaves no room for the rest. */
    public void lookThroughScope(FittedGun gun, SculptDetail detail, Draw host) {
        FittedGun.Mounted scope = gun.mounted.get(0);
        host.mesh = Objects.requireNonNull(
                Objects.requireNonNull(lookedThrough.get(detail)).get(scope.accessory()));
        host.transform.mulAffine(scope.place());
    }

    /** A look that data adds is made at once, since its vertices count against a limit. */
    private void upload(GunModel model, SculptDetail detail) {
        if (model.number < Weapon.Model.values().length) {
            model.handles.put(detail, meshes.order(() -> model.mesh(detail)));
            return;
        }
        Mesh mesh = model.mesh(detail);
        model.handles.put(detail, meshes.add(mesh));
        model.vertices += mesh.vertexCount();
    }

    private GunModel modelOf(GunLook look) {
        GunModel model = models.get(look);
        if (model == null) {
            model = new GunModel(look, models.size());
            models.put(look, model);
            for (SculptDetail detail : accessories.keySet()) {
                upload(model, detail);
            }
        }
        return model;
    }
}
