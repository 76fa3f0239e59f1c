package sirocco.fx.prop;

import org.joml.Vector3f;
import sirocco.core.state.Bullet;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.motion.Ease;

/** Where a rocket's tail is drawn. Logic fires it from the eye, so it begins at the launcher and eases onto that line. */
public final class RocketPath {
    /** Metres to the right of the eye and below it at which a launcher is, and those of flight in which that is made up. */
    private static final float RIGHT = 0.13f;

    private static final float DOWN = 0.1f;
    private static final float JOINING = 14;

    public final Vector3f position = new Vector3f();
    public final Vector3f velocity = new Vector3f();

    /** Metres since it was fired. */
    public float flown;

    /** Says whether a row of the bullets is a rocket on its way, and takes its place if so. */
    public boolean find(Snapshot snapshot, int row) {
        if (!snapshot.rocket(row, position, velocity) || velocity.lengthSquared() == 0) {
            return false;
        }
        flown = Units.real(snapshot.confirmed.bullets.get(row).get(Bullet.TRAVELLED));
        float off = Ease.smooth(JOINING, 0, flown);
        float sideways = off * RIGHT / velocity.length();
        position.add(-velocity.z * sideways, -off * DOWN, velocity.x * sideways);
        return true;
    }
}
