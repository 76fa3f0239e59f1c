package sirocco.rules.mode;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.content.Weapon;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.match.Match;
import sirocco.core.math.Vec;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.PlayerEvents;

/** A free-for-all up a ladder of guns. A kill is a step up; a blow earns none, and sets its victim back. */
final class GunGame implements ModeRules {
    private final MatchState state;
    private final Content content;
    private final ModeType entry;
    private final PlayerEvents events;
    private final int limit;
    private final FreeForAll race;
    private final Vec place = new Vec();

    GunGame(Match match, EventBus bus, PlayerEvents events) {
        state = match.state;
        content = match.setup.content();
        entry = match.setup.mode();
        this.events = events;
        limit = match.setup.rules().scoreLimit();
        race = new FreeForAll(match);
        bus.on(Topics.PLAYER_KILLED, this::countKill);
    }

    @Override
    public void equip(PlayerRow player) {
        events.announce(Topics.PLAYER_ARM, player, entry.gunAt(player.score.get(Score.LADDER)), player.position(place));
    }

    /** Spare rounds never run out, since there is no other gun to turn to. */
    @Override
    public void update() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (player.alive()) {
                Weapon gun = content.weapon(player.arms.get(Arms.WEAPON));
                player.arms.set(Arms.RESERVE, Math.max(gun.reserve(), gun.magazine()));
            }
        }
    }

    @Override
    public int outcome(boolean timeUp) {
        return race.outcome(timeUp);
    }

    private void countKill(Damage kill) {
        if (MatchPhase.of(state) != MatchPhase.LIVE) {
            return;
        }
        if (kill.cause == Cause.MELEE || kill.actor == kill.victim) {
            PlayerRow victim = state.player(kill.victim);
            move(victim, -Math.min(entry.setback(), victim.score.get(Score.LADDER)));
        } else if (!hasFinished(state.player(kill.actor))) {
            move(state.player(kill.actor), 1);
        }
    }

    /** The winner keeps the last gun. */
    private void move(PlayerRow player, int steps) {
        if (steps == 0) {
            return;
        }
        player.score.add(Score.LADDER, steps);
        events.announce(Topics.LADDER_MOVED, player, steps, player.position(place));
        if (player.alive() && !hasFinished(player)) {
            equip(player);
        }
    }

    private boolean hasFinished(PlayerRow player) {
        return limit > 0 && player.score.get(Score.LADDER) >= limit;
    }
}
