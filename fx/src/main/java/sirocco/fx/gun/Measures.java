package sirocco.fx.gun;

import org.joml.Vector3f;
import sirocco.core.look.GunPoint;
import sirocco.core.view.Units;
import sirocco.fx.motion.Transform;

/** Turns the fixed-point places of a look into floats. */
final class Measures {
    private Measures() {}

    /** In millimetres, with the muzzle toward -Z. */
    static Vector3f point(GunPoint point) {
        return GunBuilder.point(Units.real(point.right()), Units.real(point.up()), Units.real(point.ahead()));
    }

    static Vector3f metres(GunPoint point) {
        return point(point).mul(Transform.MILLIMETRE);
    }
}
