package sirocco.core.body;

import java.util.List;
import sirocco.core.content.FixtureTuning;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Placement;
import sirocco.core.match.MatchSetup;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;

/** Which door a player's "use" would move. Logic, the HUD's prompt and the bots ask the same question. */
public final class DoorReach {
    /** Someone this near to a shut door has a shoulder to it, and opens it wherever they look. */
    private static final int TOUCHING = BodyCapsule.RADIUS + Fixed.centimetres(15);

    private DoorReach() {}

    /** The nearest door in reach, or {@link Fixture#NONE}. One that someone stands in cannot be shut. */
    public static int find(MatchSetup setup, MatchState state, PlayerRow player) {
        FixtureTuning.Door tuning = setup.content().tuning().fixtures().door();
        List<Fixture> fixtures = setup.level().fixtures();
        int nearest = Fixture.NONE;
        int least = tuning.reach();
        for (int i = 0; i < fixtures.size() && player.alive(); i++) {
            Placement door = fixtures.get(i).piece();
            if (fixtures.get(i).kind() != Fixture.Kind.DOOR
                    || isFar(door, player, least)
                    || !isLevelWith(door, player)) {
                continue;
            }
            int distance = distance(door, player);
            FixturePhase phase = state.fixture(i).phase();
            if (distance >= least || phase == FixturePhase.BROKEN) {
                continue;
            }
            boolean faced = faces(player, door, tuning.angle());
            if (phase.isOpen() ? faced && isClear(door, state) : faced || distance <= TOUCHING) {
                nearest = i;
                least = distance;
            }
        }
        return nearest;
    }

    /** How far a player's feet are before a door's front; negative behind it. */
    public static int before(Placement door, PlayerRow player) {
        return along(door, player, door.yaw());
    }

    private static boolean isClear(Placement door, MatchState state) {
        for (int slot = 0; slot < state.players.size(); slot++) {
            PlayerRow other = state.player(slot);
            if (other.alive()
                    && isLevelWith(door, other)
                    && distance(door, other) < BodyCapsule.RADIUS + door.depth()) {
                return false;
            }
        }
        return true;
    }

    /** A cheap test that rules out most doors. */
    private static boolean isFar(Placement door, PlayerRow player, int reach) {
        long apart = Math.max(
                Math.abs((long) player.body.get(Body.X) - door.x()),
                Math.abs((long) player.body.get(Body.Z) - door.z()));
        return apart > (long) reach + door.width();
    }

    private static boolean isLevelWith(Placement door, PlayerRow player) {
        int feet = player.body.get(Body.Y);
        return feet < door.y() + door.height() && feet + BodyCapsule.CROUCHED_HEIGHT > door.y();
    }

    /** To the nearest point of the threshold, seen from above. */
    private static int distance(Placement door, PlayerRow player) {
        long beside = Math.max(0, Math.abs(along(door, player, door.yaw() + Angle.QUARTER)) - door.width() / 2);
        long before = before(door, player);
        return (int) Fixed.root(beside * beside + before * before);
    }

    private static boolean faces(PlayerRow player, Placement door, int angle) {
        int bearing = Angle.yawOf(door.x() - player.body.get(Body.X), door.z() - player.body.get(Body.Z));
        return Math.abs(Angle.between(player.body.get(Body.YAW), bearing)) <= angle;
    }

    private static int along(Placement door, PlayerRow player, int yaw) {
        long east = (long) player.body.get(Body.X) - door.x();
        long south = (long) player.body.get(Body.Z) - door.z();
        return Fixed.narrow(east * Angle.sin(yaw) - south * Angle.cos(yaw));
    }
}
