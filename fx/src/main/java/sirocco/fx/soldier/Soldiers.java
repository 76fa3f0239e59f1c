package sirocco.fx.soldier;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import sirocco.core.body.Joint;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.content.ModeType;
import sirocco.core.event.Damage;
import sirocco.core.event.Explosion;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.core.state.Grenade;
import sirocco.core.state.Seat;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.figure.Figure;
import sirocco.fx.figure.OwnBody;
import sirocco.fx.figure.Skeleton;
import sirocco.fx.gun.FittedGun;
import sirocco.fx.gun.Gadget;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.handling.GunHandler;
import sirocco.fx.motion.Terrain;
import sirocco.fx.motion.Transform;
import sirocco.fx.outfit.Allegiance;
import sirocco.fx.outfit.OutfitCache;
import sirocco.fx.outfit.Uniform;
import sirocco.fx.prop.GrenadeModels;
import sirocco.fx.sculpt.SculptDetail;

/** Everyone in the match. */
public final class Soldiers {
    /** The tangent of half the field of view that {@link Distances} are given for. */
    private static final float PLAIN_VIEW = 0.63f;

    private final GunMeshes armoury;
    private final OutfitCache wardrobe;
    private final GrenadeModels grenades;
    private final List<Soldier> slots;
    private final LyingGuns lying;
    private final Transform held = new Transform();
    private final OwnBody ownBody = new OwnBody();
    private final Vector3f wound = new Vector3f();
    private final Vector3f push = new Vector3f();
    private boolean rehearsed;
    private List<Uniform> worn = Uniform.SIDES;
    private Distances distances = Distances.of(Preset.LOW);

    public Soldiers(GunMeshes armoury, Meshes meshes, GrenadeModels grenades, Terrain terrain) {
        this.armoury = armoury;
        this.grenades = grenades;
        lying = new LyingGuns(armoury);
        wardrobe = new OutfitCache(meshes, armoury.usual().layout().holds());
        slots = Stream.generate(() -> new Soldier(armoury, terrain))
                .limit(Config.MAX_PLAYERS)
                .toList();
    }

    public Soldier get(int slot) {
        return slots.get(slot);
    }

    public void configure(Preset preset) {
        distances = Distances.of(preset);
        wardrobe.prepare(worn, distances.coarsestKit(), distances.finest());
        for (SculptDetail detail : SculptDetail.values()) {
            if (distances.gun(0).atLeast(detail)) {
                armoury.prepare(detail);
            }
        }
    }

    /** Makes what the enemies of a match wear, if it has waves. */
    public void begin(ModeType mode) {
        Stream<Uniform> enemies = mode.survival().stream()
                .flatMap(numbers -> numbers.enemies().stream())
                .map(kind -> Uniform.of(kind.look()));
        worn = Stream.concat(Uniform.SIDES.stream(), enemies).distinct().toList();
        wardrobe.prepare(worn, distances.coarsestKit(), distances.finest());
    }

    /** @param spared a slot whose corpse stays as it is, or nobody */
    public void reset(int spared) {
        for (int slot = 0; slot < slots.size(); slot++) {
            if (slot != spared || get(slot).alive()) {
                get(slot).reset();
            }
        }
    }

    public void hurt(Damage damage) {
        Soldier victim = get(damage.victim);
        if (damage.killed) {
            victim.corpse.killed(damage);
        } else {
            victim.figure.hurt(Units.real(damage.point, wound), Units.real(damage.direction, push), damage.amount);
        }
    }

    public void exploded(Explosion explosion) {
        for (int slot = 0; slot < slots.size() && explosion.kind == Explosion.Kind.BLAST; slot++) {
            get(slot).corpse.blasted(explosion);
            if (get(slot).alive()) {
                get(slot).figure.blasted(Units.real(explosion.point, wound), Units.real(explosion.radius));
            }
        }
    }

    /** @param inPlay whether this frame is a cut in the middle of play, which must not be held up by several falls */
    public void update(Snapshot snapshot, boolean inPlay) {
        for (int slot = 0; slot < slots.size(); slot++) {
            // The camera looks at the viewed player's body, so that one cannot wait.
            get(slot).update(snapshot.players.get(slot), snapshot, inPlay && slot != snapshot.viewed);
            if (!rehearsed && get(slot).alive()) {
                rehearsed = true;
                get(slot).rehearseFall(snapshot.players.get(slot));
            }
        }
        lying.takeFromCorpses(snapshot, slots);
    }

