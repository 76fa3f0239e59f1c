package sirocco.ai;

import java.util.List;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Ears;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.event.FixtureChange;
import sirocco.core.event.Footfall;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.FixturePhase;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;

/** Carries the match's shots, footfalls, doors and hurts to the bots who would notice them. */
final class Noises {
    private static final int AT_HAND = Fixed.of(3);

    private final MatchState state;
    private final Content content;
    private final List<Bot> bots;
    private final Vec source = new Vec();

    Noises(MatchState state, Content content, List<Bot> bots) {
        this.state = state;
        this.content = content;
        this.bots = bots;
    }

    void shot(WeaponFire shot) {
        spread(
                state.player(shot.actor),
                Fixed.mul(Ears.SHOT_EARSHOT, content.weapon(shot.weapon).noise()));
    }

    void footfall(Footfall footfall) {
        spread(
                state.player(footfall.actor),
                Ears.earshotOf(footfall.speed, content.tuning().movement()));
    }

    /** What is broken from afar does not say where its breaker is. */
    void fixture(FixtureChange change) {
        if (change.actor != Config.NOBODY
                && BotWorld.within(state.player(change.actor).chest(source), change.point, AT_HAND)) {
            boolean gentle = change.phase != FixturePhase.BROKEN && !change.forced && !change.withstood;
            spread(state.player(change.actor), gentle ? Ears.DOOR_EARSHOT : Ears.CRASH_EARSHOT);
        }
    }

    /** A grenade or a burn does not say where its owner is. */
    void hurt(Damage damage) {
        if (damage.actor == Config.NOBODY || (damage.cause != Cause.BULLET && damage.cause != Cause.MELEE)) {
            return;
        }
        PlayerRow attacker = state.player(damage.actor);
        for (int i = 0; i < bots.size(); i++) {
            Bot bot = bots.get(i);
            if (bot.self.slot == damage.victim && bot.opposes(attacker)) {
                bot.ears.feel(attacker.slot, attacker.position(source));
            }
        }
    }

    private void spread(PlayerRow maker, int earshot) {
        maker.position(source);
        for (int i = 0; i < bots.size() && earshot > 0; i++) {
            Bot bot = bots.get(i);
            if (bot.opposes(maker) && bot.self.alive()) {
                bot.ears.hear(maker.slot, source, earshot);
            }
        }
    }
}
