package sirocco.core.view;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.body.DoorReach;
import sirocco.core.config.Config;
import sirocco.core.level.Fixture;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.ShopTerms;
import sirocco.core.state.Arms;
import sirocco.core.state.Bullet;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.FixtureRow;
import sirocco.core.state.MatchState;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** A match as one frame shows it. Its states are copies, so nothing that presentation does can reach logic. */
public final class Snapshot {
    /** Where the camera is. */
    public enum Viewpoint {
        /** The viewed player's eyes; once they are dead, a look at the body. */
        EYES,
        /** Behind the viewed player. */
        CHASE,
        /** At {@link #freePosition}. */
        FREE,
        /** Drifting through the street by itself, as behind the menus. */
        TOUR,
        /** In a kill cam, behind what kills the victim, which is at {@link #freePosition}. */
        CAUSE
    }

    public final MatchSetup setup;

    /** The match as the server sealed it, at the tick that opponents are shown at. */
    public final MatchState confirmed;

    /** The same with the local player run ahead. It is unused where there is no local player. */
    public final MatchState predicted;

    public final List<PlayerView> players;

    /** The slot that this computer plays, or nobody. */
    public int local = Config.NOBODY;

    /** The slot that the camera and the HUD follow, or nobody. */
    public int viewed = Config.NOBODY;

    public Viewpoint viewpoint = Viewpoint.EYES;
    public final Vector3f freePosition = new Vector3f();
    public float freeYaw;
    public float freePitch;

    /** Seconds of the match that passed in this frame: zero in a pause, more in a fast replay. Animate by this. */
    public float dt;

    /** The part of a tick by which the frame is later than the confirmed state. */
    public float alpha;

    /** Whether this frame does not follow from the last, as after a seek: effects in progress are dropped. */
    public boolean cut;

    /** Whether this frame and its events are the past, shown again: a kill cam, or the replay at a match's end. */
    public boolean killCam;

    /** While the past is shown: whose death it leads to, and the share of it that has been shown. */
    public int victim = Config.NOBODY;

    public float shownShare;

    /** The tick that a live match has reached, also while its past is shown. */
    public int liveTick;

    public Finale finale = Finale.NONE;

    public Snapshot(MatchSetup setup) {
        this.setup = setup;
        confirmed = new MatchState(setup.logic().layout());
        predicted = new MatchState(setup.logic().layout());
        players = confirmed.players.stream().map(PlayerView::new).toList();
    }

    /**
     * The team that wears blue for whoever sits in a slot. For someone who only watches it is always the first, or
     * without teams the player whom they follow.
     */
    public int blueTeam(int seat) {
        int own = seat != Config.NOBODY || setup.mode().hasTeams() ? seat : viewed;
        return own == Config.NOBODY ? 0 : confirmed.player(own).team();
    }

    /** How blinded a player is by a flashbang, from 0 to 1. */
    public float blindness(int slot) {
        int ticksLeft = confirmed.player(slot).vitals.get(Vitals.BLIND_UNTIL) - confirmed.tick();
        return Units.real(setup.content().tuning().flashbang().blindness(ticksLeft));
    }

    /** The gun that {@code USE} would pick up for a player, or zero. */
    public int gunInReach(int slot) {
        int row = players.get(slot).row.arms.get(Arms.GUN_IN_REACH) - 1;
        return row < 0
                ? 0
                : (slot == local && !killCam ? predicted : confirmed)
                        .droppedGuns
                        .get(row)
                        .get(DroppedGun.WEAPON);
    }

    /** The state that fixtures are shown from: the predicted one where there is one, so that one's own door moves at once. */
    public MatchState fixtureState() {
        return local == Config.NOBODY ? confirmed : predicted;
    }

    /** The row of the fixture at this place in the level's list, as it is to be shown. */
    public FixtureRow fixture(int index) {
        return fixtureState().fixture(index);
    }

    /** Finds where a confirmed bullet is in this frame and how it moves, if it is a rocket or a shell. Else it writes nothing. */
    public boolean rocket(int index, Vector3f position, Vector3f velocity) {
        Row<Bullet> row = confirmed.bullets.get(index);
        if (!row.is(Bullet.WEAPON)
                || !setup.content().weapon(row.get(Bullet.WEAPON)).bullet().explosive()) {
            return false;
        }
        velocity.set(
                Units.real(row.get(Bullet.VELOCITY_X)),
                Units.real(row.get(Bullet.VELOCITY_Y)),
                Units.real(row.get(Bullet.VELOCITY_Z)));
        position.set(Units.real(row.get(Bullet.X)), Units.real(row.get(Bullet.Y)), Units.real(row.get(Bullet.Z)))
                .fma(alpha / Config.TICK_RATE, velocity);
        return true;
    }

    /** Whether the local player stands at a shop that is open. */
    public boolean atShop() {
        return local != Config.NOBODY
                && !killCam
                && ShopTerms.access(confirmed, confirmed.player(local)) == ShopTerms.FOR_SALE;
    }

    /** Whether Use would open the shop. A door or a gun in reach comes first. */
    public boolean offersShop() {
        return atShop()
                && gunInReach(local) == 0
                && DoorReach.find(setup, fixtureState(), players.get(local).row) == Fixture.NONE;
    }
}
