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
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** The beginnings and ends of lives, and the protection that a new one has until it attacks. */
final class Lives {
    private final MatchState state;
    private final Content content;
    private final Tuning.Life tuning;
    private final SpawnChooser chooser;
    private final Teams teams;
    private final PlayerEvents herald;
    private final Vec point = new Vec();

    Lives(Match match, SpawnChooser chooser, Teams teams, PlayerEvents herald) {
        this.state = match.state;
        this.content = match.setup.content();
        this.tuning = content.tuning().life();
        this.chooser = chooser;
        this.teams = teams;
        this.herald = herald;
    }

    /** Spawns everyone whose wait is over. After the match is decided, only newcomers are given a place to stand. */
    void respawn() {
        boolean over = state.match.is(MatchField.OVER_AT);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            boolean due = !player.alive() && player.present() && state.tick() >= player.vitals.get(Vitals.RESPAWN_AT);
            if (due && !(over && player.vitals.is(Vitals.SPAWNS))) {
                respawn(player);
            }
        }
    }

    void begin(PlayerRow player, Vec at, int yaw, int protectionTicks) {
        Row<Vitals> vitals = player.vitals;
        Buffs.removeAll(player);
        vitals.add(Vitals.SPAWNS, 1);
        vitals.set(Vitals.HEALTH, Config.MAX_HEALTH);
        vitals.set(Vitals.ARMOUR, 0);
        vitals.set(Vitals.ATTACKERS, 0);
        vitals.set(Vitals.STREAK, 0);
        vitals.set(Vitals.PROTECTED_UNTIL, protectionTicks == 0 ? 0 : state.tick() + protectionTicks);
        herald.announce(Topics.PLAYER_SPAWN, player, yaw, at);
    }

    void end(PlayerRow player, int killer) {
        Row<Vitals> vitals = player.vitals;
        Buffs.removeAll(player);
        vitals.set(Vitals.HEALTH, 0);
        vitals.set(Vitals.ARMOUR, 0);
        vitals.set(Vitals.KILLER, killer);
        vitals.set(Vitals.DIED_AT, state.tick());
        vitals.set(Vitals.RESPAWN_AT, state.tick() + tuning.respawnTicks());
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
        SpawnPoint spawn = chooser.choose(player);
        if (spawn != null) {
            begin(player, point.set(spawn.x(), spawn.y(), spawn.z()), spawn.yaw(), tuning.protectionTicks());
        }
    }
}
