package sirocco.core.body;

import sirocco.core.bus.EventBus;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** Asks physics whether a wall stands between a player and something on the floor that they would lay a hand on. */
public final class WallCheck {
    /** Reach is tested at this height above the thing, clear of kerbs and steps. */
    public static final int LIFT = Fixed.centimetres(45);

    private final EventBus bus;
    private final Ray ray = new Ray();
    private final Vec chest = new Vec();

    public WallCheck(EventBus bus) {
        this.bus = bus;
        ray.mask = Brush.BODIES;
    }

    /** The thing's place is the three fields of its row from {@code x} on. */
    public <F extends Enum<F>> boolean separates(PlayerRow player, Row<F> thing, F x) {
        thing.read(x, ray.origin).y += LIFT;
        return bus.ask(Topics.PHYSICS_RAY, ray.between(ray.origin, player.chest(chest))).hit;
    }
}
