package sirocco.fx.soldier;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.gun.FittedGun;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.gun.Layout;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.SculptDetail;

/** The guns that can be picked up. Each falls from its owner's hands to where logic has put it, and lies on its side. */
final class LyingGuns {
    private static final float FALL_TICKS = 0.45f * Config.TICK_RATE;

    /** A gun shrinks away over its last ticks. */
    private static final float FADE_TICKS = 40;

    /** Metres from the ground to the bore. */
    private static final float HALF_WIDTH = 0.024f;

    /** It rests on its receiver and its magazine, and so not quite flat. */
    private static final float ON_ITS_SIDE = Ease.radians(86);

    /** Hands that are more metres away than this did not drop it just now, as after a seek. */
    private static final float WITHIN_REACH = 3;

    private final GunMeshes armoury;
    private final Transform place = new Transform();

    LyingGuns(GunMeshes armoury) {
        this.armoury = armoury;
    }

    /** A gun that was dropped in dying is no longer the corpse's to draw. */
    void takeFromCorpses(Snapshot snapshot, List<Soldier> soldiers) {
        List<Row<DroppedGun>> rows = snapshot.confirmed.droppedGuns;
        for (int i = 0; i < rows.size(); i++) {
            Row<DroppedGun> row = rows.get(i);
            int owner = row.get(DroppedGun.OWNER);
            if (row.is(DroppedGun.WEAPON)
                    && !soldiers.get(owner).alive()
                    && row.get(DroppedGun.DROPPED_AT)
                            >= snapshot.players.get(owner).row.vitals.get(Vitals.DIED_AT)) {
                soldiers.get(owner).corpse.gun = null;
            }
        }
    }

    void collect(Snapshot snapshot, List<Soldier> soldiers, Distances distances, float magnified, Scene scene) {
        Content content = snapshot.setup.content();
        List<Row<DroppedGun>> rows = snapshot.confirmed.droppedGuns;
        for (int i = 0; i < rows.size(); i++) {
            Row<DroppedGun> row = rows.get(i);
            if (row.is(DroppedGun.WEAPON)) {
                FittedGun gun = armoury.gun(content, row.get(DroppedGun.WEAPON));
                float age = snapshot.confirmed.tick() - row.get(DroppedGun.DROPPED_AT) + snapshot.alpha;
                lay(row, gun.layout());
                fall(soldiers.get(row.get(DroppedGun.OWNER)).figure.gun, age);
                SculptDetail detail = distances.gun(magnified * place.position.distance(scene.camera.position));
                Draw draw = armoury.draw(gun, detail, Drawn.LYING_GUN.key(i), scene);
                place.matrix(draw.transform)
                        .scale(Math.max(
                                0.01f,
                                Ease.smooth(
                                        0, FADE_TICKS, content.tuning().drops().gunTicks() - age)));
                armoury.attach(gun, detail, draw, scene);
            }
        }
    }

    /** With its middle on the spot. */
    private void lay(Row<DroppedGun> row, Layout layout) {
        place.reset()
                .position
                .set(
                        Units.real(row.get(DroppedGun.X)),
                        Units.real(row.get(DroppedGun.Y)) + HALF_WIDTH,
                        Units.real(row.get(DroppedGun.Z)));
        place.turn(0, Units.radians(row.get(DroppedGun.YAW)), ON_ITS_SIDE)
                .move(0, 0, (layout.muzzle() - layout.butt()) / 2 * Transform.MILLIMETRE);
    }

    private void fall(Transform hands, float age) {
        float time = Ease.ramp(0, FALL_TICKS, age);
        if (time < 1 && hands.position.distance(place.position) < WITHIN_REACH) {
            float height = Ease.mix(hands.position.y, place.position.y, time * time);
            place.mix(hands, 1 - time).position.y = height;
        }
    }
}
