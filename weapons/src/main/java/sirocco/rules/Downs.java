package sirocco.rules;

import org.jspecify.annotations.Nullable;
import sirocco.core.body.ReviveReach;
import sirocco.core.body.WallCheck;
import sirocco.core.config.Config;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.match.Match;
import sirocco.core.match.MatchSetup;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;
import sirocco.core.vocabulary.Topics;

/**
 * Going down in place of dying, where the mode has numbers for it. A defender who is down crawls and cannot be hurt.
 * A team-mate who holds Use by them gets them up, and so does the end of the wave. Otherwise they bleed out.
 */
final class Downs {
    private static final int PER_CENT = 100;
    /** Reviving that is broken off is lost this many times as fast as it was gained. */
    private static final int UNDOING = 2;

    private final MatchSetup setup;
    private final MatchState state;
    private final SurvivalNumbers.@Nullable Down numbers;
    private final int fullHealth;
    private final EffectQueue queue;
    private final PlayerEvents events;
    private final WallCheck walls;
    private final Effect bleeding = new Effect();

    Downs(Match match, EffectQueue queue, PlayerEvents events, WallCheck walls) {
        setup = match.setup;
        state = match.state;
        numbers = match.setup.mode().survival().map(SurvivalNumbers::down).orElse(null);
        fullHealth = match.setup.content().tuning().life().health();
        this.queue = queue;
        this.events = events;
        this.walls = walls;
    }

    /** Puts down a player whose health has run out, if they may be revived and somebody is left to do it. */
    void catchFall(PlayerRow victim, PlayerRow attacker) {
        if (numbers == null
                || victim.enemy()
                || victim.downed()
                || MatchPhase.of(state) != MatchPhase.LIVE
                || WaveStatus.standing(state) == 0) {
            return;
        }
        Buffs.removeAll(victim);
        victim.vitals.set(Vitals.HEALTH, 1);
        victim.vitals.set(Vitals.ARMOUR, 0);
        victim.vitals.set(Vitals.STREAK, 0);
        victim.vitals.set(Vitals.BLEEDS_OUT_AT, state.tick() + numbers.bleedOutTicks());
        victim.score.add(Score.DOWNS, 1);
        events.announce(Topics.PLAYER_DOWNED, victim, attacker.slot);
    }

    void update() {
        for (int slot = 0; numbers != null && slot < Config.MAX_PLAYERS; slot++) {
            if (state.player(slot).downed()) {
                tend(state.player(slot), numbers);
            }
        }
    }

    static void clear(PlayerRow player) {
        player.vitals.set(Vitals.BLEEDS_OUT_AT, 0);
        player.vitals.set(Vitals.REVIVE_TICKS, 0);
        player.vitals.set(Vitals.REVIVER, 0);
    }

    /** The bleeding stops for as long as someone is reviving. With nobody standing there is nothing to wait for. */
    private void tend(PlayerRow player, SurvivalNumbers.Down down) {
        Row<Vitals> vitals = player.vitals;
        int helper = helperOf(player);
        vitals.set(Vitals.REVIVER, helper + 1);
        if (WaveStatus.inBreak(state)) {
            raise(player, Config.NOBODY, down);
        } else if (helper != Config.NOBODY) {
            vitals.add(Vitals.BLEEDS_OUT_AT, 1);
            vitals.add(Vitals.REVIVE_TICKS, 1);
            if (vitals.get(Vitals.REVIVE_TICKS) >= down.reviveTicks()) {
                state.player(helper).score.add(Score.REVIVES, 1);
                state.player(helper).score.add(Score.OBJECTIVES, 1);
                state.player(helper).score.add(Score.POINTS, down.points());
                raise(player, helper, down);
            }
        } else if (state.tick() >= vitals.get(Vitals.BLEEDS_OUT_AT) || WaveStatus.standing(state) == 0) {
            bleeding.of(Effect.Kind.DAMAGE, player.slot, player.slot, Cause.BLEEDING, 0, vitals.get(Vitals.HEALTH));
            player.chest(bleeding.point);
            bleeding.direction.y = -Fixed.ONE;
            queue.add(bleeding);
        } else {
            vitals.set(Vitals.REVIVE_TICKS, Math.max(0, vitals.get(Vitals.REVIVE_TICKS) - UNDOING));
        }
    }

    private void raise(PlayerRow player, int helper, SurvivalNumbers.Down down) {
        clear(player);
        player.vitals.set(Vitals.HEALTH, Math.max(1, fullHealth * down.health() / PER_CENT));
        events.announce(Topics.PLAYER_REVIVED, player, helper);
    }

    /** Whoever has begun goes on, if they still can. */
    private int helperOf(PlayerRow player) {
        int last = player.vitals.get(Vitals.REVIVER) - 1;
        if (last != Config.NOBODY && helps(state.player(last), player)) {
            return last;
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            if (helps(state.player(slot), player)) {
                return slot;
            }
        }
        return Config.NOBODY;
    }

    private boolean helps(PlayerRow mate, PlayerRow player) {
        return Activity.of(mate) == Activity.WORK && ReviveReach.find(setup, state, mate, walls) == player.slot;
    }
}
