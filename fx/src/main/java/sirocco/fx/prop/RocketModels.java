package sirocco.fx.prop;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.look.GunBone;
import sirocco.core.look.Works;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Scene;
import sirocco.core.state.Bullet;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.fx.draw.Drawn;
import sirocco.fx.gun.FittedGun;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.SculptDetail;

/** Rockets and shells in flight. Each is its gun's own mesh, of which only the rocket or the single round is left. */
public final class RocketModels {
    /** A rocket is not drawn until it has flown so many metres, since it starts inside the head. */
    private static final float CLEAR_OF_THE_TUBE = 0.6f;

    /** Radians of spin for each metre. */
    private static final float SPIN = 0.9f;

    private static final float SHELL_SIZE = 2;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    private static final List<Matrix4f> ROCKET = only(GunBone.MAGAZINE);
    private static final List<Matrix4f> SHELL = only(GunBone.ROUND);

    private final GunMeshes armoury;
    private final RocketPath path = new RocketPath();
    private final Transform place = new Transform();

    public RocketModels(GunMeshes armoury) {
        this.armoury = armoury;
    }

    public void collect(Snapshot snapshot, Scene scene) {
        for (int i = 0; i < snapshot.confirmed.bullets.size(); i++) {
            if (path.find(snapshot, i) && path.flown > CLEAR_OF_THE_TUBE) {
                Row<Bullet> row = snapshot.confirmed.bullets.get(i);
                FittedGun gun = armoury.gun(snapshot.setup.content(), row.get(Bullet.WEAPON));
                boolean rocket = gun.layout().action().feed() == Works.Feed.ROCKET;
                int key = i + snapshot.confirmed.bullets.size() * row.get(Bullet.SHOT);
                Draw draw = armoury.draw(gun, SculptDetail.COARSE, Drawn.ROCKET.key(key), scene);
                place.position.set(path.position);
                place.face(path.velocity, UP)
                        .turn(0, 0, SPIN * path.flown)
                        .matrix(draw.transform)
                        .scale(rocket ? 1 : SHELL_SIZE);
                draw.bones = rocket ? ROCKET : SHELL;
            }
        }
    }

    private static List<Matrix4f> only(GunBone kept) {
        return Stream.of(GunBone.values())
                .map(bone -> new Matrix4f().scaling(bone == kept ? 1 : 0))
                .toList();
    }
}