    /** @param inside the slot through whose eyes the camera looks, of whom only a shadow and the legs are seen; or nobody */
    public void collect(Snapshot snapshot, Allegiance allegiance, int inside, Scene scene) {
        float magnified = (float) Math.tan(scene.camera.fieldOfView / 2) / PLAIN_VIEW;
        lying.collect(snapshot, slots, distances, magnified, scene);
        for (int slot = 0; slot < slots.size(); slot++) {
            Soldier soldier = get(slot);
            if (soldier.alive()) {
                float distance = slot == inside
                        ? distances.medium()
                        : magnified * soldier.middle().distance(scene.camera.position);
                PlayerView player = snapshot.players.get(slot);
                Uniform uniform = uniform(snapshot, allegiance, player.row.team(), player.row.seat.get(Seat.ENEMY));
                drawLiving(slot, uniform, distance, slot == inside, scene);
                if (slot == inside && OwnBody.inView(player, scene.camera)) {
                    ownBody.draw(
                            soldier.figure, player, scene.draw(outfit(slot, uniform, 0), Drawn.OWN_BODY.key(slot)));
                }
            }
            if (soldier.showsCorpse()) {
                drawCorpse(
                        slot,
                        uniform(snapshot, allegiance, soldier.corpse.team, soldier.corpse.enemy),
                        magnified,
                        scene);
            }
        }
    }

    /** @param enemy as {@link Seat#ENEMY} has it */
    private static Uniform uniform(Snapshot snapshot, Allegiance allegiance, int team, int enemy) {
        return enemy == 0
                ? allegiance.uniform(team)
                : Uniform.of(snapshot.setup
                        .mode()
                        .survival()
                        .orElseThrow()
                        .enemies()
                        .get(enemy - 1)
                        .look());
    }

    /** The teams take slots in turn, so each pair of slots has the next kit. */
    private int outfit(int slot, Uniform uniform, float distance) {
        return wardrobe.mesh(uniform, slot / 2, distances.body(distance));
    }

    private void drawLiving(int slot, Uniform uniform, float distance, boolean shadowOnly, Scene scene) {
        Figure figure = get(slot).figure;
        GunHandler bearer = get(slot).bearer;
        int key = slot + Config.MAX_PLAYERS * figure.life();
        Draw body = scene.draw(outfit(slot, uniform, distance), Drawn.SOLDIER.key(key));
        figure.skeleton.draw(body);
        body.shadowOnly = shadowOnly;
        Draw gun = armoury.draw(bearer.gun(), distances.gun(distance), Drawn.GUN.key(key), scene);
        figure.gun.matrix(gun.transform);
        gun.bones = bearer.parts;
        gun.shadowOnly = shadowOnly;
        armoury.attach(bearer.gun(), distances.gun(distance), gun, scene);
        if (bearer.grenade() != Grenade.FREE && !shadowOnly) {
            leftWrist(figure)
                    .enter(GunHandler.GRENADE_IN_PALM)
                    .matrix(scene.draw(grenades.mesh(bearer.grenade()), Drawn.HELD_GRENADE.key(slot)).transform);
        }
        Gadget gadget = shadowOnly ? null : bearer.gadget();
        Draw used = gadget == null
                ? null
                : armoury.draw(gadget, distances.gun(distance), Drawn.HELD_GADGET.key(slot), scene);
        if (used != null) {
            leftWrist(figure).enter(bearer.gadgetInHand()).matrix(used.transform);
        }
    }

    private Transform leftWrist(Figure figure) {
        held.position.set(figure.skeleton.at(Joint.LEFT_HAND));
        held.rotation.set(figure.skeleton.turn(Joint.LEFT_HAND));
        return held;
    }

    private void drawCorpse(int slot, Uniform uniform, float magnified, Scene scene) {
        Corpse corpse = get(slot).corpse;
        Skeleton skeleton = corpse.ragdoll.skeleton;
        float distance = skeleton.at(Joint.HEAD).distance(scene.camera.position);
        Draw body = scene.draw(outfit(slot, uniform, magnified * distance), Drawn.CORPSE.key(slot));
        skeleton.draw(body);
        body.transform.translateLocal(0, -corpse.depth(), 0);
        // As the camera leaves the dead player's eyes, it starts inside the head.
        body.shadowOnly = distance < 0.4f;
        FittedGun fallen = corpse.gun;
        if (fallen != null) {
            SculptDetail detail = distances.gun(magnified * distance);
            Draw gun = armoury.draw(fallen, detail, Drawn.DROPPED_GUN.key(slot), scene);
            corpse.ragdoll.gun.matrix(gun.transform).translateLocal(0, -corpse.depth(), 0);
            armoury.attach(fallen, detail, gun, scene);
        }
    }
}
