package sirocco.rules;

import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Tuning;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.SkillPhase;
import sirocco.core.event.WeaponAction;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.mode.ModeRules;

/** The beginnings and ends of lives, and the protection that a new one has until it attacks. */
final class Lives {
    private final MatchState state;
    private final Content content;
    private final Tuning.Life tuning;
    private final ModeRules mode;
    private final int respawnTicks;
    private final boolean issuesGuns;
    private final SpawnChooser chooser;
    private final Teams teams;
    private final PlayerEvents events;
    private final Vec point = new Vec();

    Lives(Match match, ModeRules mode, SpawnChooser chooser, Teams teams, PlayerEvents events) {
        this.state = match.state;
        this.content = match.setup.content();
        this.tuning = content.tuning().life();
        this.mode = mode;
        this.respawnTicks = match.setup.mode().respawnTicks().orElse(tuning.respawnTicks());
        this.issuesGuns = match.setup.mode().issuesGuns();
        this.chooser = chooser;
        this.teams = teams;
        this.events = events;
    }

    /** Spawns everyone whose wait is over. Once a round is decided, only newcomers are given a place to stand. */
    void respawn() {
        MatchPhase phase = MatchPhase.of(state);
        boolean over = phase == MatchPhase.ROUND_OVER || phase == MatchPhase.MATCH_OVER;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            boolean due = !player.alive()
                    && player.present()
                    && !player.loading()
                    && state.tick() >= player.vitals.get(Vitals.RESPAWN_AT);
            if (due
                    && !(over && player.vitals.is(Vitals.SPAWNS))
                    && (phase == MatchPhase.WARM_UP || mode.mayRespawn(player))) {
                respawn(player);
            }
        }
    }

    /** Takes a player who is loading out of the world, which counts no death, or lets them back in. */
    void withhold(PlayerRow player, boolean loading) {
        player.seat.set(Seat.LOADING, loading);
        if (loading && player.alive()) {
            end(player, player.slot);
        }
    }

    /** Makes everyone due to spawn on this tick, for a new round. It counts no death. */
    void recallEveryone() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (player.alive()) {
                end(player, slot);
            }
            if (player.present()) {
                player.vitals.set(Vitals.RESPAWN_AT, state.tick());
            }
        }
    }

    void begin(PlayerRow player, Vec at, int yaw, int protectionTicks) {
        Row<Vitals> vitals = player.vitals;
        Buffs.removeAll(player);
        Downs.clear(player);
        vitals.add(Vitals.SPAWNS, 1);
        vitals.set(Vitals.HEALTH, tuning.health());
        vitals.set(Vitals.ARMOUR, 0);
        vitals.set(Vitals.ATTACKERS, 0);
        vitals.set(Vitals.STREAK, 0);
        vitals.set(Vitals.SPAWNED_AT, tuning.refitTicks() > 0 ? state.tick() : 0);
        vitals.set(Vitals.PROTECTED_UNTIL, protectionTicks == 0 ? 0 : state.tick() + protectionTicks);
        events.announce(Topics.PLAYER_SPAWN, player, yaw, at);
        mode.equip(player);
    }

    /** Gives a life that has only just begun the loadout that its player has since picked. */
    void refit(PlayerRow player) {
        boolean fresh = state.tick() - player.vitals.get(Vitals.SPAWNED_AT) < tuning.refitTicks();
        if (player.alive() && !issuesGuns && (fresh || MatchPhase.of(state) == MatchPhase.COUNTDOWN)) {
            events.announce(Topics.PLAYER_REFIT, player, 0);
            mode.equip(player);
        }
    }

    void end(PlayerRow player, int killer) {
        Row<Vitals> vitals = player.vitals;
        Buffs.removeAll(player);
        Downs.clear(player);
        vitals.set(Vitals.HEALTH, 0);
        vitals.set(Vitals.ARMOUR, 0);
        vitals.set(Vitals.BLIND_UNTIL, 0);
        vitals.set(Vitals.KILLER, killer);
        vitals.set(Vitals.DIED_AT, state.tick());
        vitals.set(Vitals.RESPAWN_AT, state.tick() + respawnTicks);
    }

    void unprotect(MatchEvent attack) {
        state.player(attack.actor).vitals.set(Vitals.PROTECTED_UNTIL, 0);
    }

    void unprotectIfAttack(WeaponAction action) {
        if (action.kind == WeaponAction.Kind.MELEE || action.kind == WeaponAction.Kind.PULL_PIN) {
            unprotect(action);
        }
    }

    void unprotectIfHostile(SkillPhase phase) {
        if (content.skill(phase.skill).hostile()) {
            unprotect(phase);
        }
    }

    /** If someone stands on every spawn point, the player waits for one to be left. */
    private void respawn(PlayerRow player) {
        if (player.vitals.is(Vitals.SPAWNS)) {
            teams.rebalanceWith(player);
        }
        SpawnPoint spawn = chooser.choose(player, mode.starts(player));
        if (spawn != null) {
            begin(player, point.set(spawn.x(), spawn.y(), spawn.z()), spawn.yaw(), tuning.protectionTicks());
        }
    }
}
